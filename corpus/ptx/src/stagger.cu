// The second warpgroup starts once the first has issued its loads. The barrier only paces work. Block 256.
#define POLL_IN_CXX
#include "ptx_ops.cuh"
#ifndef ARRIVALS
#define ARRIVALS 128
#endif
KERNEL stagger(const float* x, float* y) {
  __shared__ u64 turn;
  int t = threadIdx.x, i = blockIdx.x * 256 + t;
  if (t == 0) mbar_init(saddr(&turn), ARRIVALS);
  __syncthreads();
  if (t >= 128) mbar_wait(saddr(&turn), 0);
  float v = x[i];
  if (t < 128) mbar_arrive(saddr(&turn));
  y[i] = v * v;
}
