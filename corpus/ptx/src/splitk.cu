// Every block adds its partial 8x32 tile to one output tile with a TMA reduction. Block 64.
#include "ptx_ops.cuh"
KERNEL splitk(const float4* partial, MAP total) {
  __shared__ __align__(128) float4 s[64];
  u32 t = threadIdx.x;
  s[t] = partial[blockIdx.x * 64 + t];
  fence_async();
  __syncthreads();
  if (t != 0) return;
#ifdef FIRST_BLOCK_STORES
  if (blockIdx.x == 0) tma_store(total, 0, 0, saddr(s));
  else
#endif
  OP("cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group [%0, {%1, %1}], [%2];",
     "l"(&total), "r"(0), "r"(saddr(s)));
  bulk_commit();
  bulk_wait<0>();
}
