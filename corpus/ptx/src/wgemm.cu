// c = a b^T, 128x64x64 tiles. Two consumer warpgroups keep one wgmma group in flight;
// the third warpgroup issues TMA into three stages. Block 384.
#include "ptx_ops.cuh"
#ifndef IN_FLIGHT
#define IN_FLIGHT 1
#endif
extern __shared__ __align__(1024) u8 smem[];
constexpr u32 STAGES = 3, A_BYTES = 16384, STAGE = A_BYTES + 8192;
KERNEL __launch_bounds__(384, 1) wgemm(MAP a, MAP b, float* c, int n, int k) {
  u32 base = saddr(smem), full = base + STAGES * STAGE, empty = full + 8 * STAGES;
  int t = threadIdx.x, group = t >> 7, steps = k / 64;
  if (t == 0) {
    for (int s = 0; s < STAGES; s++) { mbar_init(full + 8 * s, 1); mbar_init(empty + 8 * s, 8); }
    mbar_publish();
  }
  __syncthreads();
  if (group == 2) {
    OP("setmaxnreg.dec.sync.aligned.u32 40;");
    if (t < 288 && elect()) {
#pragma unroll 1
      for (u32 i = 0; i < steps; i++) {
        u32 s = i % STAGES;
        mbar_wait(empty + 8 * s, ((i / STAGES) & 1) ^ 1);
        mbar_expect(full + 8 * s, STAGE);
        tma_load(base + s * STAGE, a, i * 64, blockIdx.y * 128, full + 8 * s);
        tma_load(base + s * STAGE + A_BYTES, b, i * 64, blockIdx.x * 64, full + 8 * s);
      }
    }
  } else {
    float acc[32] = {};
    pin(acc);
#pragma unroll 1
    for (u32 i = 0; i < steps; i++) {
      u32 s = i % STAGES;
      mbar_wait(full + 8 * s, (i / STAGES) & 1);
      __syncwarp();
      wg_fence();
      for (int j = 0; j < 4; j++)
        wg_mma_64x64(acc, wg_desc(base + s * STAGE + group * 8192 + j * 32),
                     wg_desc(base + s * STAGE + A_BYTES + j * 32));
      wg_commit();
      wg_wait<IN_FLIGHT>();
      __syncwarp();
      if (i > 0 && (t & 31) == 0) mbar_arrive(empty + 8 * ((i - 1) % STAGES));
    }
    __syncwarp();
    wg_wait<0>();
    pin(acc);
    int row = blockIdx.y * 128 + (t >> 5) * 16 + (t & 31) / 4, col = blockIdx.x * 64 + (t & 3) * 2;
    for (int j = 0; j < 16; j++)
      *(float2*)&c[(row + (j & 1) * 8) * n + col + (j >> 1) * 8] = make_float2(acc[2 * j], acc[2 * j + 1]);
  }
}
