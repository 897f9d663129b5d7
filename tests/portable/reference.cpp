#include "reference.hpp"

#include <bit>
#include <cmath>
#include <limits>

namespace gdparity::math_tests {
namespace {

int evaluate(const Function& function, Input input, Big& result) {
  return function.mpfr(result, Big(input.first, 53), Big(input.second, 53));
}

}  // namespace

double correctly_rounded(const Function& function, Input input) {
  const mpfr_exp_t lowest = mpfr_get_emin();
  const mpfr_exp_t highest = mpfr_get_emax();
  mpfr_set_emin(function.is_float ? -148 : -1073);
  mpfr_set_emax(function.is_float ? 128 : 1024);
  Big result(0, function.digits());
  mpfr_subnormalize(result, evaluate(function, input, result), MPFR_RNDN);
  mpfr_set_emin(lowest);
  mpfr_set_emax(highest);
  return result.to_double();
}

bool same_result(double actual, double expected) {
  const double wanted = std::isnan(expected) ? std::numeric_limits<double>::quiet_NaN() : expected;
  return std::bit_cast<std::uint64_t>(actual) == std::bit_cast<std::uint64_t>(wanted);
}

double share_of_bound(const Function& function, Input input, const Claim& claim) {
  Big error(0, 160);
  evaluate(function, input, error);
  mpfr_div_d(error, error, claim.scale, MPFR_RNDN);
  mpfr_sub_d(error, error, claim.high, MPFR_RNDN);
  mpfr_sub_d(error, error, claim.low, MPFR_RNDN);
  return error.to_double() == 0 ? 0 : std::fabs(error.to_double()) / claim.error;
}

double share_of_bound(const Function& function, Input input, const WideClaim& claim) {
  Big size;
  for (auto word = claim.words.rbegin(); word != claim.words.rend(); ++word) {
    mpfr_mul_2si(size, size, 64, MPFR_RNDN);
    mpfr_add_ui(size, size, *word, MPFR_RNDN);
  }
  Big error;
  evaluate(function, input, error);
  mpfr_mul_2si(error, error, -claim.exponent, MPFR_RNDN);
  (claim.negative ? mpfr_add : mpfr_sub)(error, error, size, MPFR_RNDN);
  return std::ldexp(std::fabs(error.to_double()), -claim.lost_bits);
}

double distance_to_boundary(const Function& function, Input input) {
  Big value(0, 200);
  evaluate(function, input, value);
  if (mpfr_set_exp(value, function.digits()) != 0) {
    return 0.5;  // Zero, infinite or NaN.
  }
  mpfr_frac(value, value, MPFR_RNDN);
  mpfr_abs(value, value, MPFR_RNDN);
  mpfr_sub_d(value, value, 0.5, MPFR_RNDN);
  return std::fabs(value.to_double());
}

}  // namespace gdparity::math_tests
