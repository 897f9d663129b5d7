// What runs when a fast path is not sure: special values first, then the exact path.
#pragma once

#include <gdparity/portable/exact.hpp>
#include <gdparity/portable/far_angle.hpp>
#include <type_traits>

namespace gd::portable::detail {

/// Each function for any argument, correctly rounded to T, which is float or double.
template <class T>
struct Careful {
  using Limits = std::numeric_limits<T>;
  using Encoding = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

  /// Computed NaNs differ in sign between processors, so this is the only one that we return.
  static constexpr T kNan = Limits::quiet_NaN();
  /// Below this, x^2 / 2 is under half of the last place of 1, for float and double alike.
  static constexpr double kTiny = 0x1p-27;

  /// The bits of the T nearest to size * 2^exponent, for size > 0. Halves go up.
  template <int kWords>
  static Encoding encode(const Fixed<kWords>& size, int exponent) {
    constexpr int kLowest = Limits::min_exponent - 1;
    const int top = size.binade() + exponent;
    if (top >= Limits::max_exponent) {
      return std::bit_cast<Encoding>(Limits::infinity());
    }
    const int kept = top < kLowest ? kLowest : top;
    // The top word counts in 2^-52; this scale makes it count halves of the last place.
    const Word halves = size.scaled(exponent - kept + Limits::digits - 52).words[kWords - 1];
    const Word field = static_cast<Word>(kept - kLowest) << (Limits::digits - 1);
    return static_cast<Encoding>(field + (halves + 1) / 2);
  }

  struct Rounded {
    T value;
    bool sure;
  };

  /// If the error spans a rounding boundary, the result is taken to be on it and goes to even.
  template <int kWords>
  static Rounded round(const Precise<kWords>& result) {
    const auto error = Fixed<kWords>::from(1, result.lost_bits - Fixed<kWords>::kFractionBits);
    const Encoding below = encode(result.size - error, result.exponent);
    const Encoding above = encode(result.size + error, result.exponent);
    const T size = std::bit_cast<T>(below % 2 == 0 ? below : above);
    return {result.negative ? -size : size, below == above};
  }

  /// 96 good bits nearly always decide. Otherwise there are 288 (222 for pow with a huge y), and a
  /// result that close to a boundary is taken to be one of pow's exact ties.
  template <class Evaluate>
  static T decide(Evaluate evaluate) {
    const Rounded first = round(evaluate(Exact<2>{}));
    return first.sure ? first.value : round(evaluate(Exact<5>{})).value;
  }

  template <auto kFarEstimate, class Evaluate>
  static T periodic(T x, T near_zero, Evaluate evaluate) {
    if (!std::isfinite(x)) {
      return kNan;
    }
    if constexpr (sizeof(T) == 4) {
      if (const Answer fast = settle(kFarEstimate(x)); fast.sure) {
        return static_cast<T>(fast.value);
      }
    }
    return magnitude(x) < kTiny ? near_zero : decide(evaluate);
  }

  GDPARITY_NEVER_INLINE static T sin(T x) {
    return periodic<far_sinf_estimate>(x, x, [x](auto exact) { return exact.sin(x); });
  }

  GDPARITY_NEVER_INLINE static T cos(T x) {
    return periodic<far_cosf_estimate>(x, 1, [x](auto exact) { return exact.cos(x); });
  }

  GDPARITY_NEVER_INLINE static T tan(T x) {
    return periodic<far_tanf_estimate>(x, x, [x](auto exact) { return exact.tan(x); });
  }

  GDPARITY_NEVER_INLINE static T asin(T x) {
    if (!(magnitude(x) < 1)) {
      return magnitude(x) == 1 ? x * static_cast<T>(kPiHigh / 2) : kNan;
    }
    return magnitude(x) < kTiny ? x : decide([x](auto exact) { return exact.asin(x); });
  }

  GDPARITY_NEVER_INLINE static T acos(T x) {
    if (!(magnitude(x) < 1)) {
      return magnitude(x) == 1 ? (1 - x) * static_cast<T>(kPiHigh / 2) : kNan;
    }
    return decide([x](auto exact) { return exact.acos(x); });
  }

  static T atan(T x) { return atan2(x, 1); }

  GDPARITY_NEVER_INLINE static T atan2(T y, T x) {
    if (std::isnan(y) || std::isnan(x)) {
      return kNan;
    }
    if (std::isinf(y) || std::isinf(x)) {
      y = std::copysign(static_cast<T>(std::isinf(y)), y);
      x = std::copysign(static_cast<T>(std::isinf(x)), x);
    }
    if (y == 0) {
      return std::signbit(x) ? std::copysign(static_cast<T>(kPiHigh), y) : y;
    }
    return decide([y, x](auto exact) { return exact.atan2(y, x); });
  }

  /// exp(z) for a z that is NaN or far outside T's range.
  static T saturate(double z) { return z < 0 ? 0 : z > 0 ? Limits::infinity() : kNan; }
  static constexpr double kSaturated = sizeof(T) == 4 ? 105 : 750;

  GDPARITY_NEVER_INLINE static T exp(T x) {
    return magnitude(x) < kSaturated ? decide([x](auto exact) { return exact.exp(x); })
                                     : saturate(x);
  }

  GDPARITY_NEVER_INLINE static T log(T x) {
    if (!(x > 0)) {
      return x == 0 ? -Limits::infinity() : kNan;
    }
    if (x == 1 || std::isinf(x)) {
      return x - 1;
    }
    return decide([x](auto exact) { return exact.log(x); });
  }

  /// x^y for x >= 0 and y other than 0.
  static T unsigned_pow(T x, T y) {
    if (x == 1) {
      return 1;
    }
    if (x == 0 || std::isinf(x)) {
      return saturate(x == 0 ? -y : y);
    }
    // A negative base has not been through the fast path yet.
    const Answer fast = sizeof(T) == 4 ? settle(powf_estimate(x, y)) : settle(pow_estimate(x, y));
    if (fast.sure) {
      return static_cast<T>(fast.value);
    }
    const double logarithm =
        x < 0x1p-1022 ? log_estimate(x * 0x1p64).high - 64 * kLn2High : log_estimate(x).high;
    return magnitude(y * logarithm) < kSaturated
               ? decide([x, y](auto exact) { return exact.pow(x, y); })
               : saturate(y * logarithm);
  }

  GDPARITY_NEVER_INLINE static T pow(T x, T y) {
    if (y == 0 || x == 1) {
      return 1;
    }
    // Every double from 2^53 up is even, and so are the infinities for this purpose.
    const bool huge = !(magnitude(y) < 0x1p53);
    const auto whole = huge ? 0 : static_cast<std::int64_t>(y);
    const bool integer = huge || static_cast<T>(whole) == y;
    if (std::isnan(x) || std::isnan(y) || (x < 0 && std::isfinite(x) && !integer)) {
      return kNan;
    }
    const T size = unsigned_pow(std::fabs(x), y);
    return std::signbit(x) && integer && whole % 2 != 0 ? -size : size;
  }
};

}  // namespace gd::portable::detail
