"""Double a vector, visiting the blocks of each group of 64 with a stride of 27 to spread memory traffic."""

import torch
import triton
import triton.language as tl


@triton.jit
def _stagger_kernel(x_ptr, y_ptr, GROUP: tl.constexpr, BLOCK: tl.constexpr):
    group = tl.program_id(0)
    turn = tl.program_id(1)
    block = group * GROUP + (27 * turn + group) % GROUP
    offs = block * BLOCK + tl.arange(0, BLOCK)
    tl.store(y_ptr + offs, 2 * tl.load(x_ptr + offs))


def run(x):
    y = torch.empty_like(x)
    _stagger_kernel[(x.numel() // 4096, 64)](x, y, GROUP=64, BLOCK=64)
    return y
