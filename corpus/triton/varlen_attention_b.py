"""Bidirectional attention over sequences packed back to back."""

import torch
import triton
import triton.language as tl


@triton.jit
def _varlen_kernel(
    q_ptr, k_ptr, v_ptr, o_ptr, cu_ptr, scale, total, heads, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    seq = tl.program_id(1)
    head = tl.program_id(2)
    begin = tl.load(cu_ptr + seq)
    end = tl.load(cu_ptr + seq + 1)
    first = begin + tl.program_id(0) * BM
    if first < end:
        tokens = first + tl.arange(0, BM)
        dims = tl.arange(0, D)
        token_ok = tokens < total
        q_offs = (tokens[:, None] * heads + head) * D + dims[None, :]
        q = tl.load(q_ptr + q_offs, mask=token_ok[:, None], other=0.0)

        m = tl.full([BM], -float("inf"), dtype=tl.float32)
        z = tl.zeros([BM], dtype=tl.float32)
        acc = tl.zeros([BM, D], dtype=tl.float32)
        for start in range(begin, end, BN):
            keys = start + tl.arange(0, BN)
            key_ok = keys < end
            kv_offs = (keys[:, None] * heads + head) * D + dims[None, :]
            k = tl.load(k_ptr + kv_offs, mask=key_ok[:, None], other=0.0)
            v = tl.load(v_ptr + kv_offs, mask=key_ok[:, None], other=0.0)
            s = tl.where(key_ok[None, :], tl.dot(q, tl.trans(k)) * scale, -float("inf"))
            m_next = tl.maximum(m, tl.max(s, axis=1))
            p = tl.exp(s - m_next[:, None])
            shrink = tl.exp(m - m_next)
            z = z * shrink + tl.sum(p, axis=1)
            acc = acc * shrink[:, None] + tl.dot(p.to(v.dtype), v)
            m = m_next

        tl.store(o_ptr + q_offs, (acc / z[:, None]).to(o_ptr.dtype.element_ty), mask=token_ok[:, None])


def run(q, k, v, cu, max_len, scale):
    total, heads, d = q.shape
    out = torch.empty((total, heads, d), dtype=q.dtype, device=q.device)
    grid = (triton.cdiv(max_len, 32), cu.shape[0] - 1, heads)
    _varlen_kernel[grid](q, k, v, out, cu, scale, total, heads, D=d, BM=32, BN=32)
    return out
