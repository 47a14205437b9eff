"""relu(x @ weight.T + bias)."""

import torch
import triton
import triton.language as tl


@triton.jit
def _linear_relu_kernel(x_ptr, w_ptr, bias_ptr, y_ptr, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    rows = tl.program_id(0) * BM + tl.arange(0, BM)
    cols = tl.program_id(1) * BN + tl.arange(0, BN)
    x_rows = rows % M
    w_rows = cols % N
    acc = tl.zeros((BM, BN), dtype=tl.float32)
    for k0 in range(0, K, BK):
        ks = k0 + tl.arange(0, BK)
        x = tl.load(x_ptr + x_rows[:, None] * K + ks[None, :], mask=ks[None, :] < K, other=0.0)
        w = tl.load(w_ptr + w_rows[None, :] * K + ks[:, None], mask=ks[:, None] < K, other=0.0)
        acc += tl.dot(x, w)
    acc += tl.load(bias_ptr + w_rows).to(tl.float32)[None, :]
    y = tl.maximum(acc, 0.0).to(y_ptr.dtype.element_ty)
    tl.store(y_ptr + rows[:, None] * N + cols[None, :], y, mask=rows[:, None] < M)


def run(x, weight, bias):
    M, K = x.shape
    N = weight.shape[0]
    y = torch.empty((M, N), dtype=x.dtype, device=x.device)
    grid = (triton.cdiv(M, 64), triton.cdiv(N, 64))
    _linear_relu_kernel[grid](x, weight, bias, y, M, N, K, BM=64, BN=64, BK=32)
    return y
