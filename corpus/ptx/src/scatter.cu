// total[index[i]] += x[i], skipping indices that are out of range. Block 64.
#include "ptx_ops.cuh"
KERNEL scatter(const float* x, const u32* index, float* total, u32 size) {
  u32 i = blockIdx.x * 64 + threadIdx.x, j = index[i];
#ifdef PLAIN_ADD
  if (j < size) total[j] += x[i];
#else
  if (j < size) atomicAdd(&total[j], x[i]);
#endif
}
