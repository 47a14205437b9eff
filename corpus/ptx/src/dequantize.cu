// Expands two 4-bit codes a byte through a codebook in constant memory. Block 64.
#include "ptx_ops.cuh"
__constant__ float codebook[16];
KERNEL dequantize(const u8* codes, float2* y) {
  u32 code = codes[threadIdx.x];
#ifdef UNMASKED_CODE
  y[threadIdx.x] = make_float2(codebook[code], codebook[code >> 4]);
#else
  y[threadIdx.x] = make_float2(codebook[code & 15], codebook[code >> 4]);
#endif
}
