"""GELU(gate) * up, one program per row."""

import torch
import triton
import triton.language as tl


@triton.jit
def _geglu_kernel(gate_ptr, up_ptr, out_ptr, stride, n, BLOCK: tl.constexpr):
    start = tl.program_id(0) * stride
    cols = tl.arange(0, BLOCK)
    mask = cols < n
    g = tl.load(gate_ptr + start + cols, mask=mask, other=0.0).to(tl.float32)
    u = tl.load(up_ptr + start + cols, mask=mask, other=0.0).to(tl.float32)
    y = 0.5 * g * (1.0 + tl.erf(g * 0.7071067811865476)) * u
    tl.store(out_ptr + start + cols, y.to(out_ptr.dtype.element_ty), mask=mask)


def run(gate, up):
    m, n = gate.shape
    out = torch.empty((m, n), dtype=gate.dtype, device=gate.device)
    _geglu_kernel[(m,)](gate, up, out, gate.stride(0), n, BLOCK=triton.next_power_of_2(n), num_warps=16)
    return out
