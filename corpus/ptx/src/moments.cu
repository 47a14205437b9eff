// Standardises 64 values. A function that is not inlined sums over the block through a generic pointer. Block 64.
#include "ptx_ops.cuh"
struct Total { float sum; int count; };
__device__ __noinline__ Total block_total(float v, float* scratch) {
  for (int s = 16; s > 0; s /= 2) v += __shfl_xor_sync(FULL_WARP, v, s);
  if (threadIdx.x % 32 == 0) scratch[threadIdx.x / 32] = v;
  __syncthreads();
  Total total = {scratch[0] + scratch[1], (int)blockDim.x};
#ifndef NO_TRAILING_BARRIER
  __syncthreads();
#endif
  return total;
}
KERNEL moments(const float* x, float* y) {
  __shared__ float scratch[2];
  float v = x[threadIdx.x];
  Total first = block_total(v, scratch);
  v -= first.sum / first.count;
  Total second = block_total(v * v, scratch);
  y[threadIdx.x] = v * rsqrtf(second.sum / second.count);
}
