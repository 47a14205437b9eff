// y += a x over n elements, one thread each.
#include "ptx_ops.cuh"
KERNEL axpy(const float* x, float* y, float a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef INCLUSIVE_GUARD
  if (i <= n) y[i] += a * x[i];
#else
  if (i < n) y[i] += a * x[i];
#endif
}
