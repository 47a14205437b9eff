// Each block of a pair writes into the other's shared memory, then arrives on the other's mbarrier. Block 32.
#define CLUSTER_SCOPE
#include "ptx_ops.cuh"
#ifndef ORDER
#define ORDER release
#endif
#ifndef SCOPE
#define SCOPE cluster
#endif
#define SPELL(...) #__VA_ARGS__
#define TEXT(...) SPELL(__VA_ARGS__)
KERNEL __cluster_dims__(2, 1, 1) mailbox(const float* x, float* y) {
  __shared__ float inbox[32];
  __shared__ u64 delivered;
  u32 t = threadIdx.x, i = blockIdx.x * 32 + t, peer = cluster_rank() ^ 1;
  if (t == 0) { mbar_init(saddr(&delivered), 32); mbar_publish(); }
#ifdef NO_START_BARRIER
  __syncthreads();
#else
  cluster_sync();
#endif
  st_cluster(in_cta(saddr(&inbox[t]), peer), x[i]);
#ifdef FENCE
  OP("fence.acq_rel.cluster;");
#endif
  OP("mbarrier.arrive." TEXT(ORDER) "." TEXT(SCOPE) ".shared::cluster.b64 _, [%0];",
     "r"(in_cta(saddr(&delivered), peer)));
  mbar_wait(saddr(&delivered), 0);
  y[i] = inbox[31 - t];
  cluster_sync();
}
