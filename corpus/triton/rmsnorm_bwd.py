"""RMS norm backward; each program reduces the weight gradient over its own rows."""

import torch
import triton
import triton.language as tl


@triton.jit
def _rmsnorm_bwd_kernel(dy_ptr, x_ptr, w_ptr, rstd_ptr, dx_ptr, dw_ptr, m, n, rows_each, BLOCK: tl.constexpr):
    pid = tl.program_id(0)
    first = pid * rows_each
    last = tl.minimum(first + rows_each, m)
    cols = tl.arange(0, BLOCK)
    mask = cols < n
    w = tl.load(w_ptr + cols, mask=mask, other=0.0)
    dw = tl.zeros([BLOCK], dtype=tl.float32)
    for row in range(first, last):
        offs = row * n + cols
        rstd = tl.load(rstd_ptr + row)
        xhat = tl.load(x_ptr + offs, mask=mask, other=0.0) * rstd
        dy = tl.load(dy_ptr + offs, mask=mask, other=0.0)
        g = dy * w
        dx = (g - xhat * (tl.sum(g * xhat, axis=0) / n)) * rstd
        tl.store(dx_ptr + offs, dx, mask=mask)
        dw += dy * xhat
    tl.store(dw_ptr + pid * n + cols, dw, mask=mask)


def run(dy, x, weight, rstd):
    m, n = x.shape
    programs = min(m, 64)
    dx = torch.empty((m, n), dtype=x.dtype, device=x.device)
    partial = torch.empty((programs, n), dtype=torch.float32, device=x.device)
    _rmsnorm_bwd_kernel[(programs,)](
        dy, x, weight, rstd, dx, partial, m, n, triton.cdiv(m, programs), BLOCK=triton.next_power_of_2(n)
    )
    return dx, partial.sum(dim=0)
