"""Per-token cross-entropy that also saves the log-sum-exp for the backward pass."""

import torch
import triton
import triton.language as tl


@triton.jit
def _xent_lse_kernel(logits_ptr, labels_ptr, loss_ptr, lse_ptr, stride, vocab, ignore_index, BLOCK: tl.constexpr):
    token = tl.program_id(0)
    row_ptr = logits_ptr + token.to(tl.int64) * stride
    cols = tl.arange(0, BLOCK)
    z = tl.load(row_ptr + cols, mask=cols < vocab, other=-float("inf"))
    peak = tl.max(z, axis=0)
    lse = peak + tl.log(tl.sum(tl.exp(z - peak), axis=0))

    label = tl.load(labels_ptr + token)
    picked = tl.load(row_ptr + label)
    tl.store(loss_ptr + token, tl.where(label == ignore_index, 0.0, lse - picked))
    tl.store(lse_ptr + token, lse)


def run(logits, labels, ignore_index):
    tokens, vocab = logits.shape
    loss = torch.empty(tokens, dtype=torch.float32, device=logits.device)
    lse = torch.empty(tokens, dtype=torch.float32, device=logits.device)
    _xent_lse_kernel[(tokens,)](
        logits,
        labels,
        loss,
        lse,
        logits.stride(0),
        vocab,
        ignore_index,
        BLOCK=triton.next_power_of_2(vocab),
        num_warps=8,
    )
    return loss, lse
