"""Causal attention over sequences packed back to back."""

import torch
import triton
import triton.language as tl


@triton.jit
def _varlen_causal_kernel(
    q_ptr, k_ptr, v_ptr, o_ptr, cu_ptr, scale, stride_t, stride_h, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    tile = tl.program_id(0)
    seq = tl.program_id(1)
    head = tl.program_id(2)
    begin = tl.load(cu_ptr + seq)
    length = tl.load(cu_ptr + seq + 1) - begin
    if tile * BM >= length:
        return

    base = begin * stride_t + head * stride_h
    rows = tile * BM + tl.arange(0, BM)
    dims = tl.arange(0, D)
    row_offs = base + rows[:, None] * stride_t + dims[None, :]
    q = tl.load(q_ptr + row_offs, mask=rows[:, None] < length, other=0.0)

    m = tl.full([BM], -float("inf"), dtype=tl.float32)
    z = tl.zeros([BM], dtype=tl.float32)
    acc = tl.zeros([BM, D], dtype=tl.float32)
    for start in range(0, tl.minimum((tile + 1) * BM, length), BN):
        keys = start + tl.arange(0, BN)
        key_offs = base + keys[:, None] * stride_t + dims[None, :]
        k = tl.load(k_ptr + key_offs, mask=keys[:, None] < length, other=0.0)
        v = tl.load(v_ptr + key_offs, mask=keys[:, None] < length, other=0.0)
        s = tl.where(keys[None, :] <= rows[:, None], tl.dot(q, tl.trans(k)) * scale, -float("inf"))
        m_next = tl.maximum(m, tl.max(s, axis=1))
        p = tl.exp(s - m_next[:, None])
        shrink = tl.exp(m - m_next)
        z = z * shrink + tl.sum(p, axis=1)
        acc = acc * shrink[:, None] + tl.dot(p.to(v.dtype), v)
        m = m_next

    tl.store(o_ptr + row_offs, (acc / z[:, None]).to(o_ptr.dtype.element_ty), mask=rows[:, None] < length)


def run(q, k, v, cu, max_len, scale):
    _, heads, d = q.shape
    out = torch.empty(q.shape, dtype=q.dtype, device=q.device)
    grid = (triton.cdiv(max_len, 32), cu.shape[0] - 1, heads)
    _varlen_causal_kernel[grid](q, k, v, out, cu, scale, q.stride(0), q.stride(1), D=d, BM=32, BN=32)
    return out
