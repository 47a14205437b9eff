"""Launchers for `check --ptx`."""

import torch
import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mbarrier, tma
from triton.experimental.gluon.nvidia.hopper import TensorDescriptor as GluonDescriptor
from triton.tools.tensor_descriptor import TensorDescriptor


@triton.jit
def _gather(out, x, ids, n, BLOCK: tl.constexpr):
    lanes = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    rows = tl.load(ids + lanes, mask=lanes < n, other=0)
    tl.store(out + lanes, tl.load(x + rows, mask=lanes < n), mask=lanes < n)


@triton.jit
def _count(counts, ids, n, BLOCK: tl.constexpr):
    lanes = tl.arange(0, BLOCK)
    tl.store(counts + lanes, tl.load(ids + lanes, mask=lanes < n) + 1000, mask=lanes < n)


def gather(x, ids):
    out = torch.empty(len(ids), device=x.device)
    _gather[(triton.cdiv(len(ids), 32),)](out, x, ids, len(ids), BLOCK=32, num_warps=1)
    return out


def gather_after_reading(x, ids):
    _count[(1,)](torch.empty_like(ids), ids, len(ids), BLOCK=32, num_warps=1)
    return gather(x, ids)


def gather_after_writing(x, ids):
    _count[(1,)](ids[1:], ids[1:], len(ids) - 1, BLOCK=32, num_warps=1)
    return gather(x, ids)


def gather_starts(x, lens):
    starts = torch.zeros(len(lens) + 1, dtype=torch.int64, device=x.device)
    starts[1:] = lens.cumsum(0)
    filled = starts[:-1][lens > 0]
    return gather(x[: starts[-1].item()], torch.cat([filled, torch.tensor([0, 1], device=x.device)]))


@triton.autotune([triton.Config({"BLOCK": 32}, num_warps=warps) for warps in (1, 2)], key=[])
@triton.jit
def _axpy(y, x, alpha, n, BLOCK: tl.constexpr):
    lanes = tl.arange(0, BLOCK)
    scaled = alpha * tl.load(x + lanes, mask=lanes < n)
    tl.store(y + lanes, tl.load(y + lanes, mask=lanes < n) + scaled, mask=lanes < n)


def add_rows(x):
    _axpy[(1,)](x[0], x[1], 0.5, x.shape[1])


@triton.jit
def _shift(x, BLOCK: tl.constexpr):
    lanes = tl.arange(0, BLOCK)
    tl.store(x + lanes, tl.load(x + lanes + 1))


def shift(x):
    _shift[(1,)](x, BLOCK=64)


@triton.jit
def _dot(out, x, y, BLOCK: tl.constexpr):
    lanes = tl.arange(0, BLOCK)
    tl.store(out, tl.sum(tl.load(x + lanes) * tl.load(y + lanes)))


def dot(x, y):
    _dot[(1,)](torch.empty(1, device=x.device), x, y, BLOCK=64, num_warps=2)


@triton.jit
def _tiles(source, target):
    row = 16 * tl.program_id(0)
    target.store([row, 0], source.load([row, 0]))


def tiles(x, extra=0):
    rows, out = len(x), torch.empty_like(x)
    target = TensorDescriptor(out, [rows + extra, 32], [32, 1], [16, 32])
    _tiles[(triton.cdiv(rows, 16),)](TensorDescriptor.from_tensor(x, [16, 32]), target, num_warps=1)


@triton.jit
def _own_tiles(x, rows):
    tiles = tl.make_tensor_descriptor(x, [rows, 32], [32, 1], [16, 32])
    tiles.store([16 * tl.program_id(0), 0], tl.zeros([16, 32], tl.float32))


def own_tiles(x, extra=0):
    _own_tiles[(triton.cdiv(len(x), 16),)](x, len(x) + extra, num_warps=1)


@gluon.jit
def _staged(source, out, WAITS: gl.constexpr):
    tile = gl.allocate_shared_memory(gl.float32, [16, 32], source.layout)
    full = gl.allocate_shared_memory(gl.int64, [1], mbarrier.MBarrierLayout())
    mbarrier.init(full, count=1)
    mbarrier.expect(full, source.block_type.nbytes)
    tma.async_load(source, [0, 0], full, tile)
    if WAITS:
        mbarrier.wait(full, phase=0)
    layout: gl.constexpr = gl.BlockedLayout([1, 1], [1, 32], [1, 1], [1, 0])
    values = tile.load(layout)
    mbarrier.wait(full, phase=0)
    mbarrier.invalidate(full)
    rows, columns = gl.arange(0, 16, gl.SliceLayout(1, layout)), gl.arange(0, 32, gl.SliceLayout(0, layout))
    gl.store(out + rows[:, None] * 32 + columns[None, :], values)


def staged(x, waits=True):
    assert torch.cuda.get_device_capability()[0] >= 9, "TMA needs Hopper"
    layout = gl.NVMMASharedLayout.get_default_for([16, 32], gl.float32)
    out = torch.empty(16, 32, device=x.device)
    _staged[(1,)](GluonDescriptor.from_tensor(x, [16, 32], layout), out, waits, num_warps=1)
