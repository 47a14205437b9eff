"""Rotary embedding applied in place to the q and k parts of a fused projection."""

import triton
import triton.language as tl


@triton.jit
def _rotate(ptr, cos, sin, lanes, half):
    mask = lanes < half
    a = tl.load(ptr + lanes, mask=mask, other=0.0).to(tl.float32)
    b = tl.load(ptr + half + lanes, mask=mask, other=0.0).to(tl.float32)
    tl.store(ptr + lanes, (a * cos - b * sin).to(ptr.dtype.element_ty), mask=mask)
    a = tl.load(ptr + lanes, mask=mask, other=0.0).to(tl.float32)
    tl.store(ptr + half + lanes, (b * cos + a * sin).to(ptr.dtype.element_ty), mask=mask)


@triton.jit
def _rope_kernel(q_ptr, k_ptr, cos_ptr, sin_ptr, pos_ptr, stride_t, stride_h, half, BLOCK: tl.constexpr):
    token = tl.program_id(0)
    head = tl.program_id(1)
    lanes = tl.arange(0, BLOCK)
    angle_offs = tl.load(pos_ptr + token) * half + lanes
    cos = tl.load(cos_ptr + angle_offs, mask=lanes < half, other=1.0)
    sin = tl.load(sin_ptr + angle_offs, mask=lanes < half, other=0.0)
    base = token * stride_t + head * stride_h
    _rotate(q_ptr + base, cos, sin, lanes, half)
    _rotate(k_ptr + base, cos, sin, lanes, half)


def run(qkv, cos, sin, positions):
    q, k = qkv[:, 0], qkv[:, 1]
    tokens, heads, head_dim = q.shape
    half = head_dim // 2
    _rope_kernel[(tokens, heads)](
        q, k, cos, sin, positions, q.stride(0), q.stride(1), half, BLOCK=triton.next_power_of_2(half)
    )
    return qkv
