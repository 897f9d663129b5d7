// Every function to any number of words, from one Taylor series and Newton's method. Arguments are
// finite and inside the function's domain.
#pragma once

#include <gdparity/portable/fixed.hpp>
#include <gdparity/portable/kernels.hpp>

namespace gd::portable::detail {

/// A result of +-size * 2^exponent, whose size is off by less than 2^lost_bits units.
template <int kWords>
struct Precise {
  Fixed<kWords> size;
  int exponent = 0;
  bool negative = false;
  int lost_bits = 20;
};

/// A series is off by 16 units at most, a multiple of ln 2 by 2^11, and Newton's method, which
/// starts with 48 good bits and gains 48 a step, by 2^19: all within Precise's 20 lost bits.
template <int kWords>
struct Exact {
  using Number = Fixed<kWords>;
  using Result = Precise<kWords>;

  static constexpr int kNewtonSteps = (Number::kFractionBits - 20 + 47) / 48 - 1;
  /// 0.8^n / n! is below one unit from the next term on.
  static constexpr int kLastTerm = kWords == 2 ? 29 : 63;

  /// The sum of x^i / (first + stride * i)!.
  GDPARITY_NEVER_INLINE static Number series(const Number& x, int first, int stride) {
    Number sum{};
    for (int n = kLastTerm - (kLastTerm - first) % stride; n >= first; n -= stride) {
      sum = sum * x + Number::leading(kWideInverseFactorials[n]);
    }
    return sum;
  }

  static Number cosine(const Number& r) { return series(-(r * r), 0, 2); }
  static Number sine_over_angle(const Number& r) { return series(-(r * r), 1, 2); }
  static Number half_pi() { return Number::leading(kWideHalfPi); }
  static Number ln2_times(double count) { return Number::from(count) * Number::leading(kWideLn2); }

  /// Finds the zero of `excess`, whose derivative there is -slope.
  template <class Excess>
  static Number solve(double guess, double slope, Excess excess) {
    const Number inverse = Number::from(1 / slope);
    Number root = Number::from(guess);
    for (int step = 0; step < kNewtonSteps; ++step) {
      root = root + excess(root) * inverse;
    }
    return root;
  }

  /// For operands between 0.7 and 3.2.
  static Number quotient(const Number& n, const Number& d) {
    return solve(n.approximate() / d.approximate(), d.approximate(),
                 [&](const Number& q) { return n - q * d; });
  }

  /// |x| = quadrant * pi / 2 + r, modulo 2 pi.
  struct Reduced {
    int quadrant;
    Result r;
  };

  /// Only the bits of 2 / pi near x's last place matter (Payne and Hanek). The two extra words
  /// cover the mantissa's 53 bits and the 62 that cancel for the worst double.
  static Reduced reduce(double x) {
    using Wider = Fixed<kWords + 2>;
    const Unpacked parts = unpack(x);
    const Wider turns = Wider::from_words(kTwoOverPi, parts.exponent - kTwoOverPiBits)
                            .times_integer(parts.mantissa);
    const int nearest = static_cast<int>(((turns.words[kWords + 1] >> 51) + 1) >> 1);
    const Wider rest = turns - Wider::from(nearest);
    const Wider size = rest.negative() ? -rest : rest;
    const int exponent = size.binade();
    return {nearest & 3,
            {Number::leading(size.scaled(-exponent).words) * half_pi(), exponent, rest.negative()}};
  }

  /// sin(quadrant * pi / 2 + r).
  static Result quadrant_sine(int quadrant, const Result& r) {
    const Number angle = r.size.scaled(r.exponent);
    const bool opposite = (quadrant & 2) != 0;
    if ((quadrant & 1) != 0) {
      return {cosine(angle), 0, opposite};
    }
    return {r.size * sine_over_angle(angle), r.exponent, opposite != r.negative};
  }

  /// For |x| >= 2^-27, as are cos, tan and asin.
  static Result sin(double x) {
    const Reduced angle = reduce(x);
    return quadrant_sine(angle.quadrant + (x < 0 ? 2 : 0), angle.r);
  }

  static Result cos(double x) {
    const Reduced angle = reduce(x);
    return quadrant_sine(angle.quadrant + 1, angle.r);
  }

  static Result tan(double x) {
    const Result n = sin(x);
    const Result d = cos(x);
    return {quotient(n.size, d.size), n.exponent - d.exponent, n.negative != d.negative};
  }

  /// The angle of (+-x, y), for x, y >= 0 whose larger is between 0.7 and 2.
  static Number angle(const Number& y, const Number& x, bool leftward) {
    const bool steep = (x - y).negative();
    const Number& across = steep ? x : y;
    const Number& along = steep ? y : x;
    const double n = across.approximate();
    const double d = along.approximate();
    const Number folded = solve(
        settle(atan2_estimate(n, d)).value, square_root(n * n + d * d),
        [&](const Number& a) { return across * cosine(a) - along * (a * sine_over_angle(a)); });
    const Number acute = steep ? half_pi() - folded : folded;
    return leftward ? half_pi().scaled(1) - acute : acute;
  }

  /// sqrt(1 - x^2), for |x| < 1. The square is scaled into [1, 4) so that Newton's method is sound.
  static Number leg(const Number& x) {
    const Number square = Number::from(1) - x * x;
    const int exponent = square.binade() >> 1;
    const Number target = square.scaled(-2 * exponent);
    const double guess = square_root(target.approximate());
    return solve(guess, 2 * guess, [&](const Number& root) { return target - root * root; })
        .scaled(exponent);
  }

  static Result asin(double x) {
    const Number size = Number::from(magnitude(x));
    return {angle(size, leg(size), false), 0, x < 0};
  }

  static Result acos(double x) {
    const Number size = Number::from(magnitude(x));
    return {angle(leg(size), size, x < 0)};
  }

  /// For any vector off the non-negative x axis.
  static Result atan2(double y, double x) {
    const int y_binade = binade(y);
    const int x_binade = binade(x);
    if (x > 0 && y_binade < x_binade - 60) {
      // The angle is under y / x by a relative 2^-120 at most. A quotient is 2^-108 from a rounding
      // boundary or (as a subnormal) on it, so any smaller step down rounds as the true one does.
      const Number ratio =
          quotient(Number::from(magnitude(y), -y_binade), Number::from(x, -x_binade));
      return {ratio - Number::from(0x1p-150), y_binade - x_binade, y < 0};
    }
    const int shift = y_binade < x_binade ? -x_binade : -y_binade;
    return {angle(Number::from(magnitude(y), shift), Number::from(magnitude(x), shift), x < 0), 0,
            std::signbit(y)};
  }

  static Result atan(double x) { return atan2(x, 1); }

  static Result exponential(const Number& z) {
    const int doublings = static_cast<int>(z.approximate() * kInverseLn2);
    return {series(z - ln2_times(doublings), 0, 1), doublings};
  }

  static Number logarithm(double x) {
    const int exponent = binade(x);
    const Number mantissa = Number::from(x, -exponent);
    return ln2_times(exponent) +
           solve(settle(log_estimate(mantissa.approximate())).value, 1, [&](const Number& guess) {
             return mantissa * series(-guess, 0, 1) - Number::from(1);
           });
  }

  /// For |x| <= 1000.
  static Result exp(double x) { return exponential(Number::from(x)); }

  /// For x other than 1.
  static Result log(double x) {
    const Number value = logarithm(x);
    return {value.negative() ? -value : value, 0, value.negative()};
  }

  /// For x > 0 and |y log x| <= 1000, so that |y| < 2^63. The logarithm's error grows with y.
  static Result pow(double x, double y) {
    const int growth = binade(y) < 0 ? 0 : binade(y);
    Result power = exponential(logarithm(x).scaled(growth) * Number::from(y, -growth));
    power.lost_bits += growth + 2;
    return power;
  }
};

}  // namespace gd::portable::detail
