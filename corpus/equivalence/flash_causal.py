"""Causal self-attention with an online softmax."""

import torch
import triton
import triton.language as tl


@triton.jit
def _causal_kernel(
    q_ptr, k_ptr, v_ptr, o_ptr, scale, seq_len, stride_b, stride_s, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    first_row = tl.program_id(0) * BM
    base = tl.program_id(1) * stride_b
    rows = first_row + tl.arange(0, BM)
    dims = tl.arange(0, D)
    row_offs = base + rows[:, None] * stride_s + dims[None, :]
    q = tl.load(q_ptr + row_offs, mask=rows[:, None] < seq_len, other=0.0) * scale

    m = tl.full([BM], -float("inf"), dtype=tl.float32)
    z = tl.zeros([BM], dtype=tl.float32)
    acc = tl.zeros([BM, D], dtype=tl.float32)
    # Key tiles above the diagonal are skipped.
    stop = tl.minimum(first_row + BM, seq_len)
    for start in range(0, stop, BN):
        keys = start + tl.arange(0, BN)
        key_offs = base + keys[:, None] * stride_s + dims[None, :]
        k = tl.load(k_ptr + key_offs, mask=keys[:, None] < seq_len, other=0.0)
        v = tl.load(v_ptr + key_offs, mask=keys[:, None] < seq_len, other=0.0)
        s = tl.where(keys[None, :] <= rows[:, None], tl.dot(q, tl.trans(k)), -float("inf"))
        m_next = tl.maximum(m, tl.max(s, axis=1))
        p = tl.exp(s - m_next[:, None])
        shrink = tl.exp(m - m_next)
        z = z * shrink + tl.sum(p, axis=1)
        acc = acc * shrink[:, None] + tl.dot(p, v)
        m = m_next

    tl.store(o_ptr + row_offs, acc / z[:, None], mask=rows[:, None] < seq_len)


def run(q, k, v, scale):
    batch, seq_len, d = q.shape
    out = torch.empty((batch, seq_len, d), dtype=q.dtype, device=q.device)
    grid = (triton.cdiv(seq_len, 64), batch)
    _causal_kernel[grid](q, k, v, out, scale, seq_len, q.stride(0), q.stride(1), D=d, BM=64, BN=32)
    return out
