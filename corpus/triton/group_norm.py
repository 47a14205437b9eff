"""Group norm over small feature maps, one program per (sample, group)."""

import torch
import triton
import triton.language as tl


@triton.jit
def _group_norm_kernel(x_ptr, w_ptr, y_ptr, channels, group_size, length, eps, BC: tl.constexpr, BL: tl.constexpr):
    sample = tl.program_id(0)
    group = tl.program_id(1)
    chans = group * group_size + tl.arange(0, BC)
    pos = tl.arange(0, BL)
    chan_ok = chans < channels
    mask = chan_ok[:, None] & (pos[None, :] < length)
    offs = (sample * channels + chans[:, None]) * length + pos[None, :]
    x = tl.load(x_ptr + offs, mask=mask, other=0.0)
    count = group_size * length
    d = tl.where(mask, x - tl.sum(x) / count, 0.0)
    rstd = tl.rsqrt(tl.sum(d * d) / count + eps)
    w = tl.load(w_ptr + chans, mask=chan_ok, other=0.0)
    tl.store(y_ptr + offs, d * rstd * w[:, None], mask=mask)


def run(x, weight, groups, eps):
    batch, channels, length = x.shape
    group_size = channels // groups
    y = torch.empty((batch, channels, length), dtype=x.dtype, device=x.device)
    _group_norm_kernel[(batch, groups)](
        x,
        weight,
        y,
        channels,
        group_size,
        length,
        eps,
        BC=triton.next_power_of_2(group_size),
        BL=triton.next_power_of_2(length),
    )
    return y
