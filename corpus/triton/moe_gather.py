"""Combine each token's expert outputs, weighted by its routing gates."""

import torch
import triton
import triton.language as tl


@triton.jit
def _moe_combine_kernel(src_ptr, rows_ptr, gates_ptr, out_ptr, hidden, top_k, BLOCK: tl.constexpr):
    token = tl.program_id(0).to(tl.int64)
    cols = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    mask = cols < hidden
    acc = tl.zeros([BLOCK], dtype=tl.float32)
    for j in range(top_k):
        row = tl.load(rows_ptr + token * top_k + j)
        gate = tl.load(gates_ptr + token * top_k + j)
        acc += gate * tl.load(src_ptr + row * hidden + cols, mask=mask, other=0.0).to(tl.float32)
    tl.store(out_ptr + token * hidden + cols, acc.to(out_ptr.dtype.element_ty), mask=mask)


def run(expert_out, rows, gates):
    tokens, top_k = rows.shape
    hidden = expert_out.shape[1]
    out = torch.empty((tokens, hidden), dtype=expert_out.dtype, device=expert_out.device)
    grid = (tokens, triton.cdiv(hidden, 512))
    _moe_combine_kernel[grid](expert_out, rows, gates, out, hidden, top_k, BLOCK=512)
    return out
