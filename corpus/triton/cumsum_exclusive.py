"""Exclusive prefix sum in two passes: chunk totals, then a scan of each chunk."""

import torch
import triton
import triton.language as tl

CHUNK = 2048


@triton.jit
def _chunk_totals_kernel(x_ptr, totals_ptr, n_addends, CHUNK: tl.constexpr):
    chunk = tl.program_id(0)
    offs = chunk * CHUNK + tl.arange(0, CHUNK)
    x = tl.load(x_ptr + offs, mask=offs < n_addends, other=0.0)
    tl.store(totals_ptr + chunk, tl.sum(x, axis=0))


@triton.jit
def _chunk_scan_kernel(x_ptr, totals_ptr, y_ptr, n, CHUNK: tl.constexpr, STEP: tl.constexpr):
    chunk = tl.program_id(0)
    before = tl.zeros([STEP], dtype=tl.float32)
    for start in range(0, chunk, STEP):
        earlier = start + tl.arange(0, STEP)
        before += tl.load(totals_ptr + earlier, mask=earlier < chunk, other=0.0)
    offs = chunk * CHUNK + tl.arange(0, CHUNK)
    x = tl.load(x_ptr + offs, mask=offs < n, other=0.0)
    tl.store(y_ptr + offs, tl.sum(before, axis=0) + tl.cumsum(x, axis=0) - x, mask=offs < n)


def run(x):
    n = x.numel()
    y = torch.empty(n, dtype=x.dtype, device=x.device)
    # The last input never contributes to an exclusive sum.
    totals = torch.empty(max(1, triton.cdiv(n - 1, CHUNK)), dtype=torch.float32, device=x.device)
    grid = (triton.cdiv(n, CHUNK),)
    _chunk_totals_kernel[grid](x, totals, n - 1, CHUNK=CHUNK)
    _chunk_scan_kernel[grid](x, totals, y, n, CHUNK=CHUNK, STEP=128)
    return y
