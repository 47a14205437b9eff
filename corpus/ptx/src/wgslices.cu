// One warpgroup multiplies a swizzled 64x64 tile by its transpose, 16 columns at a time. It writes each slice while
// the wgmma of the one before still reads the same rows, so only exact footprints show it safe. Block 128.
#include "ptx_ops.cuh"
#ifndef SWIZZLE_MASK
#define SWIZZLE_MASK 7
#endif
KERNEL wgslices(const uint4* x, float* y) {
  __shared__ __align__(1024) uint4 tile[64 * 8];
  u32 t = threadIdx.x, row = t / 2;
  float acc[32] = {};
  pin(acc);
#pragma unroll
  for (u32 j = 0; j < 4; j++) {
    u32 chunk = j * 2 + t % 2;
    tile[row * 8 + (chunk ^ (row & SWIZZLE_MASK))] = x[row * 8 + chunk];
    fence_async();
    __syncthreads();
#ifndef NO_REGISTER_FENCE
    wg_fence();
#endif
    wg_mma_64x64(acc, wg_desc(saddr(tile) + j * 32), wg_desc(saddr(tile) + j * 32));
    wg_commit();
  }
#ifdef READ_IN_FLIGHT
  wg_wait<1>();
#else
  wg_wait<0>();
#endif
  pin(acc);
  for (int j = 0; j < 32; j++) y[j * 128 + t] = acc[j];
  wg_wait<0>();
}
