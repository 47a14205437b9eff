// The bit-reversal permutation of an FFT of 128 points, through shared memory padded against bank conflicts. Block 128.
#include "ptx_ops.cuh"
#ifndef BITS
#define BITS 7
#endif
DEV u32 padded(u32 i) { return i + i / 31; }
KERNEL bitreverse(const float* x, float* y) {
  __shared__ float s[132];
  u32 t = threadIdx.x;
  s[padded(__brev(t) >> (32 - BITS))] = x[t];
  __syncthreads();
  y[t] = s[padded(t)];
}
