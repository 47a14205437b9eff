// c = a b^T, 64x64x32 tiles, three cp.async stages, XOR-swizzled shared memory, ldmatrix and mma.sync. Block 128.
#include "ptx_ops.cuh"
#ifndef IN_FLIGHT
#define IN_FLIGHT 1
#endif
DEV u32 chunk(int row, int c) { return row * 64 + ((c ^ ((row >> 1) & 3)) << 4); }
KERNEL hgemm(const u16* a, const u16* b, float* c, int n, int k) {
  __shared__ __align__(128) u8 stage[3][8192];
  int t = threadIdx.x, lane = t & 31, wm = (t >> 6) * 32, wn = ((t >> 5) & 1) * 32;
  int m0 = blockIdx.y * 64, n0 = blockIdx.x * 64, steps = k / 32;
  auto fetch = [&](int i) {
    if (i < steps) {
      u32 s = saddr(stage[i % 3]);
      for (int row = t >> 2, j = 0; j < 2; j++, row += 32) {
        cp_async16(s + chunk(row, t & 3), a + (m0 + row) * k + i * 32 + (t & 3) * 8);
        cp_async16(s + 4096 + chunk(row, t & 3), b + (n0 + row) * k + i * 32 + (t & 3) * 8);
      }
    }
    cp_commit();
  };
  float acc[2][4][4] = {};
  fetch(0);
  fetch(1);
#pragma unroll 1
  for (int i = 0; i < steps; i++) {
    cp_wait<IN_FLIGHT>();
    __syncthreads();
    fetch(i + 2);
    u32 s = saddr(stage[i % 3]);
#pragma unroll
    for (int h = 0; h < 2; h++) {
      u32 fa[2][4], fb[2][4];
      for (int j = 0; j < 2; j++) {
        ldmatrix4(fa[j], s + chunk(wm + j * 16 + (lane & 15), h * 2 + (lane >> 4)));
        ldmatrix4(fb[j], s + 4096 + chunk(wn + j * 16 + (lane & 15), h * 2 + (lane >> 4)));
      }
      for (int p = 0; p < 2; p++)
        for (int q = 0; q < 4; q++) mma_16816(acc[p][q], fa[p], fb[q / 2][q & 1], fb[q / 2][2 + (q & 1)]);
    }
  }
  for (int p = 0; p < 2; p++)
    for (int q = 0; q < 4; q++)
      for (int h = 0; h < 2; h++)
        *(float2*)&c[(m0 + wm + p * 16 + h * 8 + lane / 4) * n + n0 + wn + q * 8 + (lane & 3) * 2] =
            make_float2(acc[p][q][2 * h], acc[p][q][2 * h + 1]);
}
