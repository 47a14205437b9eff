"""RMS norm of activations stored feature-major; the result is token-major."""

import torch
import triton
import triton.language as tl


@triton.jit
def _rmsnorm_kernel(x_ptr, w_ptr, y_ptr, stride_xm, stride_xn, stride_ym, n, eps, BLOCK: tl.constexpr):
    token = tl.program_id(0)
    src = x_ptr + token * stride_xm
    dst = y_ptr + token * stride_ym

    energy = tl.zeros([BLOCK], dtype=tl.float32)
    for start in range(0, n, BLOCK):
        cols = start + tl.arange(0, BLOCK)
        x = tl.load(src + cols * stride_xn, mask=cols < n, other=0.0)
        energy += x * x
    gain = tl.rsqrt(tl.sum(energy, axis=0) / n + eps)

    for start in range(0, n, BLOCK):
        cols = start + tl.arange(0, BLOCK)
        x = tl.load(src + cols, mask=cols < n, other=0.0)
        w = tl.load(w_ptr + cols, mask=cols < n, other=0.0)
        tl.store(dst + cols, x * gain * w, mask=cols < n)


def run(x, weight, eps):
    x = x.t()
    m, n = x.shape
    y = torch.empty((m, n), dtype=x.dtype, device=x.device)
    _rmsnorm_kernel[(m,)](x, weight, y, x.stride(0), x.stride(1), y.stride(0), n, eps, BLOCK=512)
    return y
