// y[i] = table[index[i]], or 0 where the index is out of range. Block 64.
#include "ptx_ops.cuh"
KERNEL gather(const float* table, const int* index, float* y, int size) {
  int i = blockIdx.x * 64 + threadIdx.x, j = index[i];
#ifdef NO_LOWER_GUARD
  y[i] = j < size ? table[j] : 0;
#else
  y[i] = j >= 0 && j < size ? table[j] : 0;
#endif
}
