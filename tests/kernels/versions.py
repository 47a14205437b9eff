"""Launchers that meet what differs between versions of Triton."""

import torch
import triton
import triton.language as tl
from triton.tools.tensor_descriptor import TensorDescriptor


@triton.jit
def _copy_blocks(x, y, M, N, COLUMNS: tl.constexpr):
    corner = tl.program_id(0) * 16, 0
    source = tl.make_block_ptr(x, (M, N), (N, 1), corner, (16, 32), (1, 0))
    target = tl.make_block_ptr(y, (M, N), (N, 1), corner, (16, 32), (1, 0))
    for _ in range(0, N, 32):
        tl.store(target, tl.load(source, boundary_check=(0, 1)), boundary_check=(0, 1) if COLUMNS else (0,))
        source = tl.advance(source, (0, 32))
        target = tl.advance(target, (0, 32))


def copy_blocks(x, columns):
    y = torch.empty_like(x)
    _copy_blocks[(triton.cdiv(x.shape[0], 16),)](x, y, *x.shape, COLUMNS=columns)
    return y


@triton.jit
def _double_tiles(source, target):
    corner = [tl.program_id(0) * 16, 0]
    target.store(corner, source.load(corner) * 2)


def double_tiles(x):
    y = torch.empty_like(x)
    _double_tiles[(triton.cdiv(x.shape[0], 16),)](*(TensorDescriptor.from_tensor(each, [16, 32]) for each in (x, y)))
    return y


def doubled(x):
    return x * 2


def spill(x):
    @triton.jit
    def kernel(out, n):
        offsets = tl.program_id(0) * 64 + tl.arange(0, 64)
        tl.store(out + offsets, 1.0)

    kernel[(triton.cdiv(x.numel(), 64),)](x, x.numel())
