"""Vector-matrix product with int4 weights, eight per int32 along K, and one scale per 32 weights."""

import torch
import triton
import triton.language as tl


@triton.jit
def _int4_vecmat_kernel(x_ptr, w_ptr, s_ptr, y_ptr, K, N, GROUP: tl.constexpr, BK: tl.constexpr, BN: tl.constexpr):
    cols = tl.program_id(0) * BN + tl.arange(0, BN)
    col_ok = cols < N
    acc = tl.zeros([BN], dtype=tl.float32)
    for k0 in range(0, K, BK):
        ks = k0 + tl.arange(0, BK)
        k_ok = ks < K
        x = tl.load(x_ptr + ks, mask=k_ok, other=0.0).to(tl.float32)
        word = tl.load(w_ptr + (ks // 8)[:, None] * N + cols[None, :], mask=col_ok[None, :], other=0)
        scale = tl.load(
            s_ptr + (ks // GROUP)[:, None] * N + cols[None, :], mask=k_ok[:, None] & col_ok[None, :], other=0.0
        )
        nibble = (word >> ((ks % 8) * 4)[:, None]) & 0xF
        w = (nibble - 8).to(tl.float32) * scale.to(tl.float32)
        acc += tl.sum(w * x[:, None], axis=0)
    tl.store(y_ptr + cols, acc.to(y_ptr.dtype.element_ty), mask=col_ok)


def run(x, packed, scales):
    K, N = x.shape[0], packed.shape[1]
    y = torch.empty(N, dtype=x.dtype, device=x.device)
    _int4_vecmat_kernel[(triton.cdiv(N, 32),)](x, packed, scales, y, K, N, GROUP=32, BK=128, BN=32)
    return y
