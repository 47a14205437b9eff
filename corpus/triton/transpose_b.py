"""Channels-first to channels-last copy; the pixel count is a multiple of 16."""

import torch
import triton
import triton.language as tl

MAX_GRID_Y = 65535


@triton.jit
def _channels_last_kernel(src_ptr, dst_ptr, channels, pixels, BC: tl.constexpr, BP: tl.constexpr):
    chans = tl.program_id(0) * BC + tl.arange(0, BC)
    tile = tl.program_id(2) * tl.num_programs(1) + tl.program_id(1)
    pix = tile * BP + tl.arange(0, BP)
    mask = chans[:, None] < channels
    values = tl.load(src_ptr + chans[:, None] * pixels + pix[None, :], mask=mask)
    tl.store(dst_ptr + pix[None, :] * channels + chans[:, None], values, mask=mask)


def run(x):
    channels, pixels = x.shape
    out = torch.empty((pixels, channels), dtype=x.dtype, device=x.device)
    tiles = pixels // 16
    depth = triton.cdiv(tiles, MAX_GRID_Y)
    grid = (triton.cdiv(channels, 16), triton.cdiv(tiles, depth), depth)
    _channels_last_kernel[grid](x, out, channels, pixels, BC=16, BP=16)
    return out
