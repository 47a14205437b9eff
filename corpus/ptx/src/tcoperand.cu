// A 128x32x64 tcgen05 tile whose A lies in tensor memory, put there by tcgen05.cp or by tcgen05.st. Block 128.
#include "ptx_ops.cuh"
KERNEL tcoperand(const uint4* a, const uint4* b, float* c) {
  __shared__ __align__(1024) uint4 sb[32 * 8];
  __shared__ u64 done;
  __shared__ u32 slot;
  u32 t = threadIdx.x, warp = t >> 5, v[32];
  if (warp == 0) tc_alloc(saddr(&slot), 64);
  if (t == 32) { mbar_init(saddr(&done), 1); mbar_publish(); }
  for (u32 i = t; i < 256; i += 128) sb[i ^ (i >> 3 & 7)] = b[i];
#ifdef COPY
  __shared__ __align__(1024) uint4 sa[128 * 8];
  for (u32 i = t; i < 1024; i += 128) sa[i ^ (i >> 3 & 7)] = a[i];
#endif
  fence_async();
  tc_syncthreads();
  u32 acc = slot, operand = acc + 32;
#ifdef COPY
  if (t == 0)
    for (u32 j = 0; j < 4; j++)
      OP("tcgen05.cp.cta_group::1.128x256b [%0], %1;", "r"(operand + j * 8), "l"(tc_desc(saddr(sa) + j * 32)));
#ifdef REUSE_SOURCE
  tc_syncthreads();
  sa[t] = b[t];
#endif
#else
  for (u32 j = 0; j < 8; j++) *(uint4*)&v[4 * j] = a[t * 8 + j];
  tc_st32(operand + (warp << 21), v);
#ifndef NO_STORE_WAIT
  tc_wait_st();
#endif
  tc_syncthreads();
#endif
  if (t == 0) {
    for (u32 j = 0; j < 4; j++) tc_mma_tmem_a(acc, operand + j * 8, tc_desc(saddr(sb) + j * 32), tc_shape(128, 32), j);
    tc_commit(saddr(&done));
  }
#ifndef NO_COMMIT_WAIT
  mbar_wait(saddr(&done), 0);
#endif
  __syncwarp();
  tc_after_sync();
  tc_ld32(v, acc + (warp << 21));
  tc_wait_ld();
  store32(c + t * 32, v);
  mbar_wait(saddr(&done), 0);
  tc_wait_st();
  tc_syncthreads();
  if (warp == 0) tc_dealloc(acc, 64);
}
