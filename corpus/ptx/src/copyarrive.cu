// Reverses 64 vectors. An mbarrier, not a group wait, tells when every thread's cp.async has landed. Block 64.
#include "ptx_ops.cuh"
KERNEL copyarrive(const float4* x, float4* y) {
  __shared__ float4 s[64];
  __shared__ u64 landed;
  u32 t = threadIdx.x, barrier = saddr(&landed);
  if (t == 0) mbar_init(barrier, 64);
  __syncthreads();
  cp_async16(saddr(&s[t]), x + t);
#if defined ARRIVE_AT_ISSUE
  mbar_arrive(barrier);
#elif defined INCREMENT
  OP("cp.async.mbarrier.arrive.shared::cta.b64 [%0];", "r"(barrier));
#ifndef NO_OWN_ARRIVAL
  mbar_arrive(barrier);
#endif
#else
  OP("cp.async.mbarrier.arrive.noinc.shared::cta.b64 [%0];", "r"(barrier));
#endif
  mbar_wait(barrier, 0);
  y[t] = s[63 - t];
}
