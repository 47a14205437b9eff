// Stages n floats with cp.async, whose source size cuts off the ragged end, and counts the positive ones. Block 32.
#include "ptx_ops.cuh"
KERNEL zerofill(const float* x, u32* positive, int n) {
  __shared__ __align__(16) float s[128];
  int t = threadIdx.x, left = max(n - 4 * t, 0);
#ifdef WHOLE_VECTORS
  int bytes = left ? 16 : 0;
#else
  int bytes = 4 * min(left, 4);
#endif
  OP("cp.async.cg.shared.global [%0], [%1], 16, %2;",
     "r"(saddr(&s[4 * t])), "l"(__cvta_generic_to_global(left ? x + 4 * t : x)), "r"(bytes));
  OP("cp.async.wait_all;");
  __syncthreads();
  u32 count = 0;
  for (int j = 0; j < 4; j++) count += __syncthreads_count(s[32 * j + t] > 0);
  if (t == 0) *positive = count;
}
