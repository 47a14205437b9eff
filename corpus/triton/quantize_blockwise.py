"""Symmetric int8 quantization with one scale per 64 values."""

import torch
import triton
import triton.language as tl


@triton.jit
def _quantize_kernel(x_ptr, q_ptr, scale_ptr, n, WIDTH: tl.constexpr, BLOCKS: tl.constexpr):
    blocks = tl.program_id(0) * BLOCKS + tl.arange(0, BLOCKS)
    offs = blocks[:, None] * WIDTH + tl.arange(0, WIDTH)[None, :]
    mask = offs < n
    x = tl.load(x_ptr + offs, mask=mask, other=0.0)
    scale = tl.maximum(tl.max(tl.abs(x), axis=1), 1e-12) / 127.0
    q = tl.floor(x / scale[:, None] + 0.5)
    tl.store(q_ptr + offs, q.to(tl.int8), mask=mask)
    tl.store(scale_ptr + blocks, scale)


def run(x):
    n = x.numel()
    n_blocks = triton.cdiv(n, 64)
    q = torch.empty(n, dtype=torch.int8, device=x.device)
    scales = torch.empty(n_blocks, dtype=torch.float32, device=x.device)
    _quantize_kernel[(triton.cdiv(n_blocks, 8),)](x, q, scales, n, WIDTH=64, BLOCKS=8)
    return q, scales
