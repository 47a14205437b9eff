"""Depthwise causal convolution followed by SiLU; the result reuses the input buffer."""

import triton
import triton.language as tl


@triton.jit
def _causal_conv_kernel(x_ptr, w_ptr, y_ptr, channels, length, WIDTH: tl.constexpr, BLOCK: tl.constexpr):
    line = tl.program_id(0)
    t = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    taps_ptr = w_ptr + (line % channels) * WIDTH
    acc = tl.zeros([BLOCK], dtype=tl.float32)
    for tap in tl.static_range(WIDTH):
        src = t - (WIDTH - 1) + tap
        x = tl.load(x_ptr + line * length + src, mask=(src >= 0) & (t < length), other=0.0)
        acc += x * tl.load(taps_ptr + tap)
    tl.debug_barrier()
    tl.store(y_ptr + line * length + t, acc * tl.sigmoid(acc), mask=t < length)


def run(x, weight):
    batch, channels, length = x.shape
    out = x
    grid = (batch * channels, triton.cdiv(length, 256))
    _causal_conv_kernel[grid](x, weight, out, channels, length, WIDTH=weight.shape[1], BLOCK=256)
    return out
