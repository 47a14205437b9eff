// Moves 1 KiB a block through shared memory with bulk copies, which one elected lane issues. Block 64.
#include "ptx_ops.cuh"
#ifndef STORE_BYTES
#define STORE_BYTES 1024
#endif
KERNEL bulkcopy(const u8* x, u8* y) {
  __shared__ __align__(128) u8 s[2048];
  __shared__ u64 full;
  if (threadIdx.x == 0) { mbar_init(saddr(&full), 1); mbar_publish(); }
  __syncthreads();
#ifndef ELECT_IN_EVERY_WARP
  if (threadIdx.x >= 32) return;
#endif
  if (!elect()) return;
  mbar_expect(saddr(&full), 1024);
  bulk_load(saddr(s), x + blockIdx.x * 1024, 1024, saddr(&full));
  mbar_wait(saddr(&full), 0);
  OP("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2;",
     "l"(__cvta_generic_to_global(y + blockIdx.x * 1024)), "r"(saddr(s)), "n"(STORE_BYTES));
  bulk_commit();
  bulk_wait_read<0>();
}
