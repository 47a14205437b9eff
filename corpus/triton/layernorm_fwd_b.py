"""Layer norm forward with the whole row held in registers."""

import torch
import triton
import triton.language as tl


@triton.jit
def _layernorm_row_kernel(x_ptr, w_ptr, b_ptr, y_ptr, stride_x, stride_y, n, eps, BLOCK: tl.constexpr):
    row = tl.program_id(0)
    cols = tl.arange(0, BLOCK)
    mask = cols < n
    x = tl.load(x_ptr + row * stride_x + cols, mask=mask, other=0.0)
    w = tl.load(w_ptr + cols, mask=mask, other=0.0)
    b = tl.load(b_ptr + cols, mask=mask, other=0.0)
    mean = tl.sum(x, axis=0) / n
    centered = x - mean
    var = tl.sum(centered * centered, axis=0) / n
    y = centered * tl.rsqrt(var + eps) * w + b
    tl.store(y_ptr + row * stride_y + cols, y, mask=mask)


def run(x, weight, bias, eps):
    m, n = x.shape
    y = torch.empty((m, n), dtype=x.dtype, device=x.device)
    _layernorm_row_kernel[(m,)](x, weight, bias, y, x.stride(0), y.stride(0), n, eps, BLOCK=triton.next_power_of_2(n))
    return y
