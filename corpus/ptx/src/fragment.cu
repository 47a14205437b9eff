// One warp multiplies a 16x16 tile by its own first eight rows, with ldmatrix and mma.sync. Block 32.
#include "ptx_ops.cuh"
#ifndef PITCH
#define PITCH 12  // Words from one row to the next.
#endif
KERNEL fragment(const u32* x, float4* y, int rows) {
  __shared__ __align__(16) u32 tile[16 * PITCH];
  int lane = threadIdx.x;
  for (int i = lane; i < 128; i += 32) tile[i / 8 * PITCH + i % 8] = x[i];
  __syncwarp();
  u32 a[4];
  float d[4] = {};
  ldmatrix4(a, saddr(&tile[lane % 16 * PITCH + lane / 16 * 4]));
#ifdef MULTIPLY_IN_BRANCH
  if (lane / 4 < rows) mma_16816(d, a, a[0], a[2]);
#else
  mma_16816(d, a, a[0], a[2]);
#endif
  __syncthreads();
  if (lane / 4 < rows) y[lane] = make_float4(d[0], d[1], d[2], d[3]);
}
