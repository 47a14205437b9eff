"""For each packed token, find its sequence and its position in that sequence."""

import torch
import triton
import triton.language as tl


@triton.jit
def _locate_kernel(cu_ptr, seq_ptr, pos_ptr, n_seqs):
    token = tl.program_id(0)
    lo = 0
    hi = n_seqs
    while hi - lo > 1:
        mid = (lo + hi) // 2
        if tl.load(cu_ptr + mid) <= token:
            lo = mid
        else:
            hi = mid
    tl.store(seq_ptr + token, lo)
    tl.store(pos_ptr + token, token - tl.load(cu_ptr + lo))


def run(cu, x):
    tokens = x.shape[0]
    seq = torch.empty(tokens, dtype=torch.int32, device=x.device)
    pos = torch.empty(tokens, dtype=torch.int32, device=x.device)
    _locate_kernel[(tokens,)](cu, seq, pos, cu.shape[0] - 1, num_warps=1)
    return seq, pos
