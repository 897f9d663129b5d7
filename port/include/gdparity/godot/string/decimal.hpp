// Numbers as decimal text. Each `write_` function returns the end of what it wrote.
#pragma once

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string_view>

#include <gdparity/godot/number.hpp>

namespace gd::detail {

/// Room for any number: the largest double has 309 digits, and 32 decimals may follow.
inline constexpr std::size_t kNumberRoom = 352;

// clang-format off
inline constexpr double kTens[] = {
    1e-18, 1e-17, 1e-16, 1e-15, 1e-14, 1e-13, 1e-12, 1e-11, 1e-10, 1e-9, 1e-8, 1e-7, 1e-6, 1e-5,
    1e-4, 1e-3, 1e-2, 1e-1, 1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12,
    1e13, 1e14, 1e15, 1e16, 1e17, 1e18};
// clang-format on

/// For a power from -18 to 18.
constexpr double ten_to(int power) { return kTens[power + 18]; }

struct Product {
  std::uint64_t high, low;
};

constexpr Product multiply(std::uint64_t a, std::uint64_t b) {
  constexpr std::uint64_t kHalf = 0xFFFFFFFF;
  const std::uint64_t middle = (a >> 32) * (b & kHalf) + ((a & kHalf) * (b & kHalf) >> 32);
  const std::uint64_t carried = (middle & kHalf) + (a & kHalf) * (b >> 32);
  return {(a >> 32) * (b >> 32) + (middle >> 32) + (carried >> 32), a * b};
}

/// Godot's floor(log10(size)) from -19 to 15, and for a float from 1 to 7. Just under a power of
/// ten the logarithm rounds up, and C libraries disagree on where: this is glibc's.
template <std::floating_point T>
int whole_log10(T size) {
  // How many numbers under each power count as that power, from 1e-18 and from 1e2.
  static constexpr int kDoubles[] = {21, 27, 33, 11, 13, 16, 10, 12, 16, 10, 12, 7,
                                     5,  6,  8,  2,  3,  2,  0,  0,  1,  5,  2,  6,
                                     9,  5,  6,  18, 10, 13, 17, 10, 12, 16};
  static constexpr int kFloats[] = {1, 4, 2, 7, 8, 5};
  constexpr bool kIsFloat = std::same_as<T, float>;
  using Bits = std::conditional_t<kIsFloat, std::int32_t, std::int64_t>;
  const auto binade = static_cast<int>(std::bit_cast<std::int64_t>(double{size}) >> 52) - 1023;
  const int next = std::clamp((binade * 78913 >> 18) + 1, kIsFloat ? 2 : -18, kIsFloat ? 7 : 15);
  const int under = kIsFloat ? kFloats[next - 2] : kDoubles[next + 18];
  const Bits start = std::bit_cast<Bits>(static_cast<T>(ten_to(next))) - under;
  return std::bit_cast<Bits>(size) >= start ? next : next - 1;
}

inline char* write_text(char* out, std::string_view text) {
  return out + text.copy(out, text.size());
}

template <std::integral T>
char* write_integer(char* out, T value) {
  return std::to_chars(out, out + 20, value).ptr;
}

/// printf's "%.*f" for a finite size that is not negative.
template <class = void>
char* write_rounded(char* out, double size, int decimals) {
  const double whole = std::floor(size);
  const double fraction = (size - whole) * 0x1p64;
  if (decimals < 1 || decimals > 18 || size >= 0x1p63 || fraction != std::floor(fraction)) {
    return std::to_chars(out, out + kNumberRoom - 1, size, std::chars_format::fixed, decimals).ptr;
  }
  // Most fractions fit 64 bits, and then one product gives the digits and the exact rest.
  const auto one = static_cast<std::uint64_t>(ten_to(decimals));
  const Product scaled = multiply(static_cast<std::uint64_t>(fraction), one);
  const std::uint64_t digits = scaled.high + (scaled.low > (1ULL << 63) - scaled.high % 2 ? 1 : 0);
  char* point = write_integer(out, static_cast<std::uint64_t>(whole) + (digits == one ? 1 : 0));
  // The leading 1 keeps the zeros after it, and the point takes its place.
  char* end = write_integer(point, one + digits);
  *point = '.';
  return end;
}

/// `String.num`.
template <class = void>
char* write_fixed(char* out, double value, int decimals) {
  if (!std::isfinite(value)) {
    return write_text(out, std::isnan(value) ? "nan" : value < 0 ? "-inf" : "inf");
  }
  const double size = std::abs(value);
  if (decimals < 0) {
    decimals = size > 10 ? 14 - whole_log10(size) : 14;
  }
  *out = '-';
  out += std::signbit(value) ? 1 : 0;
  char* end = write_rounded(out, size, decimals < 0 ? 6 : std::min(decimals, 32));
  while (decimals != 0 && end[-1] == '0' && end[-2] != '.') {
    --end;
  }
  return decimals != 0 && end[-1] == '0' && is_before(4) ? end - 2 : end;
}

/// As `str` does: 14 places for a double up to 10 and 6 for a float, and one fewer for each further
/// digit before the point. A whole number ends in `whole_suffix`, from 4.4 on.
template <std::floating_point T>
char* write_real(char* out, T value, std::string_view whole_suffix = ".0") {
  if (std::same_as<T, double> && is_before(4)) {
    return write_fixed(out, value, -1);
  }
  if (value == static_cast<T>(to_int(value))) {
    return write_text(write_integer(out, to_int(value)), is_before(4) ? "" : whole_suffix);
  }
  const T size = std::abs(value);
  const int more_digits = !(size > 10)   ? 0
                          : is_before(4) ? whole_log10(double{size})
                                         : whole_log10(size);
  return write_fixed(out, value, (std::same_as<T, float> ? 6 : 14) - more_digits);
}

}  // namespace gd::detail
