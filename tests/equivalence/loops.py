"""Launchers whose loops carry values in different ways, with their references."""

import math

import torch
import triton
import triton.language as tl


@triton.jit
def _attend_to_tiles(
    acc,
    l_i,
    m_i,
    q,
    k_ptr,
    v_ptr,
    lo,
    hi,
    offs_m,
    offs_n,
    dims,
    n,
    qk_scale,
    D: tl.constexpr,
    BN: tl.constexpr,
    DIAG: tl.constexpr,
):
    k_ptrs = k_ptr + (lo + offs_n)[None, :] * D + dims[:, None]
    v_ptrs = v_ptr + (lo + offs_n)[:, None] * D + dims[None, :]
    for start in range(lo, hi, BN):
        k = tl.load(k_ptrs, mask=(start + offs_n)[None, :] < n, other=0.0)
        qk = tl.dot(q, k)
        if DIAG:
            qk = qk * qk_scale + tl.where(offs_m[:, None] >= (start + offs_n)[None, :], 0, -float("inf"))
            m_ij = tl.maximum(m_i, tl.max(qk, 1))
            qk -= m_ij[:, None]
        else:
            m_ij = tl.maximum(m_i, tl.max(qk, 1) * qk_scale)
            qk = qk * qk_scale - m_ij[:, None]
        p = tl.math.exp2(qk)
        alpha = tl.math.exp2(m_i - m_ij)
        l_i = l_i * alpha + tl.sum(p, 1)
        acc = acc * alpha[:, None]
        v = tl.load(v_ptrs, mask=(start + offs_n)[:, None] < n, other=0.0)
        acc = tl.dot(p.to(v.dtype), v, acc)
        m_i = m_ij
        k_ptrs += BN * D
        v_ptrs += BN * D
    return acc, l_i, m_i


@triton.jit
def _two_stage_kernel(q_ptr, k_ptr, v_ptr, o_ptr, scale, n, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
    start_m = tl.program_id(0)
    base = tl.program_id(1).to(tl.int64) * n * D
    offs_m = start_m * BM + tl.arange(0, BM)
    offs_n = tl.arange(0, BN)
    dims = tl.arange(0, D)
    m_i = tl.zeros([BM], dtype=tl.float32) - float("inf")
    l_i = tl.zeros([BM], dtype=tl.float32) + 1.0
    acc = tl.zeros([BM, D], dtype=tl.float32)
    qk_scale = scale * 1.44269504
    q = tl.load(q_ptr + base + offs_m[:, None] * D + dims[None, :], mask=offs_m[:, None] < n, other=0.0)
    acc, l_i, m_i = _attend_to_tiles(
        acc, l_i, m_i, q, k_ptr + base, v_ptr + base, 0, start_m * BM, offs_m, offs_n, dims, n, qk_scale, D, BN, False
    )
    acc, l_i, m_i = _attend_to_tiles(
        acc,
        l_i,
        m_i,
        q,
        k_ptr + base,
        v_ptr + base,
        start_m * BM,
        (start_m + 1) * BM,
        offs_m,
        offs_n,
        dims,
        n,
        qk_scale,
        D,
        BN,
        True,
    )
    tl.store(
        o_ptr + base + offs_m[:, None] * D + dims[None, :],
        (acc / l_i[:, None]).to(o_ptr.dtype.element_ty),
        mask=offs_m[:, None] < n,
    )


def two_stages(q, k, v):
    b, h, n, d = q.shape
    o = torch.empty_like(q)
    _two_stage_kernel[(triton.cdiv(n, 64), b * h)](q, k, v, o, 1 / math.sqrt(d), n, D=d, BM=64, BN=32)
    return o


def causal_attention(q, k, v):
    return torch.nn.functional.scaled_dot_product_attention(q, k, v, is_causal=True)


@triton.jit
def _normalised_kernel(q_ptr, k_ptr, v_ptr, o_ptr, scale, n, D: tl.constexpr, B: tl.constexpr):
    base = tl.program_id(1) * n * D
    rows = tl.program_id(0) * B + tl.arange(0, B)
    dims = tl.arange(0, D)
    q = tl.load(q_ptr + base + rows[:, None] * D + dims[None, :], mask=rows[:, None] < n, other=0.0)
    m = tl.full([B], -float("inf"), tl.float32)
    total = tl.zeros([B], tl.float32)
    acc = tl.zeros([B, D], tl.float32)
    for start in range(0, n, B):
        keys = start + tl.arange(0, B)
        k = tl.load(k_ptr + base + keys[:, None] * D + dims[None, :], mask=keys[:, None] < n, other=0.0)
        v = tl.load(v_ptr + base + keys[:, None] * D + dims[None, :], mask=keys[:, None] < n, other=0.0)
        s = tl.where(keys[None, :] < n, tl.dot(q, tl.trans(k)) * scale, -float("inf"))
        m_ij = tl.max(s, 1)
        p = tl.exp(s - m_ij[:, None])
        m_new = tl.maximum(m, m_ij)
        alpha = tl.exp(m - m_new)
        beta = tl.exp(m_ij - m_new)
        total_new = alpha * total + beta * tl.sum(p, 1)
        p = p * (beta / total_new)[:, None]
        acc = acc * (total / total_new * alpha)[:, None] + tl.dot(p, v)
        total = total_new
        m = m_new
    tl.store(o_ptr + base + rows[:, None] * D + dims[None, :], acc, mask=rows[:, None] < n)


def normalised_each_trip(q, k, v):
    b, n, d = q.shape
    o = torch.empty_like(q)
    _normalised_kernel[(triton.cdiv(n, 32), b)](q, k, v, o, d**-0.5, n, D=d, B=32)
    return o


def attention(q, k, v):
    return torch.softmax(q @ k.transpose(1, 2) / math.sqrt(q.shape[-1]), -1) @ v


@triton.jit
def _online_kernel(x_ptr, y_ptr, n, B: tl.constexpr):
    x_ptr += tl.program_id(0) * n
    y_ptr += tl.program_id(0) * n
    m = -float("inf")
    d = 0.0
    for i in range(0, n, B):
        c = i + tl.arange(0, B)
        x = tl.load(x_ptr + c, mask=c < n, other=-float("inf"))
        m_new = tl.maximum(m, tl.max(x))
        d = d * tl.exp(m - m_new) + tl.sum(tl.exp(x - m_new))
        m = m_new
    for i in range(0, n, B):
        c = i + tl.arange(0, B)
        x = tl.load(x_ptr + c, mask=c < n)
        tl.store(y_ptr + c, tl.exp(x - m) / d, mask=c < n)


def online(x):
    y = torch.empty_like(x)
    _online_kernel[(x.shape[0],)](x, y, x.shape[1], B=1024)
    return y


def softmax(x):
    return torch.softmax(x, 1)


@triton.jit
def _two_pass_kernel(x_ptr, y_ptr, n, B: tl.constexpr):
    x_ptr += tl.program_id(0) * n
    peak = tl.full([B], -float("inf"), tl.float32)
    for i in range(0, n, B):
        c = i + tl.arange(0, B)
        peak = tl.maximum(peak, tl.load(x_ptr + c, mask=c < n, other=-float("inf")))
    m = tl.max(peak)
    s = tl.zeros([B], tl.float32)
    for i in range(0, n, B):
        c = i + tl.arange(0, B)
        s += tl.where(c < n, tl.exp(tl.load(x_ptr + c, mask=c < n) - m), 0.0)
    tl.store(y_ptr + tl.program_id(0), m + tl.log(tl.sum(s)))


def two_passes(x):
    y = torch.empty(x.shape[0], dtype=x.dtype, device=x.device)
    _two_pass_kernel[(x.shape[0],)](x, y, x.shape[1], B=256)
    return y


def logsumexp(x):
    return torch.logsumexp(x, 1)


@triton.jit
def _persistent_kernel(x_ptr, y_ptr, rows, n, B: tl.constexpr):
    for row in tl.range(tl.program_id(0), rows, tl.num_programs(0)):
        c = tl.arange(0, B)
        x = tl.load(x_ptr + row * n + c, mask=c < n, other=-float("inf"))
        e = tl.exp(x - tl.max(x, 0))
        tl.store(y_ptr + row * n + c, e / tl.sum(e, 0), mask=c < n)


def persistent(x):
    y = torch.empty_like(x)
    _persistent_kernel[(min(x.shape[0], 132),)](x, y, x.shape[0], x.shape[1], B=1024)
    return y


@triton.jit
def _nested_kernel(x_ptr, y_ptr, h, w, B: tl.constexpr):
    p = x_ptr + tl.program_id(0) * h * w
    total = tl.zeros([B], tl.float32)
    best = 0.0
    for _ in range(h):
        for i in range(0, w, B):
            c = i + tl.arange(0, B)
            x = tl.load(p + c, mask=c < w, other=0.0)
            total += tl.where(x > 0, x, 0.1 * x)
            best = tl.maximum(best, tl.max(tl.abs(x)))
        p += w
    tl.store(y_ptr + tl.program_id(0), tl.sum(total) / (h * w) + best)


def nested(x):
    y = torch.empty(x.shape[0], dtype=x.dtype, device=x.device)
    _nested_kernel[(x.shape[0],)](x, y, x.shape[1], x.shape[2], B=128)
    return y


def mean_and_peak(x):
    return torch.nn.functional.leaky_relu(x, 0.1).mean((1, 2)) + x.abs().amax((1, 2))


@triton.jit
def _lagged_kernel(x_ptr, y_ptr, n, DECAY: tl.constexpr):
    previous = 0.0
    total = 0.0
    for i in range(n):
        x = tl.load(x_ptr + i)
        if DECAY:
            total *= 0.5
        total += x * previous
        previous = x
    tl.store(y_ptr, total)


def lagged(x, decay):
    y = torch.empty(1, dtype=x.dtype, device=x.device)
    _lagged_kernel[(1,)](x, y, x.numel(), DECAY=decay)
    return y


def neighbours(x, decay):
    return (x[1:] * x[:-1]).sum(0, keepdim=True)
