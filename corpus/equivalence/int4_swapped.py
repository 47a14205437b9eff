"""Matrix-vector product with int4 weights, two per byte, and one scale per 32 weights."""

import torch
import triton
import triton.language as tl


@triton.jit
def _int4_matvec_kernel(
    x_ptr, w_ptr, s_ptr, y_ptr, n, n_bytes, stride_w, stride_s, GROUP: tl.constexpr, BN: tl.constexpr, BB: tl.constexpr
):
    rows = tl.program_id(0) * BN + tl.arange(0, BN)
    acc = tl.zeros([BN], dtype=tl.float32)
    for start in range(0, n_bytes, BB):
        j = start + tl.arange(0, BB)
        mask = (rows[:, None] < n) & (j[None, :] < n_bytes)
        byte = tl.load(w_ptr + rows[:, None] * stride_w + j[None, :], mask=mask, other=0)
        scale = tl.load(s_ptr + rows[:, None] * stride_s + (2 * j // GROUP)[None, :], mask=mask, other=0.0)
        x_even = tl.load(x_ptr + 2 * j, mask=j < n_bytes, other=0.0).to(tl.float32)
        x_odd = tl.load(x_ptr + 2 * j + 1, mask=j < n_bytes, other=0.0).to(tl.float32)
        low = (byte & 0xF).to(tl.float32) - 8.0
        high = (byte >> 4).to(tl.float32) - 8.0
        acc += tl.sum((high * x_even[None, :] + low * x_odd[None, :]) * scale.to(tl.float32), axis=1)
    tl.store(y_ptr + rows, acc.to(y_ptr.dtype.element_ty), mask=rows < n)


def run(x, packed, scales):
    n, n_bytes = packed.shape
    y = torch.empty(n, dtype=x.dtype, device=x.device)
    _int4_matvec_kernel[(triton.cdiv(n, 16),)](
        x, packed, scales, y, n, n_bytes, packed.stride(0), scales.stride(0), GROUP=32, BN=16, BB=64
    )
    return y
