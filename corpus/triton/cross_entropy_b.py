"""Per-token cross-entropy, streaming over the vocabulary."""

import torch
import triton
import triton.language as tl


@triton.jit
def _xent_kernel(logits_ptr, labels_ptr, loss_ptr, stride, vocab, ignore_index, BLOCK: tl.constexpr):
    token = tl.program_id(0).to(tl.int64)
    label = tl.load(labels_ptr + token)
    if label == ignore_index:
        tl.store(loss_ptr + token, 0.0)
        return

    row_ptr = logits_ptr + token * stride
    peak = -float("inf")
    total = 0.0
    for start in range(0, vocab, BLOCK):
        cols = start + tl.arange(0, BLOCK)
        z = tl.load(row_ptr + cols, mask=cols < vocab, other=-float("inf")).to(tl.float32)
        new_peak = tl.maximum(peak, tl.max(z, axis=0))
        total = total * tl.exp(peak - new_peak) + tl.sum(tl.exp(z - new_peak), axis=0)
        peak = new_peak
    picked = tl.load(row_ptr + label).to(tl.float32)
    tl.store(loss_ptr + token, peak + tl.log(total) - picked)


def run(logits, labels, ignore_index):
    tokens, vocab = logits.shape
    loss = torch.empty(tokens, dtype=torch.float32, device=logits.device)
    _xent_kernel[(tokens,)](logits, labels, loss, logits.stride(0), vocab, ignore_index, BLOCK=1024)
    return loss
