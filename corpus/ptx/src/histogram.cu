// Byte histogram: shared atomics at data-dependent addresses, then one global atomic per bin. Block 256.
#include "ptx_ops.cuh"
#ifndef BINS
#define BINS 256
#endif
KERNEL histogram(const u8* x, u32* total, int n) {
  __shared__ u32 bins[BINS];
  int t = threadIdx.x;
  if (t < BINS) bins[t] = 0;
  __syncthreads();
#pragma unroll 1
  for (int i = blockIdx.x * 256 + t; i < n; i += gridDim.x * 256) atomicAdd(&bins[x[i]], 1u);
  __syncthreads();
#ifdef BLOCK_SCOPE_FLUSH
  if (t < BINS) atomicAdd_block(&total[t], bins[t]);
#else
  if (t < BINS) atomicAdd(&total[t], bins[t]);
#endif
}
