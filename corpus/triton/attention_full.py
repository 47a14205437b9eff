"""Non-causal attention with an online softmax."""

import torch
import triton
import triton.language as tl


@triton.jit
def _attention_kernel(
    q_ptr, k_ptr, v_ptr, o_ptr, scale, len_q, len_k, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    batch = tl.program_id(1)
    rows = tl.program_id(0) * BM + tl.arange(0, BM)
    dims = tl.arange(0, D)
    q_offs = (batch * len_q + rows)[:, None] * D + dims[None, :]
    q = tl.load(q_ptr + q_offs, mask=rows[:, None] < len_q, other=0.0)

    peak = tl.full([BM], -float("inf"), dtype=tl.float32)
    denom = tl.zeros([BM], dtype=tl.float32)
    acc = tl.zeros([BM, D], dtype=tl.float32)
    for start in range(0, len_k, BN):
        keys = start + tl.arange(0, BN)
        kv_offs = (batch * len_k + keys)[:, None] * D + dims[None, :]
        k = tl.load(k_ptr + kv_offs, mask=keys[:, None] < len_k, other=0.0)
        v = tl.load(v_ptr + kv_offs, mask=keys[:, None] < len_k, other=0.0)
        s = tl.dot(q, tl.trans(k)) * scale
        s = tl.where(keys[None, :] < len_k, s, -float("inf"))
        new_peak = tl.maximum(peak, tl.max(s, axis=1))
        decay = tl.exp(peak - new_peak)
        p = tl.exp(s - new_peak[:, None])
        denom = denom * decay + tl.sum(p, axis=1)
        acc = acc * decay[:, None] + tl.dot(p, v)
        peak = new_peak

    tl.store(o_ptr + q_offs, acc / denom[:, None], mask=rows[:, None] < len_q)


def run(q, k, v, scale):
    batch, len_q, d = q.shape
    out = torch.empty((batch, len_q, d), dtype=q.dtype, device=q.device)
    grid = (triton.cdiv(len_q, 32), batch)
    _attention_kernel[grid](q, k, v, out, scale, len_q, k.shape[1], D=d, BM=32, BN=32)
    return out
