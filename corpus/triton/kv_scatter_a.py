"""Write new keys and values into a head-major paged cache.  Slot -1 marks a padding token."""

import triton
import triton.language as tl


@triton.jit
def _store_kv_kernel(
    key_ptr,
    value_ptr,
    kc_ptr,
    vc_ptr,
    slots_ptr,
    stride_t,
    stride_h,
    stride_cp,
    stride_ch,
    stride_cs,
    head_dim,
    PAGE: tl.constexpr,
    BD: tl.constexpr,
):
    token = tl.program_id(0)
    head = tl.program_id(1)
    slot = tl.load(slots_ptr + token)
    if slot < 0:
        return
    dims = tl.arange(0, BD)
    mask = dims < head_dim
    src = token * stride_t + head * stride_h + dims
    dst = (slot // PAGE) * stride_cp + head * stride_ch + (slot % PAGE) * stride_cs + dims
    tl.store(kc_ptr + dst, tl.load(key_ptr + src, mask=mask), mask=mask)
    tl.store(vc_ptr + dst, tl.load(value_ptr + src, mask=mask), mask=mask)


def run(key, value, k_cache, v_cache, slots):
    tokens, heads, head_dim = key.shape
    _store_kv_kernel[(tokens, heads)](
        key,
        value,
        k_cache,
        v_cache,
        slots,
        key.stride(0),
        key.stride(1),
        k_cache.stride(0),
        k_cache.stride(1),
        k_cache.stride(2),
        head_dim,
        PAGE=k_cache.shape[2],
        BD=triton.next_power_of_2(head_dim),
    )
    return k_cache, v_cache
