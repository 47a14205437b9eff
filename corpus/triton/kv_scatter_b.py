"""Write latent KV rows into a flat pool.  Slot -1 marks a padding token."""

import triton
import triton.language as tl


@triton.jit
def _store_latent_kernel(kv_ptr, pool_ptr, slots_ptr, pool_rows, width, BLOCK: tl.constexpr):
    token = tl.program_id(0)
    cols = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    mask = cols < width
    slot = tl.load(slots_ptr + token)
    target = tl.where(slot >= 0, slot, pool_rows - 1).to(tl.int64)
    row = tl.load(kv_ptr + token * width + cols, mask=mask)
    tl.store(pool_ptr + target * width + cols, row, mask=mask)


def run(kv, pool, slots):
    tokens, width = kv.shape
    grid = (tokens, triton.cdiv(width, 256))
    _store_latent_kernel[grid](kv, pool, slots, pool.shape[0], width, BLOCK=256)
    return pool
