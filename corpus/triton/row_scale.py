"""Multiply each row by its own scale."""

import torch
import triton
import triton.language as tl


@triton.jit
def _row_scale_kernel(x_ptr, scale_ptr, y_ptr, m, n, stride, BM: tl.constexpr, BN: tl.constexpr):
    cols = tl.program_id(0) * BN + tl.arange(0, BN)
    rows = tl.program_id(1) * BM + tl.arange(0, BM)
    offs = rows[:, None] * stride + cols[None, :]
    mask = (rows[:, None] < m) & (cols[None, :] < n)
    scale = tl.load(scale_ptr + tl.minimum(rows, m - 1))
    x = tl.load(x_ptr + offs, mask=mask, other=0.0).to(tl.float32)
    tl.store(y_ptr + offs, (x * scale[:, None]).to(y_ptr.dtype.element_ty), mask=mask)


def run(x, scale):
    m, n = x.shape
    y = torch.empty((m, n), dtype=x.dtype, device=x.device)
    _row_scale_kernel[(triton.cdiv(n, 32), triton.cdiv(m, 128))](x, scale, y, m, n, x.stride(0), BM=128, BN=32)
    return y
