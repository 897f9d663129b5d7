// A second fast path, for float angles too large for the first.
#pragma once

#include <gdparity/portable/fixed.hpp>
#include <gdparity/portable/kernels.hpp>

namespace gd::portable::detail {

/// sin(|x| + quarter_turns * pi / 2). Only the bits of 1 / pi near x's last place matter: 116 of
/// them, less 24 for the mantissa and 32 that can cancel, leave r good to 2^-60 + 4u.
inline FloatEstimate far_sine(float x, Word quarter_turns) {
  const Unpacked parts = unpack(x);
  const Fixed<2> turns = Fixed<2>::from_words(kTwoOverPi, parts.exponent + 29 - kTwoOverPiBits - 1)
                             .times_integer(parts.mantissa >> 29);
  const Word top = turns.words[1] + (quarter_turns << 51);
  const Word nearest = ((top >> 51) + 1) >> 1;
  const double rest = static_cast<double>(static_cast<std::int64_t>(top - (nearest << 52))) +
                      static_cast<double>(static_cast<std::int64_t>(turns.words[0] >> 1)) * 0x1p-63;
  FloatEstimate sine = float_sine(rest * (kPiHigh * 0x1p-52), 0, nearest);
  sine.valid = magnitude(x) >= 1 && magnitude(x) < kInfinity;
  return sine;
}

inline FloatEstimate far_sinf_estimate(float x) { return far_sine(x, std::signbit(x) ? 2 : 0); }

inline FloatEstimate far_cosf_estimate(float x) { return far_sine(x, 1); }

inline FloatEstimate far_tanf_estimate(float x) {
  return float_tangent(far_sinf_estimate(x), far_cosf_estimate(x));
}

}  // namespace gd::portable::detail
