"""Single-token attention over a paged KV cache, several pages per step."""

import torch
import triton
import triton.language as tl


@triton.jit
def _paged_tile_kernel(
    q_ptr,
    k_ptr,
    v_ptr,
    table_ptr,
    lens_ptr,
    o_ptr,
    scale,
    table_width,
    heads,
    PAGE: tl.constexpr,
    D: tl.constexpr,
    TILE: tl.constexpr,
):
    seq = tl.program_id(0)
    head = tl.program_id(1)
    dims = tl.arange(0, D)
    q_offs = (seq * heads + head) * D + dims
    q = tl.load(q_ptr + q_offs).to(tl.float32)
    length = tl.load(lens_ptr + seq)

    m = -float("inf")
    z = 0.0
    acc = tl.zeros([D], dtype=tl.float32)
    for start in range(0, length, TILE):
        pos = start + tl.arange(0, TILE)
        live = pos < length
        pages = tl.load(table_ptr + seq * table_width + pos // PAGE)
        cells = pages.to(tl.int64) * PAGE + pos % PAGE
        offs = (cells[:, None] * heads + head) * D + dims[None, :]
        k = tl.load(k_ptr + offs, mask=live[:, None], other=0.0).to(tl.float32)
        v = tl.load(v_ptr + offs, mask=live[:, None], other=0.0).to(tl.float32)
        s = tl.where(live, tl.sum(k * q[None, :], axis=1) * scale, -float("inf"))
        m_next = tl.maximum(m, tl.max(s, axis=0))
        p = tl.exp(s - m_next)
        shrink = tl.exp(m - m_next)
        z = z * shrink + tl.sum(p, axis=0)
        acc = acc * shrink + tl.sum(p[:, None] * v, axis=0)
        m = m_next

    tl.store(o_ptr + q_offs, (acc / tl.maximum(z, 1e-20)).to(o_ptr.dtype.element_ty))


def run(q, k_cache, v_cache, table, lens, scale):
    batch, heads, d = q.shape
    out = torch.empty((batch, heads, d), dtype=q.dtype, device=q.device)
    _paged_tile_kernel[(batch, heads)](
        q, k_cache, v_cache, table, lens, out, scale, table.shape[1], heads, PAGE=k_cache.shape[1], D=d, TILE=64
    )
    return out
