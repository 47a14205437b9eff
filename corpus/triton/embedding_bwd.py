"""Accumulate token gradients into the embedding table's gradient."""

import triton
import triton.language as tl


@triton.jit
def _embedding_grad_kernel(go_ptr, ids_ptr, gt_ptr, n_tokens, dim, TOKENS: tl.constexpr, BD: tl.constexpr):
    first = tl.program_id(0) * TOKENS
    cols = tl.program_id(1) * BD + tl.arange(0, BD)
    mask = cols < dim
    for token in range(first, tl.minimum(first + TOKENS, n_tokens)):
        row = tl.load(ids_ptr + token)
        g = tl.load(go_ptr + token * dim + cols, mask=mask, other=0.0)
        dst = gt_ptr + row * dim + cols
        tl.store(dst, tl.load(dst, mask=mask, other=0.0) + g, mask=mask)


def run(grad_out, ids, grad_table):
    n_tokens, dim = grad_out.shape
    grid = (triton.cdiv(n_tokens, 8), triton.cdiv(dim, 128))
    _embedding_grad_kernel[grid](grad_out, ids, grad_table, n_tokens, dim, TOKENS=8, BD=128)
    return grad_table
