// Sums runs of `length` lanes: match finds a lane's peers, redux adds them up and the lowest stores. Block 32.
#include "ptx_ops.cuh"
KERNEL segments(const u32* x, u32* y, u32 length) {
  u32 lane = threadIdx.x, key = lane / length;
  u32 peers = __match_any_sync(FULL_WARP, key);
  u32 sum = __reduce_add_sync(peers, x[lane]);
#ifdef EVERY_PEER_ADDS
  y[key] += sum;
#else
  if (lane == __ffs(peers) - 1) y[key] += sum;
#endif
}
