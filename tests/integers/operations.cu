// Integer functions of three arguments, built twice: by the host compiler into a program that prints each result with
// its name, and by nvcc into operations.ptx, where each thread stores the results for one triple.
//
//     nvcc -ptx -O3 -std=c++17 -arch=compute_90 operations.cu
using s8 = signed char;
using u8 = unsigned char;
using s16 = short;
using u16 = unsigned short;
using s32 = int;
using u32 = unsigned;
using s64 = long long;
using u64 = unsigned long long;
using s128 = __int128;
using u128 = unsigned __int128;

#ifdef __CUDACC__
#define FUNCTION __device__ __forceinline__
#define RESULT(name, value) *out++ = u64(value)
#define INSTRUCTION(T, constraint, text, model)                                                                    \
  {                                                                                                                \
    T d;                                                                                                           \
    asm volatile("{ .reg .pred p, q; .reg .b32 t; .reg .b64 w; " text "; }" : constraint(d)                        \
                 : "h"(u16(a)), "h"(u16(b)), "h"(u16(c)), "r"(u32(a)), "r"(u32(b)), "r"(u32(c)),                   \
                   "l"(a), "l"(b), "l"(c));                                                                        \
    *out++ = d;                                                                                                    \
  }
#else
#include <cstdio>
#include "models.h"
#define FUNCTION static
#define RESULT(name, value) printf("%llu %s: %s\n", u64(value), type, name)
#define INSTRUCTION(T, constraint, text, model) printf("%llu %s\n", u64(T(model)), text);
#endif

// The same C++ on both sides: nvcc chooses the instructions.
#define PLAIN(...) RESULT(#__VA_ARGS__, (__VA_ARGS__))

// One instruction or chain, beside its model. The result is %0, and the arguments come in three widths.
#define PTX16(text, ...) INSTRUCTION(u16, "=h", text, (__VA_ARGS__))
#define PTX32(text, ...) INSTRUCTION(u32, "=r", text, (__VA_ARGS__))
#define PTX64(text, ...) INSTRUCTION(u64, "=l", text, (__VA_ARGS__))
#define A16 " %0, %1"
#define AB16 " %0, %1, %2"
#define ABC16 " %0, %1, %2, %3"
#define A32 " %0, %4"
#define AB32 " %0, %4, %5"
#define ABC32 " %0, %4, %5, %6"
#define A64 " %0, %7"
#define AB64 " %0, %7, %8"
#define ABC64 " %0, %7, %8, %9"

// U is unsigned and no narrower than int, so that nothing here overflows.
template <class T, class U> FUNCTION void plain(const char* type, T a, T b, T c, u64*& out) {
  constexpr unsigned BITS = 8 * sizeof(T);
  T divisor = b == 0 || (T(-1) < 0 && b == T(-1)) ? T(3) : b;
  unsigned n = unsigned(c) % BITS;
  PLAIN(a);
  PLAIN(T(U(a) + U(b)));
  PLAIN(T(U(a) - U(b)));
  PLAIN(T(U(a) * U(b) + U(c)));
  PLAIN(T(U(0) - U(a)));
  PLAIN(T(a / divisor));
  PLAIN(T(a % divisor));
  PLAIN(T(a / 7));
  PLAIN(T(a % 10));
  PLAIN(T(a / 16));
  PLAIN(T(U(a) << n));
  PLAIN(T(a >> n));
  PLAIN(T(a >> 3 & 15));
  PLAIN(T(U(a) << n | U(a) >> (BITS - n) % BITS));
  PLAIN(T((a & b) ^ (~a | c)));
  PLAIN(a < b ? a : b);
  PLAIN(a > b ? a : b);
  PLAIN(a < c ? T(U(c) - U(a)) : T(U(a) - U(c)));
  PLAIN((a < b) + 2 * (a <= c) + 4 * (b == c) + 8 * (a >= b && b > c) + 16 * (a != 0 || c < 5));
  PLAIN(u128(s128(a)) * u128(s128(b)) >> BITS);
}

FUNCTION void plain_128(const char* type, u64 a, u64 b, u64 c, u64*& out) {
  u128 x = u128(a) << 64 | b, y = u128(c) << 64 | a;
  PLAIN((x + y) >> 64);
  PLAIN((x - y) >> 64);
  PLAIN((x * y) >> 64);
  PLAIN(x >> c % 128);
  PLAIN(s128(x) >> c % 128 >> 64);
  PLAIN(x << c % 128 >> 64);
  PLAIN((x < y) + 2 * (s128(x) < s128(y)));
}

#define ARITHMETIC(T, BITS)                                                                           \
  PTX##BITS("add." #T AB##BITS, a + b)                                                                \
  PTX##BITS("sub." #T AB##BITS, a - b)                                                                \
  PTX##BITS("mul.lo." #T AB##BITS, a * b)                                                             \
  PTX##BITS("mul.hi." #T AB##BITS, high_half<T>(a, b))                                                \
  PTX##BITS("mad.lo." #T ABC##BITS, a * b + c)                                                        \
  PTX##BITS("mad.hi." #T ABC##BITS, high_half<T>(a, b) + c)                                           \
  PTX##BITS("min." #T AB##BITS, std::min<T>(a, b))                                                    \
  PTX##BITS("max." #T AB##BITS, std::max<T>(a, b))                                                    \
  PTX##BITS("sad." #T ABC##BITS, distance<T>(a, b, c))                                                \
  PTX##BITS("shr." #T A##BITS ", %6", shift_right<T>(a, c))                                           \
  PTX##BITS("div." #T A##BITS ", -3", T(a) / T(-3))                                                   \
  PTX##BITS("rem." #T A##BITS ", -3", T(a) % T(-3))                                                   \
  PTX32("set.lt.u32." #T AB##BITS, T(a) < T(b) ? ~0u : 0)                                             \
  PTX32("set.ge.s32." #T AB##BITS, T(a) >= T(b) ? ~0u : 0)                                            \
  PTX32("set.le.f32." #T AB##BITS, T(a) <= T(b) ? 0x3f800000 : 0)

#define BITWISE(BITS)                                                                                 \
  PTX##BITS("neg.s" #BITS A##BITS, 0 - a)                                                             \
  PTX##BITS("abs.s" #BITS A##BITS, s##BITS(a) < 0 ? 0 - a : a)                                        \
  PTX##BITS("not.b" #BITS A##BITS, ~a)                                                                \
  PTX##BITS("cnot.b" #BITS A##BITS, u##BITS(a) == 0)                                                  \
  PTX##BITS("shl.b" #BITS A##BITS ", %6", shift_left<u##BITS>(a, c))                                  \
  PTX##BITS("shr.b" #BITS A##BITS ", %6", shift_right<u##BITS>(a, c))                                 \
  PTX##BITS("slct.b" #BITS ".s32" AB##BITS ", %6", s32(c) >= 0 ? a : b)

FUNCTION void arithmetic(u64 a, u64 b, u64 c, u64*& out) {
  ARITHMETIC(s16, 16) ARITHMETIC(u16, 16) ARITHMETIC(s32, 32) ARITHMETIC(u32, 32) ARITHMETIC(s64, 64)
  ARITHMETIC(u64, 64) BITWISE(16) BITWISE(32) BITWISE(64)
  PTX32("mul.wide.s16" AB16, s16(a) * s16(b))
  PTX32("mul.wide.u16" AB16, u32(u16(a)) * u16(b))
  PTX64("mul.wide.s32" AB32, s64(s32(a)) * s32(b))
  PTX64("mul.wide.u32" AB32, u64(u32(a)) * u32(b))
  PTX64("mul.wide.s32" A32 ", -4", s64(s32(a)) * -4)
  PTX64("mul.wide.u32" A32 ", -858993459", u64(u32(a)) * u32(-858993459))
  PTX32("mad.wide.s16" AB16 ", %6", s16(a) * s16(b) + c)
  PTX32("mad.wide.u16" AB16 ", %6", u32(u16(a)) * u16(b) + c)
  PTX64("mad.wide.s32" AB32 ", %9", s64(s32(a)) * s32(b) + c)
  PTX64("mad.wide.u32" AB32 ", %9", u64(u32(a)) * u32(b) + c)
  PTX32("mul24.lo.s32" AB32, product24<s32>(a, b))
  PTX32("mul24.hi.s32" AB32, product24<s32>(a, b) >> 16)
  PTX32("mul24.hi.u32" AB32, product24<u32>(a, b) >> 16)
  PTX32("mad24.lo.u32" ABC32, product24<u32>(a, b) + c)
  PTX32("mad24.hi.s32" ABC32, (product24<s32>(a, b) >> 16) + c)
  PTX32("add.sat.s32" AB32, clamp_to<s32>(s64(s32(a)) + s32(b)))
  PTX32("sub.sat.s32" AB32, clamp_to<s32>(s64(s32(a)) - s32(b)))
  PTX32("dp4a.u32.u32" ABC32, dot<u8, u8>(a, b, c))
  PTX32("dp4a.s32.u32" ABC32, dot<s8, u8>(a, b, c))
  PTX32("dp4a.u32.s32" ABC32, dot<u8, s8>(a, b, c))
  PTX32("dp2a.lo.s32.s32" ABC32, dot<s16, s8>(a, b, c))
  PTX32("dp2a.hi.u32.s32" ABC32, dot<u16, s8>(a, u32(b) >> 16, c))
}

FUNCTION void carries(u64 a, u64 b, u64 c, u64*& out) {
  PTX32("add.cc.u32 t, %4, %5; addc.u32 %0, %6, 0", c + ((u64(u32(a)) + u32(b)) >> 32))
  PTX32("add.cc.s32 t, %4, %5; addc.s32 %0, %6, 0", c + ((u64(u32(a)) + u32(b)) >> 32))
  PTX32("sub.cc.u32 t, %4, %5; subc.u32 %0, %6, 0", c - (u32(a) < u32(b)))
  PTX64("add.cc.u64 w, %7, %8; addc.cc.u64 w, %8, %9; addc.u64 %0, 0, 0", (((u128(a) + b) >> 64) + b + c) >> 64)
  PTX64("sub.cc.s64 w, %7, %8; subc.cc.s64 w, %8, %9; subc.s64 %0, 0, 0", (u128(b) - c - (a < b)) >> 64)
  PTX32("mad.lo.cc.u32 t, %4, %5, %6; madc.hi.u32 %0, %4, %5, 0", (u64(u32(a)) * u32(b) + u32(c)) >> 32)
  PTX32("mad.hi.cc.s32 t, %4, %5, %6; madc.lo.s32 %0, %4, %5, 0",
        a * b + ((u64(u32(high_half<s32>(a, b))) + u32(c)) >> 32))
  PTX64("mad.lo.cc.u64 w, %7, %8, %9; madc.hi.cc.u64 w, %7, %8, %9; addc.u64 %0, 0, 0",
        (((u128(a) * b + c) >> 64) + c) >> 64)
}

#define FIELDS(BITS)                                                                                  \
  PTX32("popc.b" #BITS A##BITS, count_ones<u##BITS>(a))                                               \
  PTX32("clz.b" #BITS A##BITS, leading_zeros<u##BITS>(a))                                             \
  PTX##BITS("brev.b" #BITS A##BITS, reversed<u##BITS>(a))                                             \
  PTX32("bfind.u" #BITS A##BITS, find_highest<u##BITS>(a, false))                                     \
  PTX32("bfind.s" #BITS A##BITS, find_highest<s##BITS>(a, false))                                     \
  PTX32("bfind.shiftamt.s" #BITS A##BITS, find_highest<s##BITS>(a, true))                             \
  PTX##BITS("bfe.u" #BITS A##BITS ", %5, %6", extract_bits<u##BITS>(a, b, c))                         \
  PTX##BITS("bfe.s" #BITS A##BITS ", %5, %6", extract_bits<s##BITS>(a, b, c))                         \
  PTX##BITS("bfi.b" #BITS AB##BITS ", %6, %5", insert_bits<u##BITS>(a, b, c, b))                      \
  PTX##BITS("bfi.b" #BITS AB##BITS ", 12, 9", insert_bits<u##BITS>(a, b, 12, 9))

FUNCTION void fields(u64 a, u64 b, u64 c, u64*& out) {
  FIELDS(32) FIELDS(64)
  PTX32("bmsk.clamp.b32 %0, %5, %6", bit_mask(b, c, true))
  PTX32("bmsk.wrap.b32 %0, %5, %6", bit_mask(b, c, false))
  PTX32("szext.clamp.s32" A32 ", %6", extract_bits<s32>(a, 0, amount(c, true)))
  PTX32("szext.wrap.u32" A32 ", %6", extract_bits<u32>(a, 0, amount(c, false)))
  PTX32("shf.l.wrap.b32" ABC32, funnel_left(a, b, amount(c, false)))
  PTX32("shf.l.clamp.b32" ABC32, funnel_left(a, b, amount(c, true)))
  PTX32("shf.r.wrap.b32" ABC32, funnel_right(a, b, amount(c, false)))
  PTX32("shf.r.clamp.b32" ABC32, funnel_right(a, b, amount(c, true)))
  PTX32("prmt.b32" ABC32, permute(a, b, c))
  PTX32("prmt.b32.f4e" ABC32, permute(a, b, c, {0x3210, 0x4321, 0x5432, 0x6543}))
  PTX32("prmt.b32.b4e" ABC32, permute(a, b, c, {0x5670, 0x6701, 0x7012, 0x0123}))
  PTX32("prmt.b32.rc8" ABC32, permute(a, b, c, {0x0000, 0x1111, 0x2222, 0x3333}))
  PTX32("prmt.b32.ecl" ABC32, permute(a, b, c, {0x3210, 0x3211, 0x3222, 0x3333}))
  PTX32("prmt.b32.ecr" ABC32, permute(a, b, c, {0x0000, 0x1110, 0x2210, 0x3210}))
  PTX32("prmt.b32.rc16" ABC32, permute(a, b, c, {0x1010, 0x3232, 0x1010, 0x3232}))
  PTX32("lop3.b32" ABC32 ", 0x1b", logic(a, b, c, 0x1b))
  PTX32("lop3.b32" ABC32 ", 0xd4", logic(a, b, c, 0xd4))
  PTX32("lop3.b32" ABC32 ", (0xf0 & 0xcc) | 0xaa", (a & b) | c)
  PTX32("mov.b32 %0, {%1, %2}", u16(a) | b << 16)
  PTX64("mov.b64 %0, {%1, %2, %3, %1}", u16(a) | u64(u16(b)) << 16 | u64(u16(c)) << 32 | a << 48)
  PTX32("mov.b64 {_, %0}, %7", a >> 32)
}

// A register that is wider than its operand's type is cut when read, and extended when written.
#define CONVERT(TO, FROM, OUT, IN)                                                                    \
  PTX##OUT("cvt." #TO "." #FROM A##IN, TO(FROM(a)))
#define SATURATE(TO, FROM, OUT, IN)                                                                   \
  CONVERT(TO, FROM, OUT, IN) PTX##OUT("cvt.sat." #TO "." #FROM A##IN, clamp_to<TO>(FROM(a)))

FUNCTION void conversions(u64 a, u64 b, u64 c, u64*& out) {
  CONVERT(s16, s8, 16, 16) CONVERT(s32, s8, 32, 32) CONVERT(u32, u8, 32, 64) CONVERT(s32, u16, 32, 16)
  CONVERT(s64, s16, 64, 32) CONVERT(s64, s32, 64, 64) CONVERT(s64, u32, 64, 32) CONVERT(u64, u16, 64, 16)
  SATURATE(s8, s32, 32, 32) SATURATE(u8, s32, 32, 32) SATURATE(s8, u16, 16, 16) SATURATE(u16, s8, 32, 16)
  SATURATE(s16, s64, 64, 64) SATURATE(u16, u32, 16, 32) SATURATE(u32, s16, 64, 16) SATURATE(s32, u32, 64, 32)
  SATURATE(s32, s64, 32, 64) SATURATE(u32, u64, 32, 64) SATURATE(u64, s32, 64, 32) SATURATE(s64, u64, 64, 64)
}

#define TRUTH(text, ...) PTX32(text "; selp.u32 %0, 1, 0, p", __VA_ARGS__)

FUNCTION void predicates(u64 a, u64 b, u64 c, u64*& out) {
  TRUTH("setp.lo.u32 p, %4, %5", u32(a) < u32(b))
  TRUTH("setp.ls.u16 p, %1, %2", u16(a) <= u16(b))
  TRUTH("setp.hi.u64 p, %7, %8", a > b)
  TRUTH("setp.hs.u32 p, %4, %5", u32(a) >= u32(b))
  TRUTH("setp.eq.b16 p, %1, -1", s16(a) == -1)
  TRUTH("setp.gt.s32 q|p, %4, %5", !(s32(a) > s32(b)))
  TRUTH("setp.lt.s32 q, %6, 0; setp.lt.and.s64 p, %7, %8, !q", s64(a) < s64(b) && s32(c) >= 0)
  TRUTH("setp.lt.s32 q, %6, 0; setp.lt.or.s16 q|p, %1, %2, q", s16(a) >= s16(b) || s32(c) < 0)
  TRUTH("setp.lt.s32 p, %6, 0; setp.ne.xor.b32 p|q, %4, %5, p", (u32(a) != u32(b)) != (s32(c) < 0))
  TRUTH("setp.lt.s32 p, %4, 0; setp.lt.s32 q, %5, 0; xor.pred p, p, q; not.pred p, p", (s32(a) < 0) == (s32(b) < 0))
  TRUTH("setp.lt.s32 q, %4, 0; mov.pred p, -1; @!q mov.pred p, 0", s32(a) < 0)
  PTX32("setp.lt.s32 q, %6, 0; set.gt.or.u32.s32" AB32 ", !q", s32(a) > s32(b) || s32(c) >= 0 ? ~0u : 0)
}

FUNCTION void evaluate(u64 a, u64 b, u64 c, u64* out) {
  plain<s8, u32>("s8", a, b, c, out);
  plain<u8, u32>("u8", a, b, c, out);
  plain<s16, u32>("s16", a, b, c, out);
  plain<u16, u32>("u16", a, b, c, out);
  plain<s32, u32>("s32", a, b, c, out);
  plain<u32, u32>("u32", a, b, c, out);
  plain<s64, u64>("s64", a, b, c, out);
  plain<u64, u64>("u64", a, b, c, out);
  plain_128("u128", a, b, c, out);
  arithmetic(a, b, c, out);
  carries(a, b, c, out);
  fields(a, b, c, out);
  conversions(a, b, c, out);
  predicates(a, b, c, out);
}

#ifdef __CUDACC__
extern "C" __global__ void operations(const u64* triples, u64* results, u32 count) {
  u32 i = blockIdx.x * blockDim.x + threadIdx.x;
  evaluate(triples[3 * i], triples[3 * i + 1], triples[3 * i + 2], results + i * count);
}
#else
int main() {
  for (u64 a, b, c; scanf("%llu %llu %llu", &a, &b, &c) == 3;) evaluate(a, b, c, nullptr);
}
#endif
