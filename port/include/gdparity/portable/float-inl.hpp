// The float functions: one polynomial in double arithmetic, and no table. Arguments are floats.

/// sin(x - turns * pi), negated if `parity` is odd. `turns` is an integer or a half below 2^25.
///
/// x - turns * kPiHigh is exact: it is below 2 and a multiple of 2^-52, unless |x| < 2^-28 in the
/// cosine, where the one rounding does not cancel. The rest of the reduction is off by u + 2^-80,
/// and no float comes within 2^-30 of a nonzero multiple of pi / 2, so r is good to 2^-49. With
/// the polynomial's 2^-43 and 19u of arithmetic, the total is below 2^-42.
GDPARITY_ALWAYS_INLINE FloatEstimate float_sine(Real x, Real turns, Bits parity) {
  const Real r = mul_add(turns, -kPiLow, cancelling_mul_add(turns, -kPiHigh, x));
  return {negate_if_odd(r, parity) * polynomial(r * r, kFloatSin), 42, magnitude(x) < 0x1p26};
}

GDPARITY_ALWAYS_INLINE FloatEstimate sinf_estimate(Real x) {
  const Real rounded = mul_add(x, kInversePi, kRounder);
  return float_sine(x, rounded - kRounder, to_bits(rounded));
}

GDPARITY_ALWAYS_INLINE FloatEstimate cosf_estimate(Real x) {
  const Real rounded = mul_add(x, kInversePi, 0.5) + kRounder;
  return float_sine(x, (rounded - kRounder) - 0.5, to_bits(rounded));
}

/// The errors of the sine and the cosine add up, with room left for the division.
GDPARITY_ALWAYS_INLINE FloatEstimate float_tangent(FloatEstimate sine, FloatEstimate cosine) {
  return {sine.value / cosine.value, 41, sine.valid};
}

GDPARITY_ALWAYS_INLINE FloatEstimate tanf_estimate(Real x) {
  return float_tangent(sinf_estimate(x), cosf_estimate(x));
}

/// asin |x| = quarter_turns * pi / 2 + rest.
struct FloatArcsine {
  Real quarter_turns;
  Real rest;
};

/// Above 1/2, asin a = pi / 2 - 2 asin(sqrt((1 - a) / 2)), whose square is exact. `rest` is good to
/// 2^-43 + 19u, and is at most twice the arcsine or the arccosine: both are good to 2^-41.
GDPARITY_ALWAYS_INLINE FloatArcsine float_arcsine(Real x) {
  const Real a = magnitude(x);
  const Real folded = magnitude(mul_add(a, -0.5, 0.5));
  const Real side = sign_of(0.5 - a);
  const Real factor = mul_add(side, 1.5, -0.5) * smaller(a, square_root(folded));
  return {mul_add(side, -0.5, 0.5), factor * polynomial(smaller(a * a, folded), kFloatAsin)};
}

GDPARITY_ALWAYS_INLINE FloatEstimate asinf_estimate(Real x) {
  const FloatArcsine angle = float_arcsine(x);
  return {mul_add(angle.quarter_turns, kPiHigh / 2, angle.rest) * sign_of(x), 41,
          magnitude(x) <= 1.0};
}

GDPARITY_ALWAYS_INLINE FloatEstimate acosf_estimate(Real x) {
  const FloatArcsine angle = float_arcsine(x);
  const Real opposite = -sign_of(x);
  const Real quarter_turns = mul_add(opposite, angle.quarter_turns, 1.0);
  return {mul_add(quarter_turns, kPiHigh / 2, opposite * angle.rest), 41, magnitude(x) <= 1.0};
}

/// The angle of (x, |y|) is direction * (eighths * pi / 4 + atan(across / along)).
struct Octant {
  Real across;
  Real along;
  Real eighths;
  Real direction;
};

GDPARITY_ALWAYS_INLINE Octant fold_to_octant(Real y, Real x) {
  const Real flat = sign_of(magnitude(x) - magnitude(y));
  const Real direction = flat * sign_of(x);
  return {smaller(magnitude(x), magnitude(y)), larger(magnitude(x), magnitude(y)),
          mul_add(direction, 2.0, -1.0 - flat), direction};
}

/// Beyond pi / 8 the vector is turned back by pi / 4. z is good to 3u and its arctangent, which is
/// at most 1.001 times the result, to 2^-40.1 + 22u; the last sum adds 5u. The total is below
/// 2^-40.
GDPARITY_ALWAYS_INLINE Real float_angle(Real y, Real x) {
  const Octant octant = fold_to_octant(y, x);
  const Real turn = mul_add(sign_of(mul_add(octant.along, -0.4142, octant.across)), 0.5, 0.5);
  const Real z =
      mul_add(-turn, octant.along, octant.across) / mul_add(turn, octant.across, octant.along);
  const Real whole = (octant.eighths + turn) * (kPiHigh / 4);
  return mul_add(z, polynomial(z * z, kFloatAtan), whole) * (octant.direction * sign_of(y));
}

GDPARITY_ALWAYS_INLINE FloatEstimate atanf_estimate(Real x) {
  return {float_angle(x, 1.0), 40, magnitude(x) < kInfinity};
}

GDPARITY_ALWAYS_INLINE FloatEstimate atan2f_estimate(Real y, Real x) {
  const Real angle = float_angle(y, x);
  const Mask normal = either(Real(0x1p-126) < magnitude(angle), angle == 0.0);
  return {angle, 40, both(magnitude(x) + magnitude(y) < kInfinity, normal)};
}

/// 2^z for |z| < 126, to 2^-40.1 + 16u.
GDPARITY_ALWAYS_INLINE Real float_exp2(Real z) {
  const Real rounded = z + kRounder;
  const Real power = polynomial(z - (rounded - kRounder), kFloatExp2);
  return from_bits(to_bits(power) + (to_bits(rounded) << 52));
}

/// log2 x for a positive finite x. m - 1 and m + 1 are exact, and log2 m is at most 1.001 times
/// the result, which is good to 2^-45 + 20u < 2^-44.8.
GDPARITY_ALWAYS_INLINE Real float_log2(Real x) {
  const Binade split = split_binade(x, 0x1.6a09ep-1);
  const Real z = (split.mantissa - 1.0) / (split.mantissa + 1.0);
  return mul_add(z, polynomial(z * z, kFloatLog2), split.exponent);
}

/// The exponent is off by 126 * 2u, which keeps the total below 2^-40.
GDPARITY_ALWAYS_INLINE FloatEstimate expf_estimate(Real x) {
  return {float_exp2(x * kInverseLn2), 40, magnitude(x) < 87.0};
}

GDPARITY_ALWAYS_INLINE FloatEstimate logf_estimate(Real x) {
  return {float_log2(x) * kLn2High, 44, is_positive_normal(x)};
}

/// The exponent is off by 126 * 2^-44.8, a relative 2^-38.3 in the power; the total is below 2^-37.
GDPARITY_ALWAYS_INLINE FloatEstimate powf_estimate(Real x, Real y) {
  const Real z = y * float_log2(x);
  return {float_exp2(z), 37, both(is_positive_normal(x), magnitude(z) < 126.0)};
}
