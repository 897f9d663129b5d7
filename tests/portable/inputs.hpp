// Inputs for gd::portable. The same seed gives the same inputs.
#pragma once

#include <random>

#include "functions.hpp"

namespace gdparity::math_tests {

/// Zeros, infinities, NaNs, the ends of each range and of each fast path, with their neighbours.
std::vector<Input> edge_inputs(const Function& function);

class Inputs {
 public:
  Inputs(const Function& function, std::uint64_t seed) : function_(function), bits_(seed) {}

  /// In the range that games use.
  Input everyday();
  /// Everyday, of any size, near a zero or a pole, or at the seam between two rows of a table.
  Input varied();
  /// Built so that the result lies close to a rounding boundary, or on one.
  Input hard();

 private:
  int between(int low, int high);
  double uniform(double low, double high);
  double sign();
  double of_size(int lowest_exponent, int highest_exponent);
  double nudged(double x);
  Input narrowed(Input input) const;
  Input near_seam();
  double boundary_preimage(double result, int (*inverse)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t));
  double cubic_boundary(double coefficient);
  Input hard_angle();
  Input hard_power();

  const Function& function_;
  std::mt19937_64 bits_;
};

}  // namespace gdparity::math_tests
