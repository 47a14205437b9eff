"""Embedding lookup."""

import torch
import triton
import triton.language as tl


@triton.jit
def _embedding_kernel(table_ptr, ids_ptr, out_ptr, n_tokens, dim, BT: tl.constexpr, BD: tl.constexpr):
    tokens = tl.program_id(0).to(tl.int64) * BT + tl.arange(0, BT)
    cols = tl.program_id(1) * BD + tl.arange(0, BD)
    token_ok = tokens < n_tokens
    ids = tl.load(ids_ptr + tokens, mask=token_ok).to(tl.int64)
    mask = token_ok[:, None] & (cols[None, :] < dim)
    rows = tl.load(table_ptr + ids[:, None] * dim + cols[None, :], mask=mask)
    tl.store(out_ptr + tokens[:, None] * dim + cols[None, :], rows, mask=mask)


def run(table, ids):
    n_tokens, dim = ids.shape[0], table.shape[1]
    out = torch.empty((n_tokens, dim), dtype=table.dtype, device=table.device)
    grid = (triton.cdiv(n_tokens, 16), triton.cdiv(dim, 128))
    _embedding_kernel[grid](table, ids, out, n_tokens, dim, BT=16, BD=128)
    return out
