// Random inputs come within 2^-n of a rounding boundary once in 2^n tries. These are built to.
#include <cmath>
#include <numbers>

#include "inputs.hpp"
#include "reference.hpp"

namespace gdparity::math_tests {

// Where a function is flat, the input nearest to a boundary's preimage nearly hits the boundary.
double Inputs::boundary_preimage(double result, int (*inverse)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)) {
  Big boundary(function_.narrow(result), function_.digits() + 1);
  mpfr_nextbelow(boundary);
  Big preimage(0, function_.digits());
  inverse(preimage, boundary, MPFR_RNDN);
  return preimage.to_double();
}

// An x at which coefficient * x^3, the distance from x to the result, is an odd number of half
// places. Any mantissa will do for a start, as only the count of half places is taken from it.
double Inputs::cubic_boundary(double coefficient) {
  const int exponent = between(0, 6) - function_.digits() / 2;
  const double place = std::ldexp(1, exponent + 1 - function_.digits());
  const double start = of_size(exponent, exponent);
  const double places = std::floor(coefficient * start * start * start / place) + 0.5;
  return sign() * std::cbrt(places * place / coefficient);
}

// The best fraction for the tangent of a boundary, from its continued fraction, or else a ratio
// that is itself a boundary between two subnormals.
Input Inputs::hard_angle() {
  if (between(0, 7) == 0) {
    const double odd = 2 * between(0, 1000) + 1;
    return {sign() * odd * (function_.is_float ? 0x1p-130 : 0x1p-1055), 0x1p20};
  }
  Big rest(function_.narrow(uniform(0.01, 3.13)), function_.digits() + 1);
  mpfr_nextbelow(rest);
  mpfr_prec_round(rest, 200, MPFR_RNDN);
  mpfr_tan(rest, rest, MPFR_RNDN);
  const double side = std::copysign(1, rest.to_double());
  mpfr_abs(rest, rest, MPFR_RNDN);
  Input previous = {0, 1};
  Input best = {1, 0};
  while (true) {
    const double term = std::floor(mpfr_get_d(rest, MPFR_RNDZ));
    const Input next = {term * best.first + previous.first, term * best.second + previous.second};
    if (!(std::fmax(next.first, next.second) < std::ldexp(1, function_.digits()))) {
      return {sign() * best.first, side * best.second};
    }
    previous = best;
    best = next;
    mpfr_sub_d(rest, rest, term, MPFR_RNDN);
    mpfr_ui_div(rest, 1, rest, MPFR_RNDN);
  }
}

Input Inputs::hard_power() {
  const int digits = function_.digits();
  switch (between(0, 3)) {
    case 0: {
      // (root^2^k)^(n / 2^k), where the odd number root^n has about one bit too many: often a tie.
      const int n = between(2, digits / 2);
      const double root = 2 * std::floor(std::exp2(uniform(digits, digits + 1) / n - 1)) + 1;
      const int divisor = 1 << between(0, std::ilogb(n - 1));
      return {std::ldexp(std::pow(root, divisor), divisor * between(-3, 3)), 1.0 * n / divisor};
    }
    case 1: {
      // An odd number of halves of the smallest subnormal: 150 = 5 * 30 and 1075 = 5 * 215.
      const double odd = 2 * between(0, 12) + 1;
      return {sign() * std::ldexp(odd, function_.is_float ? -30 : -215), 5};
    }
    case 2:
      // The first-order term of (1 + d)^y falls on a boundary.
      return {1 + std::ldexp(2 * between(-500, 500) + 1, 1 - digits), between(-20, 20) + 0.5};
    default: {
      const double base = function_.narrow(of_size(-20, 20));
      return {base, boundary_preimage(1 + of_size(4 - digits, -10), mpfr_log) / std::log(base)};
    }
  }
}

Input Inputs::hard() {
  constexpr double kHalfPi = std::numbers::pi / 2;
  const double small = of_size(4 - function_.digits(), -8);
  const bool cubic = between(0, 1) == 0;
  switch (function_.family) {
    case Family::kSin:
      return narrowed({cubic ? cubic_boundary(1.0 / 6) : boundary_preimage(1 - small, mpfr_asin)});
    case Family::kCos:
      return {boundary_preimage(1 - small, mpfr_acos)};
    case Family::kTan:
      return narrowed({cubic_boundary(1.0 / 3)});
    case Family::kAsin:
      return narrowed({cubic_boundary(1.0 / 6)});
    case Family::kAcos:
      return {boundary_preimage(kHalfPi + sign() * small, mpfr_cos)};
    case Family::kAtan:
      return narrowed(
          {cubic ? cubic_boundary(1.0 / 3) : boundary_preimage(kHalfPi - small, mpfr_tan)});
    case Family::kAtan2:
      return hard_angle();
    case Family::kExp:
      return {boundary_preimage(1 + sign() * small, mpfr_log)};
    case Family::kLog: {
      // The logarithm is nowhere flat enough. But for d = m 2^k places, with m odd, d^2 / 2 in
      // log(1 + d) = d - d^2 / 2 + ... is an odd number of half places if m has k + 1 bits.
      const int k = between(0, function_.is_float ? 2 : 8);
      const double odd = 2 * between((1 << k) / 2, (1 << k) - 1) + 1;
      return {1 + sign() * std::ldexp(odd, k + 1 - function_.digits())};
    }
    default:
      return narrowed(hard_power());
  }
}

}  // namespace gdparity::math_tests
