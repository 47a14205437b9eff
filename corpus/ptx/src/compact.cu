// Drops every `period`th element. A ballot ranks the survivors within a warp, and a table ranks the warps. Block 64.
#include "ptx_ops.cuh"
KERNEL compact(const float* x, float* y, u32* negative, u32 period) {
  __shared__ u32 kept[2];
  u32 t = threadIdx.x, lane = t % 32;
  float v = x[t];
  bool keep = t % period != 0;
  u32 keepers = __ballot_sync(FULL_WARP, keep);
  if (lane == 0) kept[t / 32] = __popc(keepers);
#ifdef VOTE_IN_BRANCH
  if (keep && __any_sync(FULL_WARP, v < 0) && lane == 1) negative[t / 32] = 1;
#else
  if (__any_sync(FULL_WARP, keep && v < 0) && lane == 1) negative[t / 32] = 1;
#endif
  __syncthreads();
#ifdef RANK_FROM_ABOVE
  u32 rank = __popc(keepers >> lane);
#else
  u32 rank = __popc(keepers & ((1u << lane) - 1));
#endif
  if (keep) y[(t < 32 ? 0 : kept[0]) + rank] = v;
}
