// What the host computes for instructions that C++ cannot spell. Each works bit by bit or from a table, as the PTX ISA
// describes it, so that it shares no shortcut with the semantics under test.
#pragma once
#include <algorithm>
#include <limits>

template <class T> constexpr unsigned WIDTH = 8 * sizeof(T);
template <class T> constexpr bool SIGNED = T(-1) < T(0);

inline u64 bit(u64 x, unsigned i) { return x >> i & 1; }

template <class T> T clamp_to(s128 x) {
  return T(std::clamp<s128>(x, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
}

template <class T> T high_half(T a, T b) { return T(u128(s128(a)) * u128(s128(b)) >> WIDTH<T>); }

template <class T> s64 product24(T a, T b) { return s64(T(u32(a) << 8) >> 8) * s64(T(u32(b) << 8) >> 8); }

template <class T> T distance(T a, T b, T c) { return T(c + (a < b ? s128(b) - a : s128(a) - b)); }

template <class T> T shift_left(T a, u32 n) { return n < WIDTH<T> ? T(u64(a) << n) : 0; }

template <class T> T shift_right(T a, u32 n) { return T(s128(a) >> std::min(n, WIDTH<T>)); }

template <class T> u32 count_ones(T a) {
  u32 count = 0;
  for (unsigned i = 0; i < WIDTH<T>; i++) count += bit(a, i);
  return count;
}

template <class T> u32 leading_zeros(T a) {
  u32 count = 0;
  while (count < WIDTH<T> && !bit(a, WIDTH<T> - 1 - count)) count++;
  return count;
}

template <class T> T reversed(T a) {
  u64 result = 0;
  for (unsigned i = 0; i < WIDTH<T>; i++) result = result << 1 | bit(a, i);
  return T(result);
}

template <class T> u32 find_highest(T a, bool as_shift) {
  u64 sign = SIGNED<T> && bit(a, WIDTH<T> - 1);
  for (unsigned i = WIDTH<T>; i-- > 0;)
    if (bit(a, i) != sign) return as_shift ? WIDTH<T> - 1 - i : i;
  return ~0u;
}

template <class T> T extract_bits(T a, u8 position, u8 length) {
  u64 sign = SIGNED<T> && length && bit(a, std::min(position + length - 1u, WIDTH<T> - 1)), result = 0;
  for (unsigned i = 0; i < WIDTH<T>; i++)
    result |= (i < length && position + i < WIDTH<T> ? bit(a, position + i) : sign) << i;
  return T(result);
}

template <class T> T insert_bits(T field, T base, u8 position, u8 length) {
  for (unsigned i = 0; i < length && position + i < WIDTH<T>; i++)
    base = T((base & ~(1ull << (position + i))) | bit(field, i) << (position + i));
  return base;
}

inline u32 amount(u32 n, bool clamp) { return clamp ? std::min(n, 32u) : n % 32; }

inline u32 bit_mask(u32 start, u32 length, bool clamp) {
  return insert_bits(~0u, 0u, amount(start, clamp), amount(length, clamp));
}

inline u32 funnel_left(u32 low, u32 high, u32 n) { return shift_left(high, n) | shift_right(low, 32 - n); }

inline u32 funnel_right(u32 low, u32 high, u32 n) { return shift_left(high, 32 - n) | shift_right(low, n); }

inline u32 permute(u32 a, u32 b, u32 selector) {
  u32 result = 0;
  for (unsigned i = 0; i < 4; i++, selector >>= 4) {
    u8 byte = u8((selector & 4 ? b : a) >> 8 * (selector & 3));
    result |= u32(selector & 8 ? (byte & 0x80 ? 0xff : 0) : byte) << 8 * i;
  }
  return result;
}

// A named mode of prmt is four selectors, of which the low two bits of c choose one.
inline u32 permute(u32 a, u32 b, u32 c, std::initializer_list<u32> mode) { return permute(a, b, mode.begin()[c & 3]); }

inline u32 logic(u32 a, u32 b, u32 c, u8 table) {
  u32 result = 0;
  for (unsigned i = 0; i < 32; i++) result |= bit(table, 4 * bit(a, i) + 2 * bit(b, i) + bit(c, i)) << i;
  return result;
}

// The elements of a, of type A, times as many bytes of b, of type B.
template <class A, class B> u32 dot(u32 a, u32 b, u32 sum) {
  for (unsigned i = 0; i < 4 / sizeof(A); i++) sum += u32(A(a >> WIDTH<A> * i) * B(b >> 8 * i));
  return sum;
}
