"""Row softmax of scaled logits."""

import torch
import triton
import triton.language as tl


@triton.jit
def _scaled_softmax_kernel(logits_ptr, probs_ptr, scale, width, BLOCK: tl.constexpr):
    lanes = tl.arange(0, BLOCK)
    offs = tl.program_id(0) * width + lanes
    valid = lanes < width
    z = tl.load(logits_ptr + offs, mask=valid, other=0.0) * scale
    z = z - tl.max(z, axis=0)
    num = tl.exp(z)
    inv = 1.0 / tl.sum(num, axis=0)
    tl.store(probs_ptr + offs, num * inv, mask=valid)


def run(x, scale):
    rows, width = x.shape
    probs = torch.empty((rows, width), dtype=x.dtype, device=x.device)
    _scaled_softmax_kernel[(rows,)](x, probs, scale, width, BLOCK=triton.next_power_of_2(width))
    return probs
