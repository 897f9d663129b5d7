// MPFR's word on each function.
#pragma once

#include "functions.hpp"

namespace gdparity::math_tests {

/// An MPFR number that frees itself.
class Big {
 public:
  explicit Big(double value = 0, mpfr_prec_t precision = 400) {
    mpfr_init2(number_, precision);
    mpfr_set_d(number_, value, MPFR_RNDN);
  }
  Big(const Big&) = delete;
  Big& operator=(const Big&) = delete;
  ~Big() { mpfr_clear(number_); }

  operator mpfr_ptr() { return number_; }
  double to_double() const { return mpfr_get_d(number_, MPFR_RNDN); }

 private:
  mpfr_t number_;
};

/// The nearest float or double to the true value, subnormals included.
double correctly_rounded(const Function& function, Input input);

/// Equal bits; where NaN is expected, the positive quiet NaN.
bool same_result(double actual, double expected);

/// The true error as a share of the claimed one. Above 1, the claim is false.
double share_of_bound(const Function& function, Input input, const Claim& claim);
double share_of_bound(const Function& function, Input input, const WideClaim& claim);

/// How far the true value is from the nearest rounding boundary, in last places of a normal number.
double distance_to_boundary(const Function& function, Input input);

}  // namespace gdparity::math_tests
