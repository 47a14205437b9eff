// Subtracts the mean from each run of 256 values: tree reduction with a single-warp tail. Block 256.
#include "ptx_ops.cuh"
KERNEL center(const float* x, float* y) {
  __shared__ float part[256];
  int t = threadIdx.x, i = blockIdx.x * 256 + t;
  float v = x[i];
  part[t] = v;
  __syncthreads();
  for (int s = blockDim.x / 2; s >= 32; s /= 2) {
#ifdef BARRIER_IN_BRANCH
    if (t < s) { part[t] += part[t + s]; __syncthreads(); }
#else
    if (t < s) part[t] += part[t + s];
    __syncthreads();
#endif
  }
  if (t < 32) {
    for (int s = 16; s > 0; s /= 2) {
      if (t < s) part[t] += part[t + s];
#ifdef ASSUME_LOCKSTEP
      compiler_barrier();
#elif defined SHUFFLE_AS_BARRIER
      v = __shfl_sync(FULL_WARP, v, t);
      compiler_barrier();
#else
      if (s > 1) __syncwarp();
#endif
    }
  }
  __syncthreads();
  y[i] = v - part[0] * (1.0f / 256);
}
