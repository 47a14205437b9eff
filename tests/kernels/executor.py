"""One launcher for each thing that the executor of equivalence follows. With `fault`, each is safe but wrong."""

import torch
import triton
import triton.language as tl


def _elementwise(kernel, x, fault, *others):
    out = torch.empty_like(x)
    kernel[(triton.cdiv(x.numel(), 64),)](x, *others, out, x.numel(), FAULT=fault)
    return out


@triton.jit
def _early_return(x_ptr, out_ptr, n, FAULT: tl.constexpr):
    start = tl.program_id(0) * 64
    if start + FAULT >= n:
        return
    at = start + tl.arange(0, 64)
    tl.store(out_ptr + at, 2 * tl.load(x_ptr + at, mask=at < n), mask=at < n)


def early_return(x, fault):
    out = torch.empty_like(x)
    _early_return[(triton.cdiv(x.numel(), 64) + 2,)](x, out, x.numel(), FAULT=fault)
    return out


def doubled(x, fault):
    return 2 * x


@triton.jit
def _branch_values(x_ptr, out_ptr, n, FAULT: tl.constexpr):
    start = tl.program_id(0) * 64
    at = start + tl.arange(0, 64)
    if start + 64 <= n:  # noqa: SIM108
        x = tl.load(x_ptr + at)
    else:
        x = tl.load(x_ptr + at, mask=at < n - FAULT, other=0.0)
    tl.store(out_ptr + at, x + x, mask=at < n)


def branch_values(x, fault):
    return _elementwise(_branch_values, x, fault)


@triton.jit
def _branch_stores(x_ptr, out_ptr, n, FAULT: tl.constexpr):
    start = tl.program_id(0) * 64
    at = start + tl.arange(0, 64)
    if start + 64 <= n:
        tl.store(out_ptr + at, 2 * tl.load(x_ptr + at))
    else:
        tl.store(out_ptr + at, (2 + FAULT) * tl.load(x_ptr + at, mask=at < n), mask=at < n)


def branch_stores(x, fault):
    return _elementwise(_branch_stores, x, fault)


@triton.jit
def _float_tests(x_ptr, out_ptr, n, FAULT: tl.constexpr):
    at = tl.program_id(0) * 64 + tl.arange(0, 64)
    x = tl.load(x_ptr + at, mask=at < n)
    inside = (x > 0) & (x < 6 + FAULT)
    tl.store(out_ptr + at, tl.where(inside, x, 0.0) + (x >= 6).to(tl.float32) * 6, mask=at < n)


def float_tests(x, fault):
    return _elementwise(_float_tests, x, fault)


def clamped(x, fault):
    return torch.where((x > 0) & (x < 6), x, 0.0) + torch.where(x >= 6, 6.0, 0.0)


@triton.jit
def _masked_indices(x_ptr, index_ptr, out_ptr, n, FAULT: tl.constexpr):
    at = tl.program_id(0) * 64 + tl.arange(0, 64)
    index = tl.load(index_ptr + at, mask=at < n)
    tl.store(out_ptr + at, tl.load(x_ptr + (at if FAULT else index), mask=at < n), mask=at < n)


def masked_indices(x, index, fault):
    return _elementwise(_masked_indices, x, fault, index)


def gathered(x, index, fault):
    return x[index]


@triton.jit
def _in_place_loop(x_ptr, n, FAULT: tl.constexpr):
    row = x_ptr + tl.program_id(0) * n
    for start in range(0, n, 64 - FAULT):
        at = start + tl.arange(0, 64)
        tl.store(row + at, 2 * tl.load(row + at, mask=at < n), mask=at < n)


def in_place_loop(x, fault):
    _in_place_loop[(x.shape[0],)](x, x.shape[1], FAULT=fault)
    return x


@triton.jit
def _swap_pairs(x_ptr, out_ptr, FAULT: tl.constexpr):
    at = tl.program_id(0) * 64 + tl.arange(0, 32)[:, None] * 2 + tl.arange(0, 2)[None, :]
    even, odd = tl.split(tl.load(x_ptr + at))
    tl.store(out_ptr + at, tl.join(odd, odd if FAULT else even))


def swap_pairs(x, fault):
    out = torch.empty_like(x)
    _swap_pairs[(x.shape[0],)](x, out, FAULT=fault)
    return out


def swapped(x, fault):
    return torch.stack((x[..., 1], x[..., 0]), dim=-1)


@triton.jit
def _running_sum(x_ptr, out_ptr, n, FAULT: tl.constexpr):
    columns = tl.arange(0, 128)
    at = tl.program_id(0) * n + columns
    x = tl.load(x_ptr + at, mask=columns < n, other=0.0)
    tl.store(out_ptr + at, tl.cumsum(x, axis=0) - FAULT * x, mask=columns < n)


def running_sum(x, fault):
    out = torch.empty_like(x)
    _running_sum[(x.shape[0],)](x, out, x.shape[1], FAULT=fault)
    return out


def cumulated(x, fault):
    return x.cumsum(dim=1)


@triton.jit
def _counted_while(x_ptr, out_ptr, n, FAULT: tl.constexpr):
    start = 0
    total = 0.0
    while start < n - FAULT:
        at = start + tl.arange(0, 64)
        total += tl.sum(tl.load(x_ptr + at, mask=at < n, other=0.0))
        start += 64
    tl.store(out_ptr, total)


def counted_while(x, fault):
    out = torch.empty(1, dtype=x.dtype, device=x.device)
    _counted_while[(1,)](x, out, x.numel(), FAULT=fault)
    return out


def summed(x, fault):
    return x.sum(dim=0, keepdim=x.dim() == 1)


@triton.jit
def _pooled_sum(x_ptr, out_ptr, n, FAULT: tl.constexpr):
    for tile in range(tl.program_id(0), tl.cdiv(n, 64), 8 - FAULT):
        at = tile * 64 + tl.arange(0, 64)
        tl.atomic_add(out_ptr, tl.sum(tl.load(x_ptr + at, mask=at < n, other=0.0)))


def pooled_sum(x, fault):
    out = torch.zeros(1, dtype=x.dtype, device=x.device)
    _pooled_sum[(8,)](x, out, x.numel(), FAULT=fault)
    return out


@triton.jit
def _column_sums(x_ptr, out_ptr, m, n):
    rows = tl.program_id(0) * 32 + tl.arange(0, 32)[:, None]
    columns = tl.program_id(1) * 64 + tl.arange(0, 64)
    x = tl.load(x_ptr + rows * n + columns, mask=(rows < m) & (columns < n), other=0.0)
    tl.atomic_add(out_ptr + columns, tl.sum(x, axis=0), mask=columns < n)


def column_sums(x, fault):
    m, n = x.shape
    out = (torch.empty if fault else torch.zeros)(n, dtype=x.dtype, device=x.device)
    _column_sums[(triton.cdiv(m, 32), triton.cdiv(n, 64))](x, out, m, n)
    return out


@triton.jit
def _split_k(a_ptr, b_ptr, c_ptr, m, n, k, FAULT: tl.constexpr):
    rows = tl.program_id(0) // tl.cdiv(n, 32) * 32 + tl.arange(0, 32)[:, None]
    columns = tl.program_id(0) % tl.cdiv(n, 32) * 32 + tl.arange(0, 32)[None, :]
    total = tl.zeros((32, 32), dtype=tl.float32)
    for start in range(tl.program_id(1) * 32, k, (4 + FAULT) * 32):
        at = start + tl.arange(0, 32)
        a = tl.load(a_ptr + rows * k + at[None, :], mask=(rows < m) & (at[None, :] < k), other=0.0)
        b = tl.load(b_ptr + at[:, None] * n + columns, mask=(at[:, None] < k) & (columns < n), other=0.0)
        total += tl.dot(a, b)
    tl.atomic_add(c_ptr + rows * n + columns, total, mask=(rows < m) & (columns < n))


def split_k(a, b, fault):
    (m, k), n = a.shape, b.shape[1]
    c = torch.zeros((m, n), dtype=a.dtype, device=a.device)
    _split_k[(triton.cdiv(m, 32) * triton.cdiv(n, 32), 4)](a, b, c, m, n, k, FAULT=fault)
    return c


def product(a, b, fault):
    return a @ b


@triton.jit
def _scatter_add(x_ptr, index_ptr, out_ptr, n, FAULT: tl.constexpr):
    at = tl.program_id(0) * 64 + tl.arange(0, 64)
    index = tl.load(index_ptr + at, mask=at < n)
    tl.atomic_add(out_ptr + index, tl.load(x_ptr + at, mask=at < n), mask=at < n - FAULT)


def scatter_add(x, index, fault):
    out = torch.zeros(16, dtype=x.dtype, device=x.device)
    _scatter_add[(triton.cdiv(x.numel(), 64),)](x, index, out, x.numel(), FAULT=fault)
    return out


def scattered(x, index, fault):
    return torch.where(index[None, :] == torch.arange(16, device=x.device)[:, None], x[None, :], 0.0).sum(dim=1)


@triton.jit
def _float_branch(x_ptr, out_ptr, FAULT: tl.constexpr):
    x = tl.load(x_ptr + tl.program_id(0))
    if x > FAULT:
        tl.store(out_ptr + tl.program_id(0), x)


def float_branch(x, fault):
    out = torch.zeros_like(x)
    _float_branch[(x.numel(),)](x, out, FAULT=fault)
    return out


def rectified(x, fault):
    return torch.relu(x)
