"""Linear layer that splits long reductions into contiguous spans of K."""

import torch
import triton
import triton.language as tl

SPAN = 2048


@triton.jit
def _linear_splitk_kernel(
    a_ptr, b_ptr, bias_ptr, c_ptr, M, N, K, SPAN: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    rows = tl.program_id(0) * BM + tl.arange(0, BM)
    cols = tl.program_id(1) * BN + tl.arange(0, BN)
    split = tl.program_id(2)
    k_end = tl.minimum((split + 1) * SPAN, K)
    acc = tl.zeros((BM, BN), dtype=tl.float32)
    for k0 in range(split * SPAN, k_end, BK):
        ks = k0 + tl.arange(0, BK)
        a = tl.load(
            a_ptr + rows[:, None] * K + ks[None, :], mask=(rows[:, None] < M) & (ks[None, :] < k_end), other=0.0
        )
        b = tl.load(
            b_ptr + ks[:, None] * N + cols[None, :], mask=(ks[:, None] < k_end) & (cols[None, :] < N), other=0.0
        )
        acc += tl.dot(a, b)

    c_ptrs = c_ptr + rows[:, None] * N + cols[None, :]
    mask = (rows[:, None] < M) & (cols[None, :] < N)
    if split == 0:
        bias = tl.load(bias_ptr + cols, mask=cols < N, other=0.0)
        tl.store(c_ptrs, acc + bias[None, :], mask=mask)
    else:
        tl.atomic_add(c_ptrs, acc, mask=mask)


def run(a, b, bias):
    M, K = a.shape
    N = b.shape[1]
    c = torch.zeros((M, N), dtype=torch.float32, device=a.device)
    grid = (triton.cdiv(M, 16), triton.cdiv(N, 32), triton.cdiv(K, SPAN))
    _linear_splitk_kernel[grid](a, b, bias, c, M, N, K, SPAN=SPAN, BM=16, BN=32, BK=64)
    return c
