"""Layer norm forward for rows of any width."""

import torch
import triton
import triton.language as tl


@triton.jit
def _layernorm_kernel(x_ptr, w_ptr, b_ptr, y_ptr, stride, n, eps, BLOCK: tl.constexpr):
    row = tl.program_id(0)
    x_ptr += row * stride
    y_ptr += row * stride
    lanes = tl.arange(0, BLOCK)

    total = tl.zeros([BLOCK], dtype=tl.float32)
    for start in range(0, n, BLOCK):
        total += tl.load(x_ptr + start + lanes, mask=start + lanes < n, other=0.0)
    mean = tl.sum(total, axis=0) / n

    squares = tl.zeros([BLOCK], dtype=tl.float32)
    for start in range(0, n, BLOCK):
        live = start + lanes < n
        d = tl.where(live, tl.load(x_ptr + start + lanes, mask=live, other=0.0) - mean, 0.0)
        squares += d * d
    rstd = 1.0 / tl.sqrt(tl.sum(squares, axis=0) / n + eps)

    for start in range(0, n, BLOCK):
        cols = start + lanes
        live = cols < n
        x = tl.load(x_ptr + cols, mask=live, other=0.0)
        w = tl.load(w_ptr + cols, mask=live, other=0.0)
        b = tl.load(b_ptr + cols, mask=live, other=0.0)
        tl.store(y_ptr + cols, (x - mean) * rstd * w + b, mask=live)


def run(x, weight, bias, eps):
    m, n = x.shape
    y = torch.empty((m, n), dtype=x.dtype, device=x.device)
    _layernorm_kernel[(m,)](x, weight, bias, y, x.stride(0), n, eps, BLOCK=256)
    return y
