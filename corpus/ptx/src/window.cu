// Weighs a window that each thread keeps in local memory by taps in constant memory. Block 64.
#include "ptx_ops.cuh"
#ifndef WINDOW
#define WINDOW 8
#endif
#ifndef TAPS
#define TAPS 8
#endif
__constant__ float taps[TAPS];
KERNEL window(const float* x, float* y, int width) {
  float recent[WINDOW], sum = 0;
  int t = threadIdx.x;
#pragma unroll 1
  for (int j = 0; j < width; j++) recent[j] = x[t + j];
#pragma unroll 1
  for (int j = 0; j < width; j++) sum += taps[j] * recent[(t + j) % width];
  y[t] = sum;
}
