#include "functions.hpp"

#include <cmath>
#include <sstream>

#include <gdparity/portable.hpp>

// The kernels once more, fused if this build is not and the other way round.
namespace gd::portable::detail::other {

constexpr bool kFused = !detail::kFused;

struct Pair {
  Real high;
  Real low;
};

Real mul_add(Real a, Real b, Real c) { return kFused ? std::fma(a, b, c) : a * b + c; }
Pair look_up(const double (*table)[2], Bits row) { return {table[row][0], table[row][1]}; }

#include <gdparity/portable/kernels-inl.hpp>

}  // namespace gd::portable::detail::other

namespace gdparity::math_tests {
namespace {

namespace detail = gd::portable::detail;

template <class Estimate>
Claim claim_of(const Estimate& estimate) {
  const bool sure = settle(estimate).sure;
  if constexpr (requires { estimate.good_bits; }) {
    const double error = std::ldexp(std::fabs(estimate.value), -estimate.good_bits);
    return {estimate.value, 0, error, 1, estimate.valid, sure};
  } else {
    return {estimate.high, estimate.low, estimate.error, estimate.scale, estimate.valid, sure};
  }
}

template <int kWords>
WideClaim claim_of(const detail::Precise<kWords>& result) {
  return {{result.size.words, result.size.words + kWords},
          result.exponent - detail::Fixed<kWords>::kFractionBits,
          result.lost_bits,
          result.negative};
}

template <class T, class Result, class Argument>
Result apply(Result (*function)(Argument), Input input) {
  return function(static_cast<T>(input.first));
}

template <class T, class Result, class Argument>
Result apply(Result (*function)(Argument, Argument), Input input) {
  return function(static_cast<T>(input.first), static_cast<T>(input.second));
}

template <class T>
T apply_overload(T (*function)(T), Input input) {
  return apply<T>(function, input);
}

template <class T>
T apply_overload(T (*function)(T, T), Input input) {
  return apply<T>(function, input);
}

template <auto kFunction>
int call_mpfr(mpfr_ptr result, mpfr_srcptr first, [[maybe_unused]] mpfr_srcptr second) {
  if constexpr (requires { kFunction(result, first, MPFR_RNDN); }) {
    return kFunction(result, first, MPFR_RNDN);
  } else {
    return kFunction(result, first, second, MPFR_RNDN);
  }
}

template <auto kEstimate>
Claim claim(Input input) {
  return claim_of(apply<double>(kEstimate, input));
}

template <auto kExact>
WideClaim wide_claim(Input input) {
  return claim_of(apply<double>(kExact, input));
}

// clang-format off
#define FUNCTION(T, name, label, family)                                                         \
  Function {                                                                                     \
    #label, Family::family, sizeof(T) == 4,                                                      \
    [](Input in) -> double { return apply_overload<T>(gd::portable::name, in); },                \
    [](Input in) -> double { return apply<T>(detail::Careful<T>::name, in); },                   \
    detail::kFused ? claim<detail::label##_estimate> : claim<detail::other::label##_estimate>,   \
    detail::kFused ? claim<detail::other::label##_estimate> : claim<detail::label##_estimate>,   \
    wide_claim<detail::Exact<2>::name>, wide_claim<detail::Exact<5>::name>,                      \
    call_mpfr<mpfr_##name>,                                                                      \
    [](Input in) { return apply_overload<double>(std::name, in); },                              \
    [](Input in) { return apply_overload<long double>(std::name, in); }                          \
  }
// clang-format on
#define BOTH(name, family) \
  FUNCTION(float, name, name##f, family), FUNCTION(double, name, name, family)

}  // namespace

double Function::narrow(double x) const {
  if (!is_float) {
    return x;
  }
  return std::fabs(x) >= 0x1.ffffffp127 ? x * detail::kInfinity : static_cast<float>(x);
}

const std::vector<Function>& all_functions() {
  static const std::vector<Function> functions = {
      BOTH(sin, kSin),   BOTH(cos, kCos),     BOTH(tan, kTan), BOTH(asin, kAsin), BOTH(acos, kAcos),
      BOTH(atan, kAtan), BOTH(atan2, kAtan2), BOTH(exp, kExp), BOTH(log, kLog),   BOTH(pow, kPow)};
  return functions;
}

std::string describe(const Function& function, Input input) {
  std::ostringstream text;
  text << std::hexfloat << function.name << '(' << input.first;
  if (function.is_binary()) {
    text << ", " << input.second;
  }
  text << ')';
  return text.str();
}

}  // namespace gdparity::math_tests
