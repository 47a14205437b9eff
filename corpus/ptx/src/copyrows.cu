// Packs rows that lie `pitch` floats apart, 16 bytes at a time. Rows hold 128 floats. Block 32, one block a row.
#include "ptx_ops.cuh"
KERNEL copyrows(const float* x, float4* y, int pitch) {
  y[blockIdx.x * 32 + threadIdx.x] = ((const float4*)(x + blockIdx.x * pitch))[threadIdx.x];
}
