// c = a b^T with a 256x128x64 tile shared by a pair of blocks (cta_group::2), two stages.
// Warps 0-3 write back, warp 4 loads, warp 5 of the leader multiplies. Block 192.
#define CTA_PAIR
#define CLUSTER_SCOPE
#include "ptx_ops.cuh"
#ifndef RELEASE_MASK
#define RELEASE_MASK 3
#endif
extern __shared__ __align__(1024) u8 smem[];
constexpr u32 A_BYTES = 16384, STAGE = A_BYTES + 8192;
KERNEL __cluster_dims__(2, 1, 1) tcpair(MAP a, MAP b, float* c, int n, int k) {
  u32 base = saddr(smem), full = base + 2 * STAGE, empty = full + 16, done = full + 32;
  u32* slot = (u32*)(smem + 2 * STAGE + 40);
  u32 t = threadIdx.x, warp = t >> 5, rank = cluster_rank(), steps = k / 64;
  if (t == 0) {
    for (int s = 0; s < 5; s++) mbar_init(full + 8 * s, 1);
    mbar_publish();
  }
  cluster_sync();
  if (warp == 5) tc_alloc(saddr(slot), 512);
  tc_before_sync();
  cluster_sync();
  tc_after_sync();
  u32 tmem = *slot;
  if (t == 128) {
#pragma unroll 1
    for (u32 i = 0; i < steps + 2; i++) {
      u32 s = i & 1, leader_full = in_cta(full + 8 * s, 0);
      mbar_wait(empty + 8 * s, ((i >> 1) & 1) ^ 1);
      if (i >= steps) continue;
      if (rank == 0) mbar_expect(full + 8 * s, 2 * STAGE);
      tma_load_pair(base + s * STAGE, a, i * 64, blockIdx.x * 128, leader_full);
      tma_load_pair(base + s * STAGE + A_BYTES, b, i * 64, blockIdx.y * 128 + rank * 64, leader_full);
    }
  } else if (t == 160 && rank == 0) {
#pragma unroll 1
    for (u32 i = 0; i < steps; i++) {
      u32 s = i & 1, at = base + s * STAGE;
      mbar_wait(full + 8 * s, (i >> 1) & 1);
      tc_after_sync();
      for (u32 h = 0; h < 4; h++)
        tc_mma(tmem, tc_desc(at + h * 32), tc_desc(at + A_BYTES + h * 32), tc_shape(256, 128), i | h);
      tc_commit_multicast(empty + 8 * s, RELEASE_MASK);
    }
    tc_commit_multicast(done, 3);
  } else if (warp < 4) {
    mbar_wait(done, 0);
    __syncwarp();
    tc_after_sync();
    for (u32 h = 0; h < 4; h++) {
      u32 v[32];
      tc_ld32(v, tmem + (warp << 21) + h * 32);
      tc_wait_ld();
      store32(c + (blockIdx.x * 128 + t) * n + blockIdx.y * 128 + h * 32, v);
    }
  }
  __syncwarp();
  tc_before_sync();
  cluster_sync();
  tc_after_sync();
  if (warp == 5) tc_dealloc(tmem, 512);
}
