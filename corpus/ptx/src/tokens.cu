// Rotates values round the block with libcu++'s barrier, which waits on tokens and not on parities. Block 64.
#include <cuda/barrier>
#include "ptx_ops.cuh"
KERNEL tokens(const float* x, float* y, int steps) {
  __shared__ float s[64];
#pragma nv_diag_suppress static_var_with_dynamic_init
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  u32 t = threadIdx.x;
  if (t == 0) init(&barrier, 64);
  __syncthreads();
  float v = x[t];
#pragma unroll 1
  for (int i = 0; i < steps; i++) {
    s[t] = v;
    auto token = barrier.arrive();
#ifdef READ_BEFORE_WAIT
    v += s[(t + 1) % 64];
    barrier.wait(cuda::std::move(token));
#else
    barrier.wait(cuda::std::move(token));
    v += s[(t + 1) % 64];
#endif
    barrier.arrive_and_wait();
  }
  y[t] = v;
}
