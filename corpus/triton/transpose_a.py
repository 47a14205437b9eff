"""Out-of-place matrix transpose."""

import torch
import triton
import triton.language as tl


@triton.jit
def _transpose_kernel(src_ptr, dst_ptr, m, n, TILE: tl.constexpr):
    r = tl.program_id(0) * TILE + tl.arange(0, TILE)
    c = tl.program_id(1) * TILE + tl.arange(0, TILE)
    tile = tl.load(src_ptr + r[:, None] * n + c[None, :], mask=(r[:, None] < m) & (c[None, :] < n))
    tl.store(dst_ptr + c[:, None] * m + r[None, :], tl.trans(tile), mask=(c[:, None] < n) & (r[None, :] < m))


def run(x):
    m, n = x.shape
    out = torch.empty((n, m), dtype=x.dtype, device=x.device)
    _transpose_kernel[(triton.cdiv(m, 32), triton.cdiv(n, 32))](x, out, m, n, TILE=32)
    return out
