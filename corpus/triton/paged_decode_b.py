"""Single-token attention over a paged KV cache, one page per step."""

import torch
import triton
import triton.language as tl


@triton.jit
def _paged_decode_kernel(
    q_ptr,
    k_ptr,
    v_ptr,
    table_ptr,
    lens_ptr,
    o_ptr,
    scale,
    stride_table,
    stride_page,
    stride_slot,
    stride_head,
    heads,
    PAGE: tl.constexpr,
    D: tl.constexpr,
):
    seq = tl.program_id(0)
    head = tl.program_id(1)
    dims = tl.arange(0, D)
    slots = tl.arange(0, PAGE)
    q_offs = (seq * heads + head) * D + dims
    q = tl.load(q_ptr + q_offs).to(tl.float32) * scale
    length = tl.load(lens_ptr + seq)

    m = -float("inf")
    z = 0.0
    acc = tl.zeros([D], dtype=tl.float32)
    for i in range(0, tl.cdiv(length, PAGE)):
        page = tl.load(table_ptr + seq * stride_table + i).to(tl.int64)
        live = i * PAGE + slots < length
        offs = page * stride_page + slots[:, None] * stride_slot + head * stride_head + dims[None, :]
        k = tl.load(k_ptr + offs, mask=live[:, None], other=0.0).to(tl.float32)
        v = tl.load(v_ptr + offs, mask=live[:, None], other=0.0).to(tl.float32)
        s = tl.where(live, tl.sum(k * q[None, :], axis=1), -float("inf"))
        m_next = tl.maximum(m, tl.max(s, axis=0))
        p = tl.exp(s - m_next)
        shrink = tl.exp(m - m_next)
        z = z * shrink + tl.sum(p, axis=0)
        acc = acc * shrink + tl.sum(p[:, None] * v, axis=0)
        m = m_next

    out = acc / tl.where(z > 0, z, 1.0)
    tl.store(o_ptr + q_offs, out.to(o_ptr.dtype.element_ty))


def run(q, k_cache, v_cache, table, lens, scale):
    batch, heads, d = q.shape
    out = torch.empty((batch, heads, d), dtype=q.dtype, device=q.device)
    _paged_decode_kernel[(batch, heads)](
        q,
        k_cache,
        v_cache,
        table,
        lens,
        out,
        scale,
        table.stride(0),
        k_cache.stride(0),
        k_cache.stride(1),
        k_cache.stride(2),
        heads,
        PAGE=k_cache.shape[1],
        D=d,
    )
    return out
