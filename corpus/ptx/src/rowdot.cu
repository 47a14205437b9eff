// y = a x, one warp per row, butterfly shuffles. Block 128.
#include "ptx_ops.cuh"
KERNEL rowdot(const float* a, const float* x, float* y, int cols) {
  int lane = threadIdx.x & 31, row = blockIdx.x * 4 + threadIdx.x / 32;
  float acc = 0;
  for (int c = lane; c < cols; c += 32) acc += a[row * cols + c] * x[c];
  for (int s = 16; s > 0; s /= 2) acc += __shfl_xor_sync(0xffffffff, acc, s);
  if (lane == 0) y[row] = acc;
}
