"""Causal attention forward with the value dimension tiled across programs."""

import torch
import triton
import triton.language as tl


@triton.jit
def _wide_value_kernel(
    q_ptr, k_ptr, v_ptr, o_ptr, lse_ptr, scale, seq_len, dv, DK: tl.constexpr, BT: tl.constexpr, BV: tl.constexpr
):
    tile = tl.program_id(0)
    chans = tl.program_id(1) * BV + tl.arange(0, BV)
    first = tl.program_id(2) * seq_len
    rows = tile * BT + tl.arange(0, BT)
    dims = tl.arange(0, DK)
    row_ok = rows < seq_len
    chan_ok = chans < dv
    q = tl.load(q_ptr + (first + rows)[:, None] * DK + dims[None, :], mask=row_ok[:, None], other=0.0)

    m = tl.full([BT], -float("inf"), dtype=tl.float32)
    z = tl.zeros([BT], dtype=tl.float32)
    acc = tl.zeros([BT, BV], dtype=tl.float32)
    for step in range(0, tile + 1):
        keys = step * BT + tl.arange(0, BT)
        key_ok = keys < seq_len
        k = tl.load(k_ptr + (first + keys)[None, :] * DK + dims[:, None], mask=key_ok[None, :], other=0.0)
        v = tl.load(
            v_ptr + (first + keys)[:, None] * dv + chans[None, :], mask=key_ok[:, None] & chan_ok[None, :], other=0.0
        )
        s = tl.where(keys[None, :] <= rows[:, None], tl.dot(q, k) * scale, -float("inf"))
        m_next = tl.maximum(m, tl.max(s, axis=1))
        p = tl.exp(s - m_next[:, None])
        shrink = tl.exp(m - m_next)
        z = z * shrink + tl.sum(p, axis=1)
        acc = acc * shrink[:, None] + tl.dot(p.to(v.dtype), v)
        m = m_next

    out = (acc / z[:, None]).to(o_ptr.dtype.element_ty)
    tl.store(o_ptr + (first + rows)[:, None] * dv + chans[None, :], out, mask=row_ok[:, None] & chan_ok[None, :])
    tl.store(lse_ptr + first + rows, m + tl.log(z), mask=row_ok)


def run(q, k, v, scale):
    batch, seq_len, dv = v.shape
    out = torch.empty((batch, seq_len, dv), dtype=v.dtype, device=v.device)
    lse = torch.empty((batch, seq_len), dtype=torch.float32, device=v.device)
    grid = (triton.cdiv(seq_len, 32), triton.cdiv(dv, 128), batch)
    _wide_value_kernel[grid](q, k, v, out, lse, scale, seq_len, dv, DK=q.shape[2], BT=32, BV=128)
    return out, lse
