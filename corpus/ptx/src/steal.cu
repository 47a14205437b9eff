// Doubles a tile, then takes over the tile of any block whose launch it can cancel. Block 64.
#include "ptx_ops.cuh"
#ifndef EXPECT_BYTES
#define EXPECT_BYTES 16
#endif
// The x coordinate of the cancelled block, or -1.
DEV int cancelled_block(u32 response) {
  int x;
  asm volatile("{\n\t.reg .b128 answer;\n\t.reg .pred p;\n\tld.shared.b128 answer, [%1];\n\tmov.s32 %0, -1;\n\t"
               "clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 p, answer;\n\t"
               "@p clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128 %0, answer;\n\t}"
               : "=&r"(x) : "r"(response) : "memory");
  return x;
}
KERNEL steal(float* x) {
  __shared__ uint4 response;
  __shared__ u64 answered;
  u32 t = threadIdx.x, phase = 0;
  if (t == 0) { mbar_init(saddr(&answered), 1); mbar_publish(); }
  for (int tile = blockIdx.x; tile >= 0; phase ^= 1) {
    __syncthreads();
    if (t == 0) {
      mbar_expect(saddr(&answered), EXPECT_BYTES);
      OP("clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [%0], [%1];",
         "r"(saddr(&response)), "r"(saddr(&answered)));
    }
    x[tile * 64 + t] *= 2;
#ifdef ONLY_ISSUER_WAITS
    if (t == 0)
#endif
    mbar_wait(saddr(&answered), phase);
    tile = cancelled_block(saddr(&response));
    fence_async();
  }
}
