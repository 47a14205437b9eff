"""One decoding step of a diagonal state-space layer.  Slot -1 marks a padding request."""

import torch
import triton
import triton.language as tl


@triton.jit
def _ssm_step_kernel(
    x_ptr,
    decay_ptr,
    b_ptr,
    c_ptr,
    state_ptr,
    slots_ptr,
    y_ptr,
    channels,
    stride_slot,
    N: tl.constexpr,
    BC: tl.constexpr,
):
    req = tl.program_id(0)
    chans = tl.program_id(1) * BC + tl.arange(0, BC)
    modes = tl.arange(0, N)
    chan_ok = chans < channels
    cell = chans[:, None] * N + modes[None, :]
    slot = tl.load(slots_ptr + req).to(tl.int64)
    state_ptrs = state_ptr + slot * stride_slot + cell

    h = tl.load(state_ptrs, mask=chan_ok[:, None] & (slot >= 0), other=0.0)
    x = tl.load(x_ptr + req * channels + chans, mask=chan_ok, other=0.0)
    decay = tl.load(decay_ptr + cell, mask=chan_ok[:, None], other=0.0)
    b = tl.load(b_ptr + req * N + modes)
    c = tl.load(c_ptr + req * N + modes)
    h = h * decay + x[:, None] * b[None, :]
    tl.store(y_ptr + req * channels + chans, tl.sum(h * c[None, :], axis=1), mask=chan_ok)
    tl.store(state_ptrs, h, mask=chan_ok[:, None])


def run(x, decay, b, c, state, slots):
    batch, channels = x.shape
    y = torch.empty((batch, channels), dtype=x.dtype, device=x.device)
    grid = (batch, triton.cdiv(channels, 32))
    _ssm_step_kernel[grid](x, decay, b, c, state, slots, y, channels, state.stride(0), N=state.shape[2], BC=32)
    return y
