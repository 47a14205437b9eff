// One mbarrier serves two stages with different counts, and is invalidated between them. Block 64.
#include "ptx_ops.cuh"
KERNEL reuse(const float* x, float* y) {
  __shared__ float s[64], head;
  __shared__ u64 ready;
  u32 t = threadIdx.x, barrier = saddr(&ready);
  if (t == 0) mbar_init(barrier, 64);
  __syncthreads();
  s[t] = x[t];
  mbar_arrive(barrier);
  mbar_wait(barrier, 0);
  float v = s[63 - t];
#ifndef NO_BARRIER_BEFORE_INVALIDATE
  __syncthreads();
#endif
  if (t == 0) {
#ifndef NO_INVALIDATE
    mbar_inval(barrier);
#endif
#ifndef NO_SECOND_INIT
    mbar_init(barrier, 1);
#endif
  }
  __syncthreads();
  if (t == 63) { head = v; mbar_arrive(barrier); }
  mbar_wait(barrier, 0);
  y[t] = v - head;
}
