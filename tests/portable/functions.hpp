// The twenty functions of gd::portable behind one signature, with their inner steps laid open.
#pragma once

#include <mpfr.h>

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

namespace gdparity::math_tests {

/// The arguments in call order. Floats are widened; one-argument functions ignore `second`.
struct Input {
  double first = 0;
  double second = 0;
};

/// What a fast path says: the true value is within `error` of high + low, times `scale`.
struct Claim {
  double high, low, error, scale;
  bool valid;
  bool sure;
};

/// What the exact path says: the true value is within 2^lost_bits of the integer in `words`, times
/// +-2^exponent.
struct WideClaim {
  std::vector<std::uint64_t> words;
  int exponent, lost_bits;
  bool negative;
};

enum class Family { kSin, kCos, kTan, kAsin, kAcos, kAtan, kAtan2, kExp, kLog, kPow };

struct Function {
  std::string name;
  Family family;
  bool is_float;
  double (*call)(Input);
  double (*careful)(Input);
  Claim (*fused)(Input);
  Claim (*unfused)(Input);
  WideClaim (*two_words)(Input);
  WideClaim (*five_words)(Input);
  int (*mpfr)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr);
  double (*library)(Input);    ///< The C library, in double.
  long double (*wide)(Input);  ///< The C library, in long double.

  /// x, rounded to this function's type.
  double narrow(double x) const;
  int digits() const { return is_float ? 24 : 53; }
  bool is_binary() const { return family == Family::kAtan2 || family == Family::kPow; }
};

const std::vector<Function>& all_functions();

/// The call as text, with exact arguments.
std::string describe(const Function& function, Input input);

inline std::ostream& operator<<(std::ostream& out, const Function& function) {
  return out << function.name;
}

}  // namespace gdparity::math_tests
