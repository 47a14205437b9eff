// c = a b for a 16x32 tile: two warps share a through shared memory and store interleaved rows. Block 64.
#include <mma.h>
#include "ptx_ops.cuh"
#ifndef C_PITCH
#define C_PITCH 32
#endif
using namespace nvcuda::wmma;
KERNEL wmma_tile(const uint2* a, const half* b, float* c) {
  __shared__ __align__(32) uint2 staged[64];
  int warp = threadIdx.x / 32;
  staged[threadIdx.x] = a[threadIdx.x];
#ifdef WARP_BARRIER_ONLY
  __syncwarp();
#else
  __syncthreads();
#endif
  fragment<matrix_a, 16, 16, 16, half, row_major> left;
  fragment<matrix_b, 16, 16, 16, half, col_major> right;
  fragment<accumulator, 16, 16, 16, float> sum;
  fill_fragment(sum, 0);
  load_matrix_sync(left, (const half*)staged, 16);
  load_matrix_sync(right, b + warp * 256, 16);
  mma_sync(sum, left, right, sum);
  store_matrix_sync(c + warp * 16, sum, C_PITCH, mem_row_major);
}
