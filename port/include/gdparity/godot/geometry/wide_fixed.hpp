#pragma once

#include <cstdint>

namespace gd::detail {

/// A signed number with 64 bits on each side of the point, which wraps around. Products are
/// rounded to nearest and quotients cut, both on the magnitudes.
class WideFixed {
 public:
  constexpr WideFixed() = default;

  /// For a value whose whole part fits.
  explicit WideFixed(double value) {
    const double size = value < 0 ? -value : value;
    high_ = static_cast<std::uint64_t>(size);
    low_ = static_cast<std::uint64_t>((size - static_cast<double>(high_)) * 0x1p64);
    *this = signed_as(value < 0);
  }

  double to_double() const {
    const WideFixed size = magnitude();
    const double value = static_cast<double>(size.high_) + static_cast<double>(size.low_) * 0x1p-64;
    return is_negative() ? -value : value;
  }

  bool operator<(WideFixed other) const {
    return is_negative() == other.is_negative() ? has_lower_bits(other) : is_negative();
  }

  WideFixed operator+(WideFixed other) const {
    const std::uint64_t low = low_ + other.low_;
    return {high_ + other.high_ + (low < low_ ? 1 : 0), low};
  }

  WideFixed operator-() const { return WideFixed(~high_, ~low_) + WideFixed(0, 1); }
  WideFixed operator-(WideFixed other) const { return *this + -other; }

  WideFixed operator*(WideFixed other) const {
    const WideFixed a = magnitude();
    const WideFixed b = other.magnitude();
    const WideFixed lowest = product(a.low_, b.low_);
    const WideFixed sum = WideFixed(a.high_ * b.high_, lowest.high_) +
                          WideFixed(0, lowest.low_ >> 63) + product(a.high_, b.low_) +
                          product(a.low_, b.high_);
    return sum.signed_as(is_negative() != other.is_negative());
  }

  /// A quotient that needs more than 128 bits becomes the largest number.
  WideFixed operator/(WideFixed other) const {
    const WideFixed divisor = other.magnitude();
    const bool negative = is_negative() != other.is_negative();
    WideFixed digits = magnitude();
    if (divisor.high_ == 0 && divisor.low_ <= digits.high_) {
      return WideFixed(INT64_MAX, UINT64_MAX).signed_as(negative);
    }
    WideFixed rest;
    WideFixed quotient;
    for (int bit = 0; bit < 192; ++bit) {
      rest = rest + rest + WideFixed(0, digits.high_ >> 63);
      digits = digits + digits;
      const bool fits = !rest.has_lower_bits(divisor);
      rest = fits ? rest - divisor : rest;
      quotient = quotient + quotient + WideFixed(0, fits ? 1 : 0);
    }
    return quotient.signed_as(negative);
  }

 private:
  constexpr WideFixed(std::uint64_t high, std::uint64_t low) : high_(high), low_(low) {}

  static WideFixed product(std::uint64_t a, std::uint64_t b) {
    const auto middle = [](std::uint64_t part) { return WideFixed(part >> 32, part << 32); };
    const std::uint64_t a_low = a & UINT32_MAX;
    const std::uint64_t b_low = b & UINT32_MAX;
    return WideFixed((a >> 32) * (b >> 32), a_low * b_low) + middle((a >> 32) * b_low) +
           middle(a_low * (b >> 32));
  }

  bool is_negative() const { return high_ >> 63 != 0; }
  WideFixed signed_as(bool negative) const { return negative ? -*this : *this; }
  WideFixed magnitude() const { return signed_as(is_negative()); }
  bool has_lower_bits(WideFixed other) const {
    return high_ == other.high_ ? low_ < other.low_ : high_ < other.high_;
  }

  std::uint64_t high_ = 0;
  std::uint64_t low_ = 0;
};

}  // namespace gd::detail
