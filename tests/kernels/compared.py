"""Small launchers with references, right and wrong, for the tests of equivalence."""

import math

import torch
import triton
import triton.language as tl


@triton.jit
def _scale_kernel(x_ptr, y_ptr, factor, n, limit, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y_ptr + offsets, tl.load(x_ptr + offsets, mask=offsets < n) * factor, mask=offsets < limit)


def _scale(x, y, factor, limit):
    _scale_kernel[(triton.cdiv(len(x), 64),)](x, y, factor, len(x), limit, BLOCK=64)
    return y


def tenth(x):
    return _scale(x, torch.empty_like(x), 0.1, len(x))


def tenth_then_cast(x):
    return _scale(x, torch.empty_like(x, dtype=torch.float32), 0.1, len(x)).to(x.dtype), len(x)


def tenth_of_one_block(x):
    return _scale(x, torch.empty_like(x), 0.1, min(len(x), 64))


def tenth_in_place(x):
    _scale(x, x, 0.1, len(x))


def tenth_then_torch(x):
    return _scale(x, torch.empty_like(x), 0.05, len(x)) * 2


def by_root(x):
    return _scale(x, torch.empty_like(x), 1 / math.sqrt(len(x)), len(x))


@triton.jit
def _parts_kernel(x_ptr, y_ptr, n):
    row = tl.program_id(0)
    x = tl.load(x_ptr + row)
    tl.store(y_ptr + row, x + x)
    tl.store(y_ptr + n + row, x * x)  # wrong
    tl.store(y_ptr + 2 * n + row, -x)


def three_parts(x):
    y = x.new_empty(3 * len(x))
    _parts_kernel[(len(x),)](x, y, len(x))
    return y


@triton.jit
def _rounded_kernel(x_ptr, y_ptr):
    x = tl.load(x_ptr + tl.program_id(0))
    tl.store(y_ptr + tl.program_id(0), (x * tl.full([], 0.1, tl.bfloat16) + 256) - 256)


def tenth_badly_rounded(x):
    y = torch.empty_like(x)
    _rounded_kernel[(len(x),)](x, y)
    return y


@triton.autotune([triton.Config({"BLOCK": 16}), triton.Config({"BLOCK": 8})], key=[])
@triton.jit
def _pick_kernel(x_ptr, ids_ptr, y_ptr, BLOCK: tl.constexpr):
    columns = tl.arange(0, BLOCK)
    row = tl.load(x_ptr + tl.load(ids_ptr + tl.program_id(0)) * 16 + columns)
    tl.store(y_ptr + tl.program_id(0) * 16 + columns, row)


def pick_tuned(x, ids):
    y = x.new_empty(len(ids), 16)
    _pick_kernel[(len(ids),)](x, ids, y)
    return y


@triton.jit
def _total_kernel(x_ptr, y_ptr, n):
    offsets = tl.arange(0, 8)
    tl.store(y_ptr, tl.sum(tl.load(x_ptr + offsets, mask=offsets < n)))


def total_without_other(x):
    y = x.new_empty(())
    _total_kernel[(1,)](x, y, len(x))
    return y


def total_reference(x):
    return x.sum()


def tenth_reference(x):
    return x / 10


def in_place_reference(x):
    x /= 10


def eleventh_in_place(x):
    x /= 11


def by_root_reference(x):
    return x * (1 / math.sqrt(len(x)))


def by_length(x):
    return x * (1 / len(x))


def clamped(x):
    return x.clamp(max=8) / 10


def three_parts_reference(x):
    return torch.cat([2 * x, x.abs(), -x])


def pick_reference(x, ids):
    return x[ids]


def sorted_tenth(x):
    return (x / 10).sort().values


def sorted_back(x):
    values, order = (x / 10).sort()
    return values[order.argsort()]


def two_outputs(x):
    return x / 10, x


def column(x):
    return x[:, None] / 10


def noisy(x):
    return x / 10 + torch.rand_like(x)


def endless(x):
    while True:
        pass
