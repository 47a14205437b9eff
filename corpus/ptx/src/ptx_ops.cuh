// Thin wrappers, one per PTX instruction. Shared-memory addresses are 32-bit window offsets.
#pragma once
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned u32;
typedef unsigned long long u64;
#define DEV __device__ __forceinline__
#define KERNEL extern "C" __global__ void
#define MAP const __grid_constant__ TensorMap
#define OP(text, ...) asm volatile(text :: __VA_ARGS__ : "memory")
struct alignas(64) TensorMap { u64 opaque[16]; };

constexpr u32 FULL_WARP = 0xffffffff;

DEV u32 saddr(const void* p) { return (u32)__cvta_generic_to_shared(p); }
DEV void compiler_barrier() { OP(""); }
DEV void bar_sync(u32 id, u32 n) { OP("bar.sync %0, %1;", "r"(id), "r"(n)); }
DEV void bar_arrive(u32 id, u32 n) { OP("bar.arrive %0, %1;", "r"(id), "r"(n)); }

DEV void cp_async16(u32 dst, const void* src) {
  OP("cp.async.cg.shared.global [%0], [%1], 16;", "r"(dst), "l"(__cvta_generic_to_global(src)));
}
DEV void cp_commit() { OP("cp.async.commit_group;"); }
template <int N> DEV void cp_wait() { OP("cp.async.wait_group %0;", "n"(N)); }
DEV void ldmatrix4(u32 (&r)[4], u32 a) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
               : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]) : "r"(a) : "memory");
}
DEV void mma_16816(float (&d)[4], const u32 (&a)[4], u32 b0, u32 b1) {
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
               "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
               : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
               : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
}

#if __CUDA_ARCH__ >= 900
DEV void fence_async() { OP("fence.proxy.async.shared::cta;"); }
DEV void mbar_init(u32 b, u32 n) { OP("mbarrier.init.shared::cta.b64 [%0], %1;", "r"(b), "r"(n)); }
DEV void mbar_publish() { OP("fence.mbarrier_init.release.cluster;"); fence_async(); }
DEV void mbar_inval(u32 b) { OP("mbarrier.inval.shared::cta.b64 [%0];", "r"(b)); }
DEV void mbar_arrive(u32 b) { OP("mbarrier.arrive.shared::cta.b64 _, [%0];", "r"(b)); }
DEV void mbar_expect(u32 b, u32 bytes) {
  OP("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;", "r"(b), "r"(bytes));
}
#ifdef CLUSTER_SCOPE
#define TRY_WAIT "mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64"
#else
#define TRY_WAIT "mbarrier.try_wait.parity.shared::cta.b64"
#endif
// Both spellings of the polling loop occur in real code.
DEV void mbar_wait(u32 b, u32 parity) {
#ifdef POLL_IN_CXX
  u32 done;
  do {
    asm volatile("{\n\t.reg .pred p;\n\t" TRY_WAIT " p, [%1], %2;\n\tselp.u32 %0, 1, 0, p;\n\t}"
                 : "=r"(done) : "r"(b), "r"(parity) : "memory");
  } while (!done);
#else
  OP("{\n\t.reg .pred p;\nAGAIN:\n\t" TRY_WAIT " p, [%0], %1;\n\t@!p bra AGAIN;\n\t}", "r"(b), "r"(parity));
#endif
}
DEV bool elect() {
  u32 r;
  asm volatile("{\n\t.reg .pred chosen;\n\telect.sync _|chosen, 0xffffffff;\n\tselp.u32 %0, 1, 0, chosen;\n\t}"
               : "=r"(r));
  return r;
}
DEV void bulk_load(u32 dst, const void* src, u32 bytes, u32 b) {
  OP("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];",
     "r"(dst), "l"(__cvta_generic_to_global(src)), "r"(bytes), "r"(b));
}
DEV void tma_load(u32 dst, const TensorMap& m, int col, int row, u32 b) {
  OP("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];",
     "r"(dst), "l"(&m), "r"(col), "r"(row), "r"(b));
}
DEV void tma_load_multicast(u32 dst, const TensorMap& m, int col, int row, u32 b, u16 mask) {
  OP("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster "
     "[%0], [%1, {%2, %3}], [%4], %5;", "r"(dst), "l"(&m), "r"(col), "r"(row), "r"(b), "h"(mask));
}
DEV void tma_store(const TensorMap& m, int col, int row, u32 src) {
  OP("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3];",
     "l"(&m), "r"(col), "r"(row), "r"(src));
}
DEV void bulk_commit() { OP("cp.async.bulk.commit_group;"); }
template <int N> DEV void bulk_wait_read() { OP("cp.async.bulk.wait_group.read %0;", "n"(N)); }
template <int N> DEV void bulk_wait() { OP("cp.async.bulk.wait_group %0;", "n"(N)); }
DEV u32 cluster_rank() { u32 r; asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(r)); return r; }
DEV u32 in_cta(u32 a, u32 rank) {
  u32 r;
  asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(rank));
  return r;
}
DEV void cluster_sync() { OP("barrier.cluster.arrive.release;"); OP("barrier.cluster.wait.acquire;"); }
DEV float ld_cluster(u32 a) {
  float v;
  asm volatile("ld.shared::cluster.f32 %0, [%1];" : "=f"(v) : "r"(a) : "memory");
  return v;
}
DEV void st_cluster(u32 a, float v) { OP("st.shared::cluster.f32 [%0], %1;", "r"(a), "f"(v)); }
#endif

#define EACH8(c, v, o) \
  c(v[o]), c(v[o + 1]), c(v[o + 2]), c(v[o + 3]), c(v[o + 4]), c(v[o + 5]), c(v[o + 6]), c(v[o + 7])
#define EACH32(c, v) EACH8(c, v, 0), EACH8(c, v, 8), EACH8(c, v, 16), EACH8(c, v, 24)
#define REGS32 "{%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15," \
               "%16,%17,%18,%19,%20,%21,%22,%23,%24,%25,%26,%27,%28,%29,%30,%31}"

#if __CUDA_ARCH__ == 900
// K-major operand, 128-byte rows, 128-byte swizzle, 1024 bytes per group of eight rows.
DEV u64 wg_desc(u32 a) { return ((a & 0x3ffff) >> 4) | (1ull << 16) | (64ull << 32) | (1ull << 62); }
DEV void wg_fence() { OP("wgmma.fence.sync.aligned;"); }
DEV void wg_commit() { OP("wgmma.commit_group.sync.aligned;"); }
template <int N> DEV void wg_wait() { OP("wgmma.wait_group.sync.aligned %0;", "n"(N)); }
DEV void wg_mma_64x64(float (&d)[32], u64 a, u64 b) {
  asm volatile("wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 " REGS32 ", %32, %33, 1, 1, 1, 0, 0;"
               : EACH32("+f", d) : "l"(a), "l"(b) : "memory");
}
DEV void pin(float (&d)[32]) { asm volatile("" : EACH32("+f", d) :: "memory"); }
#endif

#if __CUDA_ARCH__ >= 1000
#ifdef CTA_PAIR
#define GROUP ".cta_group::2"
#else
#define GROUP ".cta_group::1"
#endif
// K-major operand, 128-byte rows, 128-byte swizzle, 1024 bytes per group of eight rows.
DEV u64 tc_desc(u32 a) { return ((a & 0x3ffff) >> 4) | (1ull << 16) | (64ull << 32) | (1ull << 46) | (2ull << 61); }
// f16 operands, f32 accumulator.
DEV constexpr u32 tc_shape(u32 m, u32 n) { return (1u << 4) | ((n >> 3) << 17) | ((m >> 4) << 24); }
DEV void tc_alloc(u32 slot, u32 cols) {
  OP("tcgen05.alloc" GROUP ".sync.aligned.shared::cta.b32 [%0], %1;", "r"(slot), "r"(cols));
  OP("tcgen05.relinquish_alloc_permit" GROUP ".sync.aligned;");
}
DEV void tc_dealloc(u32 t, u32 cols) { OP("tcgen05.dealloc" GROUP ".sync.aligned.b32 %0, %1;", "r"(t), "r"(cols)); }
DEV void tc_before_sync() { OP("tcgen05.fence::before_thread_sync;"); }
DEV void tc_after_sync() { OP("tcgen05.fence::after_thread_sync;"); }
DEV void tc_syncthreads() { tc_before_sync(); __syncthreads(); tc_after_sync(); }
DEV void tc_mma(u32 d, u64 a, u64 b, u32 shape, u32 accumulate) {
  OP("{\n\t.reg .pred p;\n\tsetp.ne.u32 p, %4, 0;\n\ttcgen05.mma" GROUP ".kind::f16 [%0], %1, %2, %3, p;\n\t}",
     "r"(d), "l"(a), "l"(b), "r"(shape), "r"(accumulate));
}
DEV void tc_mma_tmem_a(u32 d, u32 a, u64 b, u32 shape, u32 accumulate) {
  OP("{\n\t.reg .pred p;\n\tsetp.ne.u32 p, %4, 0;\n\ttcgen05.mma" GROUP ".kind::f16 [%0], [%1], %2, %3, p;\n\t}",
     "r"(d), "r"(a), "l"(b), "r"(shape), "r"(accumulate));
}
DEV void tc_commit(u32 b) { OP("tcgen05.commit" GROUP ".mbarrier::arrive::one.shared::cluster.b64 [%0];", "r"(b)); }
DEV void tc_commit_multicast(u32 b, u16 mask) {
  OP("tcgen05.commit" GROUP ".mbarrier::arrive::one.shared::cluster.multicast::cluster.b64 [%0], %1;",
     "r"(b), "h"(mask));
}
DEV void tma_load_pair(u32 dst, const TensorMap& m, int col, int row, u32 b) {
  OP("cp.async.bulk.tensor.2d.cta_group::2.shared::cluster.global.mbarrier::complete_tx::bytes "
     "[%0], [%1, {%2, %3}], [%4];", "r"(dst), "l"(&m), "r"(col), "r"(row), "r"(b));
}
DEV void tc_ld32(u32 (&v)[32], u32 t) {
  asm volatile("tcgen05.ld.sync.aligned.32x32b.x32.b32 " REGS32 ", [%32];" : EACH32("=r", v) : "r"(t) : "memory");
}
DEV void tc_st32(u32 t, const u32 (&v)[32]) {
  OP("tcgen05.st.sync.aligned.32x32b.x32.b32 [%32], " REGS32 ";", EACH32("r", v), "r"(t));
}
DEV void tc_wait_ld() { OP("tcgen05.wait::ld.sync.aligned;"); }
DEV void tc_wait_st() { OP("tcgen05.wait::st.sync.aligned;"); }
DEV void store32(float* p, const u32 (&v)[32]) {
#pragma unroll
  for (int i = 0; i < 8; i++) ((uint4*)p)[i] = make_uint4(v[4 * i], v[4 * i + 1], v[4 * i + 2], v[4 * i + 3]);
}
#endif
