"""Store each row's eight chunks in an order that depends on the row, as shared-memory layouts do."""

import torch
import triton
import triton.language as tl


@triton.jit
def _swizzle_kernel(x_ptr, y_ptr, CHUNKS: tl.constexpr, WIDTH: tl.constexpr):
    row = tl.program_id(0)
    chunk = tl.program_id(1)
    cols = tl.arange(0, WIDTH)
    values = tl.load(x_ptr + (row * CHUNKS + chunk) * WIDTH + cols)
    swizzled = chunk ^ (row % CHUNKS)
    tl.store(y_ptr + (row * CHUNKS + swizzled) * WIDTH + cols, values)


def run(x):
    y = torch.empty_like(x)
    _swizzle_kernel[(x.shape[0], 8)](x, y, CHUNKS=8, WIDTH=8)
    return y
