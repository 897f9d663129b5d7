// The multi-word numbers of the exact path. All of it is integer arithmetic.
#pragma once

#include <gdparity/portable/lane.hpp>

namespace gd::portable::detail {

using Word = std::uint64_t;

struct TwoWords {
  Word low;
  Word high;
};

/// a * b + c + d, which always fits, from 32-bit pieces.
inline TwoWords multiply_in_pieces(Word a, Word b, Word c, Word d) {
  constexpr Word kLow = 0xffffffff;
  const Word bottom = (a & kLow) * (b & kLow) + (c & kLow) + (d & kLow);
  const Word left = (a >> 32) * (b & kLow) + (bottom >> 32) + (c >> 32);
  const Word right = (a & kLow) * (b >> 32) + (left & kLow) + (d >> 32);
  return {(right << 32) | (bottom & kLow), (a >> 32) * (b >> 32) + (left >> 32) + (right >> 32)};
}

GDPARITY_ALWAYS_INLINE TwoWords multiply(Word a, Word b, Word c, Word d) {
#if defined(__SIZEOF_INT128__)
  const __uint128_t sum = static_cast<__uint128_t>(a) * b + c + d;
  return {static_cast<Word>(sum), static_cast<Word>(sum >> 64)};
#else
  return multiply_in_pieces(a, b, c, d);
#endif
}

/// A finite |x| as mantissa * 2^exponent, with a mantissa of exactly 53 bits unless it is zero.
struct Unpacked {
  Word mantissa;
  int exponent;
};

inline Unpacked unpack(double x) {
  const Word bits = to_bits(magnitude(x));
  const int biased = static_cast<int>(bits >> 52);
  if (biased > 0) {
    return {bits - (static_cast<Word>(biased - 1) << 52), biased - 1075};
  }
  const int shift = std::countl_zero(bits) - 11;
  return {bits << shift, -1074 - shift};
}

/// floor(log2 |x|), for a finite x; below every other's for zero.
inline int binade(double x) { return unpack(x).exponent + 52; }

/// A number in [-2048, 2048), in two's complement. Results are rounded down to a multiple of the
/// unit, 2^-kFractionBits, and wrap around.
template <int kWords>
struct Fixed {
  static constexpr int kFractionBits = 64 * kWords - 12;

  Word words[kWords];  ///< Least significant first.

  /// The unsigned integer in `source` times 2^exponent; `fill` stands for the words above it.
  template <int kCount>
  static Fixed from_words(const Word (&source)[kCount], int exponent, Word fill = 0) {
    const auto word = [&](int i) { return i < 0 ? 0 : i < kCount ? source[i] : fill; };
    const int start = -exponent - kFractionBits;
    const int first = start >> 6;
    const int offset = start & 63;
    Fixed result{};
    GDPARITY_UNROLL
    for (int i = 0; i < kWords; ++i) {
      result.words[i] = (word(first + i) >> offset) | (word(first + i + 1) << 1 << (63 - offset));
    }
    return result;
  }

  /// The leading words of a wider number with the same integer bits.
  template <int kCount>
  static Fixed leading(const Word (&source)[kCount]) {
    Fixed result{};
    GDPARITY_UNROLL
    for (int i = 0; i < kWords; ++i) {
      result.words[i] = source[kCount - kWords + i];
    }
    return result;
  }

  /// x * 2^exponent, rounded toward zero.
  static Fixed from(double x, int exponent = 0) {
    const Unpacked parts = unpack(x);
    const Word mantissa[] = {parts.mantissa};
    const Fixed size = from_words(mantissa, parts.exponent + exponent);
    return x < 0 ? -size : size;
  }

  bool negative() const { return (words[kWords - 1] >> 63) != 0; }

  /// Rounded down to a multiple of 2^-52, then to a double.
  double approximate() const {
    return static_cast<double>(static_cast<std::int64_t>(words[kWords - 1])) * 0x1p-52;
  }

  /// floor(log2) of a positive number.
  int binade() const {
    int top = kWords - 1;
    while (top > 0 && words[top] == 0) {
      --top;
    }
    return 64 * top + 63 - std::countl_zero(words[top]) - kFractionBits;
  }

  /// Times 2^exponent.
  Fixed scaled(int exponent) const {
    return from_words(words, exponent - kFractionBits, negative() ? ~Word{0} : 0);
  }

  Fixed times_integer(Word factor) const {
    Fixed result{};
    Word carry = 0;
    GDPARITY_UNROLL
    for (int i = 0; i < kWords; ++i) {
      const TwoWords product = multiply(words[i], factor, carry, 0);
      result.words[i] = product.low;
      carry = product.high;
    }
    return result;
  }

  /// Adds `other` with each word xored with `flip`, and one more unit if that inverts it.
  GDPARITY_ALWAYS_INLINE Fixed plus(const Fixed& other, Word flip) const {
    Fixed result{};
    Word carry = flip & 1;
    GDPARITY_UNROLL
    for (int i = 0; i < kWords; ++i) {
      const TwoWords sum = multiply(words[i], 1, other.words[i] ^ flip, carry);
      result.words[i] = sum.low;
      carry = sum.high;
    }
    return result;
  }

  GDPARITY_ALWAYS_INLINE Fixed operator+(const Fixed& other) const { return plus(other, 0); }
  GDPARITY_ALWAYS_INLINE Fixed operator-(const Fixed& other) const { return plus(other, ~Word{0}); }
  Fixed operator-() const { return Fixed{} - *this; }

  Fixed operator*(const Fixed& other) const {
    Word product[2 * kWords] = {};
    GDPARITY_UNROLL
    for (int i = 0; i < kWords; ++i) {
      Word carry = 0;
      GDPARITY_UNROLL
      for (int j = 0; j < kWords; ++j) {
        const TwoWords term = multiply(words[i], other.words[j], product[i + j], carry);
        product[i + j] = term.low;
        carry = term.high;
      }
      product[i + kWords] = carry;
    }
    // Read as unsigned, a negative factor was too large by 2^(64 kWords).
    Fixed top = leading(product);
    if (negative()) {
      top = top - other;
    }
    if (other.negative()) {
      top = top - *this;
    }
    Fixed result{};
    Word below = product[kWords - 1];
    GDPARITY_UNROLL
    for (int i = 0; i < kWords; ++i) {
      result.words[i] = (top.words[i] << 12) | (below >> 52);
      below = top.words[i];
    }
    return result;
  }
};

}  // namespace gd::portable::detail
