"""Block-sparse attention; the 32x32 block layout is given in CSR form and shared by all heads."""

import torch
import triton
import triton.language as tl


@triton.jit
def _blocksparse_kernel(
    q_ptr, k_ptr, v_ptr, o_ptr, row_ptr, col_ptr, scale, stride_h, D: tl.constexpr, BLOCK: tl.constexpr
):
    block_row = tl.program_id(0)
    base = tl.program_id(1) * stride_h
    tile = tl.arange(0, BLOCK)[:, None] * D + tl.arange(0, D)[None, :]
    q_offs = base + block_row * BLOCK * D + tile
    q = tl.load(q_ptr + q_offs)

    m = tl.full([BLOCK], -float("inf"), dtype=tl.float32)
    z = tl.zeros([BLOCK], dtype=tl.float32)
    acc = tl.zeros([BLOCK, D], dtype=tl.float32)
    lo = tl.load(row_ptr + block_row)
    hi = tl.load(row_ptr + block_row + 1)
    for entry in range(lo, hi):
        kv_offs = base + tl.load(col_ptr + entry) * BLOCK * D + tile
        k = tl.load(k_ptr + kv_offs)
        v = tl.load(v_ptr + kv_offs)
        s = tl.dot(q, tl.trans(k)) * scale
        m_next = tl.maximum(m, tl.max(s, axis=1))
        p = tl.exp(s - m_next[:, None])
        shrink = tl.exp(m - m_next)
        z = z * shrink + tl.sum(p, axis=1)
        acc = acc * shrink[:, None] + tl.dot(p.to(v.dtype), v)
        m = m_next

    z = tl.where(z > 0, z, 1.0)
    tl.store(o_ptr + q_offs, (acc / z[:, None]).to(o_ptr.dtype.element_ty))


def run(q, k, v, row_ptr, col_idx, scale):
    heads, seq_len, d = q.shape
    out = torch.empty((heads, seq_len, d), dtype=q.dtype, device=q.device)
    _blocksparse_kernel[(seq_len // 32, heads)](q, k, v, out, row_ptr, col_idx, scale, q.stride(0), D=d, BLOCK=32)
    return out
