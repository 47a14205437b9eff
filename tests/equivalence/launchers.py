"""Launchers that differ in how their stores reach the result, each followed by its reference."""

import torch
import triton
import triton.language as tl


@triton.jit
def _double(x, out, n, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + offsets, 2 * tl.load(x + offsets, mask=offsets < n), mask=offsets < n)


def doubled(x):
    return 2 * x


def flat(x):
    out = torch.empty_like(x)
    _double[(triton.cdiv(x.numel(), 128),)](x, out, x.numel(), BLOCK=128)
    return out


def short_grid(x):
    out = torch.empty_like(x)
    _double[(max(x.numel() // 128, 1),)](x, out, x.numel(), BLOCK=128)
    return out


def in_place(x):
    _double[(triton.cdiv(x.numel(), 128),)](x, x, x.numel(), BLOCK=128)
    return x


def twice_in_place(x):
    return in_place(in_place(x))


def chained(x):
    return flat(flat(x))


def quadrupled(x):
    return 4 * x


def padded(x):
    out = torch.zeros(x.numel() + 5, dtype=x.dtype, device=x.device)
    _double[(triton.cdiv(x.numel(), 128),)](x, out, x.numel(), BLOCK=128)
    return out


def badly_padded(x):
    out = torch.ones(x.numel() + 5, dtype=x.dtype, device=x.device)
    _double[(triton.cdiv(x.numel(), 128),)](x, out, x.numel(), BLOCK=128)
    return out


def doubled_and_padded(x):
    return torch.cat([2 * x, x.new_zeros(5)])


_tuned = triton.autotune([triton.Config({"BLOCK": 64}), triton.Config({"BLOCK": 256})], key=["n"])(_double)


def tuned(x):
    out = torch.empty_like(x)
    _tuned[lambda meta: (triton.cdiv(x.numel(), meta["BLOCK"]),)](x, out, x.numel())
    return out


def one_tuning_short(x):
    out = torch.empty_like(x)
    _tuned[(triton.cdiv(x.numel(), 256),)](x, out, x.numel())
    return out


@triton.jit
def _striding(x, out, n, BLOCK: tl.constexpr):
    for start in range(tl.program_id(0) * BLOCK, n, tl.num_programs(0) * BLOCK):
        offsets = start + tl.arange(0, BLOCK)
        tl.store(out + offsets, 2 * tl.load(x + offsets, mask=offsets < n), mask=offsets < n)


def striding(x):
    out = torch.empty_like(x)
    _striding[(20,)](x, out, x.numel(), BLOCK=128)
    return out


@triton.jit
def _tiles(x, out, m, n, BLOCK: tl.constexpr):
    across = tl.cdiv(n, BLOCK)
    rows = (tl.program_id(0) // across * BLOCK + tl.arange(0, BLOCK))[:, None]
    columns = (tl.program_id(0) % across * BLOCK + tl.arange(0, BLOCK))[None, :]
    mask = (rows < m) & (columns < n)
    tl.store(out + rows * n + columns, 2 * tl.load(x + rows * n + columns, mask=mask), mask=mask)


def tiles(x):
    out = torch.empty_like(x)
    m, n = x.shape
    _tiles[(triton.cdiv(m, 16) * triton.cdiv(n, 16),)](x, out, m, n, BLOCK=16)
    return out


@triton.jit
def _centre(x, out, sums, n, BLOCK: tl.constexpr):
    row, columns = tl.program_id(0), tl.arange(0, BLOCK)
    values = tl.load(x + row * n + columns, mask=columns < n, other=0.0)
    total = tl.sum(values)
    tl.store(sums + row, total)
    tl.store(out + row * n + columns, values - total / n, mask=columns < n)


def two_outputs(x):
    out, sums = torch.empty_like(x), x.new_empty(x.shape[:-1])
    _centre[(sums.numel(),)](x, out, sums, x.shape[-1], BLOCK=64)
    return out, sums


def centred_with_sums(x):
    return x - x.mean(-1, keepdim=True), x.sum(-1)


@triton.jit
def _scale_rows(x, factors, out, n, BLOCK: tl.constexpr):
    row, columns = tl.program_id(0), tl.arange(0, BLOCK)
    values = tl.load(x + row * n + columns, mask=columns < n)
    tl.store(out + row * n + columns, values * tl.load(factors + row), mask=columns < n)


def two_passes(x):
    centred, sums = two_outputs(x)
    out = torch.empty_like(x)
    _scale_rows[(x.shape[0],)](centred, sums, out, x.shape[1], BLOCK=64)
    return out


def centred_times_sums(x):
    return (x - x.mean(-1, keepdim=True)) * x.sum(-1, keepdim=True)


@triton.jit
def _rotate(x, cos, sin, stride, half, BLOCK: tl.constexpr):
    token, lanes = tl.program_id(0), tl.arange(0, BLOCK)
    mask = lanes < half
    first = x + token * stride + tl.program_id(1) * 2 * half + lanes
    c, s = tl.load(cos + token * half + lanes, mask=mask), tl.load(sin + token * half + lanes, mask=mask)
    a, b = tl.load(first, mask=mask), tl.load(first + half, mask=mask)
    tl.store(first, a * c - b * s, mask=mask)
    tl.store(first + half, b * c + a * s, mask=mask)


def rotate_first_part(x, cos, sin):
    _rotate[(x.shape[0], x.shape[2])](x, cos, sin, x.stride(0), cos.shape[1], BLOCK=64)
    return x


def first_part_rotated(x, cos, sin):
    half = cos.shape[1]
    a, b, c, s = x[:, 0, :, :half], x[:, 0, :, half:], cos[:, None], sin[:, None]
    return torch.stack([torch.cat([a * c - b * s, b * c + a * s], dim=-1), x[:, 1]], dim=1)


@triton.jit
def _reverse(x, out, n, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + (n - 1 - offsets), tl.load(x + offsets, mask=offsets < n), mask=offsets < n)


def backwards(x):
    out = torch.empty_like(x)
    _reverse[(triton.cdiv(x.numel(), 128),)](x, out, x.numel(), BLOCK=128)
    return out


def backwards_in_place(x):
    _reverse[(triton.cdiv(x.numel(), 128),)](x, x, x.numel(), BLOCK=128)
    return x


def flipped(x):
    return x.flip(0)


@triton.jit
def _interleave(x, y, out, n, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + 2 * offsets, tl.load(x + offsets, mask=offsets < n), mask=offsets < n)
    tl.store(out + 2 * offsets + 1, tl.load(y + offsets, mask=offsets < n), mask=offsets < n)


def interleave(x, y):
    out = x.new_empty(2 * x.numel())
    _interleave[(triton.cdiv(x.numel(), 128),)](x, y, out, x.numel(), BLOCK=128)
    return out


def interleaved(x, y):
    return torch.stack([x, y], dim=1).flatten()


def halves(x, y):
    out = x.new_empty(x.numel() + y.numel())
    _double[(triton.cdiv(x.numel(), 128),)](x, out, x.numel(), BLOCK=128)
    _double[(triton.cdiv(y.numel(), 128),)](y, out[x.numel() :], y.numel(), BLOCK=128)
    return out


def both_doubled(x, y):
    return 2 * torch.cat([x, y])


def tuned_then_flat(x):
    return flat(tuned(x))


def interleave_then_double(x, y):
    return flat(interleave(x, y))


def interleaved_and_doubled(x, y):
    return 2 * interleaved(x, y)


def two_views(x, y):
    out = halves(x, y)
    return out[: x.numel()], out[x.numel() :]


def each_doubled(x, y):
    return 2 * x, 2 * y


def strided_views(x, y):
    out = interleave(x, y)
    return out[::2], out[1::2]


def unchanged(x, y):
    return x, y


@triton.jit
def _block_sums(x, out, n, BLOCK: tl.constexpr, ATOMIC: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    total = tl.sum(tl.load(x + offsets, mask=offsets < n, other=0.0))
    if ATOMIC:
        tl.atomic_add(out, total)
    else:
        tl.store(out + tl.program_id(0), total)


def sum_of_sums(x):
    blocks = triton.cdiv(x.numel(), 128)
    partial, out = x.new_empty(blocks), x.new_empty(1)
    _block_sums[(blocks,)](x, partial, x.numel(), BLOCK=128, ATOMIC=False)
    _block_sums[(1,)](partial, out, blocks, BLOCK=256, ATOMIC=False)
    return out


def summed(x):
    return x.sum(0, keepdim=True)


def added_then_doubled(x):
    total = x.new_zeros(1)
    _block_sums[(triton.cdiv(x.numel(), 128),)](x, total, x.numel(), BLOCK=128, ATOMIC=True)
    return flat(total)


def summed_and_doubled(x):
    return 2 * summed(x)
