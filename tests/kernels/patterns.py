"""Indexing patterns of inference kernels. `patterns.toml` has the verdict of each."""

import torch
import triton
import triton.language as tl


@triton.jit
def _two_loops(x, out, n, split, BLOCK: tl.constexpr):
    lanes = tl.arange(0, BLOCK)
    pointers = x + tl.program_id(0) * n + lanes
    total = tl.zeros([BLOCK], tl.float32)
    for _ in range(0, split, BLOCK):
        total += tl.load(pointers)
        pointers += BLOCK
    for start in range(split, n, BLOCK):
        total += tl.load(pointers, mask=start + lanes < n, other=0.0)
        pointers += BLOCK
    tl.store(out + tl.program_id(0), tl.sum(total))


def two_loops(x):
    out = x.new_empty(x.shape[0])
    _two_loops[(x.shape[0],)](x, out, x.shape[1], x.shape[1] // 64 * 64, BLOCK=64)


@triton.jit
def _persistent(x, y, m, n, B: tl.constexpr):
    across = tl.cdiv(n, B)
    for tile in range(tl.program_id(0), tl.cdiv(m, B) * across, tl.num_programs(0)):
        rows = tile // across * B + tl.arange(0, B)[:, None]
        cols = tile % across * B + tl.arange(0, B)[None, :]
        mask = (rows < m) * (cols < n)
        tl.store(y + cols * m + rows, tl.load(x + rows * n + cols, mask=mask), mask=mask)


def persistent(x):
    m, n = x.shape
    _persistent[(min(108, triton.cdiv(m, 16) * triton.cdiv(n, 16)),)](x, torch.empty_like(x), m, n, B=16)


@triton.jit
def _paged_by_bits(table, cache, out, width):
    token = tl.program_id(1)
    page = tl.load(table + tl.program_id(0) * width + (token >> 4))
    tl.store(out + tl.program_id(0) * width * 16 + token, tl.load(cache + (page << 4) + (token & 15)))


def paged_by_bits(table, cache):
    batch, width = table.shape
    _paged_by_bits[(batch, width * 16)](table, cache, cache.new_empty(batch, width * 16), width)


@triton.jit(noinline=True)
def _find(starts, count, wanted):
    left, right = 0, count
    while left < right:
        middle = (left + right) // 2
        if tl.load(starts + middle) <= wanted:
            left = middle + 1
        else:
            right = middle
    return left - 1


@triton.jit
def _searched(starts, lens, out, count):
    sequence = _find(starts, count, tl.program_id(0))
    tl.store(out + tl.program_id(0), tl.load(lens + sequence))


def searched(starts, lens, out):
    _searched[(out.numel(),)](starts, lens, out, lens.numel())


@triton.jit
def _gather(source, index, out, n, limit, CLAMP: tl.constexpr):
    offsets = tl.program_id(0) * 32 + tl.arange(0, 32)
    rows = tl.load(index + offsets, mask=offsets < n, other=0)
    if CLAMP:
        rows = tl.minimum(tl.where(rows < 0, 0, rows), limit - 1)
    tl.store(out + offsets, tl.load(source + rows), mask=offsets < n)


def gather(source, index, clamp=False):
    n = index.numel()
    _gather[(triton.cdiv(n, 32),)](source, index, source.new_empty(n), n, source.numel(), clamp)


def gather_sorted(source):
    gather(source, torch.argsort(source))


@triton.jit
def _iota(out):
    tl.store(out + tl.program_id(0), tl.program_id(0))


def gather_computed(source):
    index = torch.empty(source.numel(), dtype=torch.int32, device=source.device)
    _iota[(source.numel(),)](index)
    gather(source, index)


@triton.jit
def _scatter(source, index, out):
    tl.store(out + tl.load(index + tl.program_id(0)), tl.load(source + tl.program_id(0)))


def scatter(source, index, out):
    _scatter[(source.numel(),)](source, index, out)


@triton.jit
def _nested(order, experts, weights, out, width):
    expert = tl.load(experts + tl.load(order + tl.program_id(0)))
    if expert == -1:
        return
    lanes = tl.arange(0, 128)
    row = tl.load(weights + expert.to(tl.int64) * width + lanes, mask=lanes < width, other=0.0)
    tl.store(out + tl.program_id(0), tl.sum(row))


def nested(order, experts, weights):
    _nested[(order.numel(),)](order, experts, weights, weights.new_empty(order.numel()), weights.shape[1])


@triton.jit
def _backwards(x, stride, n, LAST: tl.constexpr):
    row = x + tl.program_id(0) * stride
    for column in range(n - 1, LAST, -1):
        tl.store(row + column - 1, tl.load(row + column))


def backwards(x, last):
    _backwards[(x.shape[0],)](x, x.stride(0), x.shape[1], last)


@triton.jit
def _locked(x, total, lock):
    value = tl.load(x + tl.program_id(0))
    while tl.atomic_cas(lock, 0, 1) == 1:
        pass
    tl.store(total, tl.load(total) + value)
    tl.atomic_xchg(lock, 0)


def locked(x):
    _locked[(x.numel(),)](x, x.new_zeros(1), torch.zeros(1, dtype=torch.int32, device=x.device))


@triton.jit
def _ragged(x, starts, y):
    position = tl.load(starts + tl.program_id(0))
    end = tl.load(starts + tl.program_id(0) + 1)
    while position < end:
        offsets = position + tl.arange(0, 32)
        tl.store(y + offsets, tl.load(x + offsets, mask=offsets < end), mask=offsets < end)
        position += 32


def ragged(x, starts):
    _ragged[(starts.numel() - 1,)](x, starts, torch.empty_like(x))


@triton.jit
def _shift_lanes(x):
    offsets = tl.program_id(0) * 64 + tl.arange(0, 32)
    tl.store(x + offsets + 1, tl.load(x + offsets))


def shift_lanes(x):
    _shift_lanes[(x.shape[0],)](x)


def one_good_one_bad(source, index):
    _iota[(source.numel(),)](torch.empty_like(source))
    _iota[(source.numel() + 1,)](torch.empty_like(source))
    gather(source, index, clamp=True)


@triton.jit
def _copy(x, y, STEP: tl.constexpr):
    tl.store(y, tl.load(x + tl.program_id(0) * STEP))


def copy_to_one_place(x, step):
    _copy[(x.numel(),)](x, x.new_empty(1), step)


@triton.jit
def _sort_rows(x, y):
    offsets = tl.program_id(0) * 256 + tl.arange(0, 256)
    keys = tl.sort(tl.load(x + offsets))
    tl.store(y + offsets, keys, mask=keys > 0)


def sort_rows(x):
    _sort_rows[(x.shape[0],)](x, torch.empty_like(x))
