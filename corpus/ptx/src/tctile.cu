// One 128x64x64 tcgen05 tile per block; threads write the swizzled operands themselves. Block 128.
#include "ptx_ops.cuh"
#ifndef COLUMNS
#define COLUMNS 64
#endif
#ifndef QUARTER
#define QUARTER warp
#endif
KERNEL tctile(const uint4* a, const uint4* b, float* c) {
  __shared__ __align__(1024) uint4 sa[128 * 8], sb[64 * 8];
  __shared__ u64 done;
  __shared__ u32 slot;
  int t = threadIdx.x, warp = t >> 5;
  if (warp == 0) tc_alloc(saddr(&slot), COLUMNS);
  if (t == 32) { mbar_init(saddr(&done), 1); mbar_publish(); }
  for (int j = 0; j < 8; j++) {
    int row = j * 16 + (t >> 3), at = row * 8 + ((t & 7) ^ (row & 7));
    sa[at] = a[blockIdx.x * 1024 + j * 128 + t];
    if (j < 4) sb[at] = b[j * 128 + t];
  }
#ifndef NO_OPERAND_FENCE
  fence_async();
#endif
  tc_syncthreads();
  u32 acc = slot;
  if (t == 0) {
    for (int j = 0; j < 4; j++)
      tc_mma(acc, tc_desc(saddr(sa) + j * 32), tc_desc(saddr(sb) + j * 32), tc_shape(128, 64), j);
    tc_commit(saddr(&done));
  }
  mbar_wait(saddr(&done), 0);
  __syncwarp();
  tc_after_sync();
  for (int h = 0; h < 2; h++) {
    u32 v[32];
    tc_ld32(v, acc + (QUARTER << 21) + h * 32);
    tc_wait_ld();
    store32(c + (blockIdx.x * 128 + t) * 64 + h * 32, v);
  }
#ifndef NO_BARRIER_BEFORE_FREE
  tc_syncthreads();
#endif
#ifndef NO_FREE
  if (warp == 0) tc_dealloc(acc, COLUMNS);
#endif
}
