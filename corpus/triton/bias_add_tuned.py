"""Add a bias vector to every row; the tile width is autotuned."""

import torch
import triton
import triton.language as tl


@triton.autotune(
    configs=[
        triton.Config({"BLOCK": 64}, num_warps=2),
        triton.Config({"BLOCK": 128}, num_warps=4),
        triton.Config({"BLOCK": 512}, num_warps=4),
        triton.Config({"BLOCK": 256}, num_warps=8),
    ],
    key=["n"],
)
@triton.jit
def _bias_add_kernel(x_ptr, bias_ptr, y_ptr, n, EVEN: tl.constexpr, BLOCK: tl.constexpr):
    cols = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    offs = tl.program_id(0) * n + cols
    if EVEN:
        tl.store(y_ptr + offs, tl.load(x_ptr + offs) + tl.load(bias_ptr + cols))
    else:
        mask = cols < n
        y = tl.load(x_ptr + offs, mask=mask) + tl.load(bias_ptr + cols, mask=mask)
        tl.store(y_ptr + offs, y, mask=mask)


def run(x, bias):
    m, n = x.shape
    y = torch.empty((m, n), dtype=x.dtype, device=x.device)
    grid = lambda meta: (m, triton.cdiv(n, meta["BLOCK"]))
    _bias_add_kernel[grid](x, bias, y, n, EVEN=n % 256 == 0)
    return y
