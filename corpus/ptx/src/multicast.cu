// Two blocks each load half of a 16x32 tile and multicast it to both. Block 128.
#include "ptx_ops.cuh"
#ifndef RECEIVERS
#define RECEIVERS 3
#endif
KERNEL __cluster_dims__(2, 1, 1) multicast(MAP x, float4* y, int tiles) {
  __shared__ __align__(1024) float4 s[128];
  __shared__ u64 full;
  u32 t = threadIdx.x, rank = cluster_rank();
  if (t == 0) { mbar_init(saddr(&full), 1); mbar_publish(); }
  cluster_sync();
#pragma unroll 1
  for (int i = 0; i < tiles; i++) {
    if (t == 0) {
      mbar_expect(saddr(&full), 2048);
      tma_load_multicast(saddr(&s[rank * 64]), x, i * 32, rank * 8, saddr(&full), RECEIVERS);
    }
    mbar_wait(saddr(&full), i & 1);
    y[(blockIdx.x * tiles + i) * 128 + t] = s[t];
    fence_async();
#ifdef RELEASE_LOCALLY
    __syncthreads();
#else
    cluster_sync();
#endif
  }
  cluster_sync();
}
