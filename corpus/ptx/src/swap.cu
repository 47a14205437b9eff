// Two blocks swap values through cooperative groups. A relaxed barrier shows that the peer has started. Block 32.
#include <cooperative_groups.h>
#include "ptx_ops.cuh"
DEV void relaxed_cluster_sync() { OP("barrier.cluster.arrive.relaxed;"); OP("barrier.cluster.wait;"); }
KERNEL __cluster_dims__(2, 1, 1) swap(const float* x, float* y) {
  __shared__ float inbox[32];
  auto cluster = cooperative_groups::this_cluster();
  u32 t = threadIdx.x, i = blockIdx.x * 32 + t;
#ifndef NO_START_BARRIER
  relaxed_cluster_sync();
#endif
  cluster.map_shared_rank(inbox, cluster.block_rank() ^ 1)[t] = x[i];
#ifdef PUBLISH_RELAXED
  relaxed_cluster_sync();
#else
  cluster.sync();
#endif
  y[i] = inbox[t];
}
