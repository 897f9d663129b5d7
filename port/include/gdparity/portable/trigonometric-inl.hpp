// sin, cos and tan of a double.

/// |x| = steps * pi / 256 + r, with |r| <= pi / 512 < 2^-7.34.
struct ReducedAngle {
  Real size;
  Bits steps;
  Pair r;
  Real sin_tail;  ///< r.low + (sin r - r)
  Real cos_tail;  ///< cos r - 1
};

/// For |x| < 2^19 the steps have 26 bits, and r.high, a multiple of 2^-60 below 2^-7, is exact.
/// |r.low| < 2^-53 |x|.
GDPARITY_ALWAYS_INLINE ReducedAngle reduce_angle(Real x) {
  const Real size = magnitude(x);
  const Real rounded = mul_add(size, 256 * kInversePi, kRounder);
  const Real steps = rounded - kRounder;
  const Pair r = {cancelling_mul_add(steps, -kPiHigh / 256, size), steps * (-kPiLow / 256)};
  const Real sum = r.high + r.low;
  const Real square = sum * sum;
  return {size, to_bits(rounded), r, mul_add(sum * square, polynomial(square, kSinTail), r.low),
          square * polynomial(square, kCosTail)};
}

/// sin(steps * pi / 256 + r) = S + C r + C (sin r - r) + S (cos r - 1), with S and C from the
/// table. S + C r is carried in two doubles. Let h be the high one; |S| <= 2 |h| and |r| <= 1.001
/// |h|.
///   S (cos r - 1) is below 2^-15.69 |S| and good to 11.1u (3 for the square, 3.1 for the
///     polynomial, 1 for S, 4 for products and sums):                                 2^-64.2 |h|
///   C (sin r - r) is below 2^-17.28 |r| and good to 15.1u (5, 3.1, 1 and 6):         2^-66.3 |h|
///   r.low passes through 9 roundings, its constant's included:                       2^-102.8 |x|
/// The first two come to less than 1.25 * 2^-64 |h|.
GDPARITY_ALWAYS_INLINE Estimate table_sine(const ReducedAngle& angle, Bits steps, Real sign) {
  const Pair sine = look_up(kSines, steps & 255);
  const Pair cosine = look_up(kSines + 128, steps & 255);
  const Pair lead = wide_mul_add(cosine.high, angle.r.high, sine.high);
  const Real small = mul_add(cosine.low, angle.r.high + angle.r.low, sine.low) + lead.low;
  const Real low = mul_add(sine.high, angle.cos_tail, mul_add(cosine.high, angle.sin_tail, small));
  const Real error = mul_add(magnitude(lead.high), 0x1.4p-64, angle.size * 0x1p-102);
  return {lead.high, low, error, negate_if_odd(sign, steps >> 8), angle.size < 0x1p19};
}

GDPARITY_ALWAYS_INLINE Estimate sin_estimate(Real x) {
  const ReducedAngle angle = reduce_angle(x);
  return table_sine(angle, angle.steps, sign_of(x));
}

GDPARITY_ALWAYS_INLINE Estimate cos_estimate(Real x) {
  const ReducedAngle angle = reduce_angle(x);
  return table_sine(angle, angle.steps + 128, 1.0);
}

/// The relative errors of sine and cosine add up. The extra hundredth covers the division and the
/// second order: an estimate whose relative error is above 2^-52 is never sure.
GDPARITY_ALWAYS_INLINE Estimate tan_estimate(Real x) {
  const ReducedAngle angle = reduce_angle(x);
  const Estimate sine = table_sine(angle, angle.steps, sign_of(x));
  const Estimate cosine = table_sine(angle, angle.steps + 128, 1.0);
  const Pair divisor = ordered_sum(cosine.high, cosine.low);
  const Real inverse = 1.0 / divisor.high;
  const Pair ratio = wide_quotient(ordered_sum(sine.high, sine.low), divisor, inverse);
  const Real error =
      mul_add(magnitude(ratio.high), cosine.error, sine.error) * (magnitude(inverse) * 1.01);
  return {ratio.high, ratio.low, error, sine.scale * cosine.scale, sine.valid};
}
