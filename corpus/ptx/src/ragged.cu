// Sums 48 values in a block of 48, whose second warp has only 16 lanes.
#include "ptx_ops.cuh"
#ifndef TAIL_MASK
#define TAIL_MASK 0xffff
#endif
#ifndef BARRIER_COUNT
#define BARRIER_COUNT 64  // A barrier counts a partial warp as a whole one.
#endif
KERNEL ragged(const float* x, float* y) {
  __shared__ float partial[3];
  u32 t = threadIdx.x, mask = t < 32 ? FULL_WARP : TAIL_MASK;
  float v = x[t];
  for (int s = 8; s > 0; s /= 2) v += __shfl_down_sync(mask, v, s, 16);
  if (t % 16 == 0) partial[t / 16] = v;
  bar_sync(1, BARRIER_COUNT);
  if (t == 0) *y = partial[0] + partial[1] + partial[2];
}
