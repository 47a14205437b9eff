// Each block of a pair sends the other 32 words with st.async, which counts its bytes on an mbarrier. Block 32.
#define CLUSTER_SCOPE
#include "ptx_ops.cuh"
#ifndef EXPECT_BYTES
#define EXPECT_BYTES 128
#endif
KERNEL __cluster_dims__(2, 1, 1) storeasync(const u32* x, u32* y) {
  __shared__ u32 inbox[32];
  __shared__ u64 delivered;
  u32 t = threadIdx.x, i = blockIdx.x * 32 + t, peer = cluster_rank() ^ 1;
  if (t == 0) { mbar_init(saddr(&delivered), 1); mbar_publish(); mbar_expect(saddr(&delivered), EXPECT_BYTES); }
  cluster_sync();
  OP("st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [%0], %1, [%2];",
     "r"(in_cta(saddr(&inbox[t]), peer)), "r"(x[i]), "r"(in_cta(saddr(&delivered), peer)));
  mbar_wait(saddr(&delivered), 0);
  y[i] = inbox[31 - t];
  cluster_sync();
}
