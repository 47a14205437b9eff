// y = 2 x in 32x32 f32 tiles: 128-byte-swizzled TMA load, unswizzled double-buffered TMA store. Block 128.
#include "ptx_ops.cuh"
#ifndef STORES_IN_FLIGHT
#define STORES_IN_FLIGHT 1
#endif
KERNEL tmascale(MAP x, MAP y, int tiles) {
  __shared__ __align__(1024) float4 in[256], out[2][256];
  __shared__ u64 full;
  int t = threadIdx.x;
  if (t == 0) { mbar_init(saddr(&full), 1); mbar_publish(); }
  __syncthreads();
#pragma unroll 1
  for (int i = 0; i < tiles; i++) {
    if (t == 0) {
      mbar_expect(saddr(&full), 4096);
      tma_load(saddr(in), x, i * 32, blockIdx.x * 32, saddr(&full));
    }
    mbar_wait(saddr(&full), i & 1);
    float4 v[2];
    for (int j = 0; j < 2; j++) {
      int row = j * 16 + (t >> 3);
      v[j] = in[row * 8 + ((t & 7) ^ (row & 7))];
    }
    fence_async();
    if (t == 0) bulk_wait_read<STORES_IN_FLIGHT>();
    __syncthreads();
    for (int j = 0; j < 2; j++)
      out[i & 1][j * 128 + t] = make_float4(2 * v[j].x, 2 * v[j].y, 2 * v[j].z, 2 * v[j].w);
#ifndef NO_STORE_FENCE
    fence_async();
#endif
    __syncthreads();
    if (t == 0) { tma_store(y, i * 32, blockIdx.x * 32, saddr(out[i & 1])); bulk_commit(); }
  }
#ifndef NO_FINAL_WAIT
  if (t == 0) bulk_wait<0>();
#endif
}
