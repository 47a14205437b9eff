"""Flash attention forward with grouped-query heads."""

import torch
import triton
import triton.language as tl


@triton.jit
def _flash_fwd_kernel(
    q_ptr,
    k_ptr,
    v_ptr,
    o_ptr,
    lse_ptr,
    scale,
    stride_qb,
    stride_qh,
    stride_qs,
    stride_kb,
    stride_kh,
    stride_ks,
    n_heads,
    group,
    seq_len,
    head_dim,
    CAUSAL: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BD: tl.constexpr,
):
    tile = tl.program_id(0)
    bh = tl.program_id(1)
    batch = bh // n_heads
    head = bh % n_heads
    rows = tile * BM + tl.arange(0, BM)
    dims = tl.arange(0, BD)
    q_offs = batch * stride_qb + head * stride_qh + rows[:, None] * stride_qs + dims[None, :]
    q_mask = (rows[:, None] < seq_len) & (dims[None, :] < head_dim)
    q = tl.load(q_ptr + q_offs, mask=q_mask, other=0.0)
    kv_base = batch * stride_kb + (head // group) * stride_kh

    m = tl.full([BM], -float("inf"), dtype=tl.float32)
    z = tl.zeros([BM], dtype=tl.float32)
    acc = tl.zeros([BM, BD], dtype=tl.float32)
    if CAUSAL:
        stop = tl.minimum((tile + 1) * BM, seq_len)
    else:
        stop = seq_len
    for start in range(0, stop, BN):
        keys = start + tl.arange(0, BN)
        kv_offs = kv_base + keys[:, None] * stride_ks + dims[None, :]
        kv_mask = (keys[:, None] < seq_len) & (dims[None, :] < head_dim)
        k = tl.load(k_ptr + kv_offs, mask=kv_mask, other=0.0)
        v = tl.load(v_ptr + kv_offs, mask=kv_mask, other=0.0)
        visible = keys[None, :] < seq_len
        if CAUSAL:
            visible = visible & (keys[None, :] <= rows[:, None])
        s = tl.where(visible, tl.dot(q, tl.trans(k)) * scale, -float("inf"))
        m_next = tl.maximum(m, tl.max(s, axis=1))
        p = tl.exp(s - m_next[:, None])
        shrink = tl.exp(m - m_next)
        z = z * shrink + tl.sum(p, axis=1)
        acc = acc * shrink[:, None] + tl.dot(p.to(v.dtype), v)
        m = m_next

    tl.store(o_ptr + q_offs, (acc / z[:, None]).to(o_ptr.dtype.element_ty), mask=q_mask)
    tl.store(lse_ptr + bh * seq_len + rows, m + tl.log(z), mask=rows < seq_len)


def run(q, k, v, scale, causal):
    batch, n_heads, seq_len, head_dim = q.shape
    out = torch.empty(q.shape, dtype=q.dtype, device=q.device)
    lse = torch.empty((batch, n_heads, seq_len), dtype=torch.float32, device=q.device)
    grid = (triton.cdiv(seq_len, 64), batch * n_heads)
    _flash_fwd_kernel[grid](
        q,
        k,
        v,
        out,
        lse,
        scale,
        q.stride(0),
        q.stride(1),
        q.stride(2),
        k.stride(0),
        k.stride(1),
        k.stride(2),
        n_heads,
        n_heads // k.shape[1],
        seq_len,
        head_dim,
        CAUSAL=causal,
        BM=64,
        BN=32,
        BD=max(16, triton.next_power_of_2(head_dim)),
    )
    return out, lse
