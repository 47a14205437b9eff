"""Squared L2 norm with a fixed pool of programs."""

import torch
import triton
import triton.language as tl


@triton.jit
def _sum_squares_kernel(x_ptr, out_ptr, n, BLOCK: tl.constexpr):
    acc = tl.zeros([BLOCK], dtype=tl.float32)
    for tile in tl.range(tl.program_id(0), tl.cdiv(n, BLOCK), tl.num_programs(0)):
        offs = tile * BLOCK + tl.arange(0, BLOCK)
        x = tl.load(x_ptr + offs, mask=offs < n, other=0.0)
        acc += x * x
    tl.atomic_add(out_ptr, tl.sum(acc, axis=0))


def run(x):
    n = x.numel()
    out = torch.zeros(1, dtype=torch.float32, device=x.device)
    _sum_squares_kernel[(min(108, triton.cdiv(n, 1024)),)](x, out, n, BLOCK=1024)
    return out
