"""Layer norm backward when the output was summed over tokens, so all rows share one gradient."""

import torch
import triton
import triton.language as tl


@triton.jit
def _layernorm_bwd_kernel(
    dy_ptr, x_ptr, w_ptr, mean_ptr, rstd_ptr, dx_ptr, dw_ptr, db_ptr, stride, n, BLOCK: tl.constexpr
):
    row = tl.program_id(0)
    cols = tl.arange(0, BLOCK)
    mask = cols < n
    offs = row * stride + cols
    x = tl.load(x_ptr + offs, mask=mask, other=0.0)
    dy = tl.load(dy_ptr + offs, mask=mask, other=0.0)
    w = tl.load(w_ptr + cols, mask=mask, other=0.0)
    rstd = tl.load(rstd_ptr + row)
    xhat = tl.where(mask, (x - tl.load(mean_ptr + row)) * rstd, 0.0)
    g = dy * w
    dx = (g - (xhat * tl.sum(g * xhat, axis=0) + tl.sum(g, axis=0)) / n) * rstd
    tl.store(dx_ptr + offs, dx, mask=mask)
    tl.atomic_add(dw_ptr + cols, dy * xhat, mask=mask)
    tl.atomic_add(db_ptr + cols, dy, mask=mask)


def run(grad, x, weight, mean, rstd):
    m, n = x.shape
    dy = grad.unsqueeze(0).expand(m, n)
    dx = torch.empty((m, n), dtype=x.dtype, device=x.device)
    dw = torch.zeros(n, dtype=torch.float32, device=x.device)
    db = torch.zeros(n, dtype=torch.float32, device=x.device)
    _layernorm_bwd_kernel[(m,)](dy, x, weight, mean, rstd, dx, dw, db, x.stride(0), n, BLOCK=triton.next_power_of_2(n))
    return dx, dw, db
