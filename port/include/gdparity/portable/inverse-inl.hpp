// asin, acos, atan and atan2 of doubles, all as the angle of a vector.

/// A vector of the first octant, turned back by atan(slope) to within 2^-8 of the axis.
struct Turned {
  Real slope;  ///< j / 128
  Bits row;    ///< j
  Pair across;
  Pair along;
};

/// `across` is exact. For j = 1 it is a difference within a factor of two; beyond, it is below
/// 2^-8 `along` and a multiple of 2^-7 of that one's last place.
GDPARITY_ALWAYS_INLINE Turned turn_back(const Octant& octant) {
  const Real rounded = octant.across / octant.along + kRounder / 128;
  const Real slope = rounded - kRounder / 128;
  return {slope,
          to_bits(rounded) & 255,
          {cancelling_mul_add(-slope, octant.along, octant.across), -0.0},
          wide_mul_add(slope, octant.across, octant.along)};
}

/// With z = across / along, the angle is eighths * pi / 4 + atan(slope) + z + (atan z - z). The
/// high parts of the first three add up exactly, to h; |z| <= 1.001 |h| and slope <= 2.001 |h|.
///   atan z - z is below 2^-17.58 |z|. Its argument z.high is off by 5.5u, which it triples, and it
///     takes 9.1u of its own (2 for the cube, 3.1 for the polynomial, 4 for the rest):  2^-65.9 |h|
///   across.low, below 2.5u slope, is left out of that argument, at a derivative of z^2: 2^-66.6
///   |h|
/// With the quotient and the low parts of the constants, the total is below 2^-65 |h|.
GDPARITY_ALWAYS_INLINE Estimate table_angle(const Octant& octant, const Turned& turned, Real sign,
                                            Mask valid) {
  const Pair z = wide_quotient(turned.across, turned.along, 1.0 / turned.along.high);
  const Pair base = look_up(kArctangents, turned.row);
  const Pair lead = ordered_sum(mul_add(octant.eighths, kGridQuarterPiHigh, base.high), z.high);
  const Real small = (mul_add(octant.eighths, kGridQuarterPiLow, base.low) + lead.low) + z.low;
  const Real square = z.high * z.high;
  const Real low = mul_add(z.high * square, polynomial(square, kAtanTail), small);
  return {lead.high, low, magnitude(lead.high) * 0x1p-65, octant.direction * sign, valid};
}

/// Valid where nothing overflows or underflows.
GDPARITY_ALWAYS_INLINE Estimate atan2_estimate(Real y, Real x) {
  const Octant octant = fold_to_octant(y, x);
  const Real size = magnitude(x) + magnitude(y);
  const Mask valid = both(both(Real(0x1p-400) < size, size < 0x1p400),
                          either(Real(0x1p-500) < octant.across, octant.across == 0.0));
  return table_angle(octant, turn_back(octant), sign_of(y), valid);
}

/// A tiny x is divided by 1, so all that underflows is far below its last place.
GDPARITY_ALWAYS_INLINE Estimate atan_estimate(Real x) {
  const Octant octant = fold_to_octant(x, 1.0);
  return table_angle(octant, turn_back(octant), sign_of(x), magnitude(x) < 0x1p400);
}

/// sqrt(1 - x^2) to a relative 2^-100: a root good to 2.5u and one Newton step.
GDPARITY_ALWAYS_INLINE Pair other_leg(Real x) {
  const Real root = square_root(magnitude((1.0 - x) * (1.0 + x)));
  const Pair square = exact_product(x, x);
  const Pair rest = ordered_sum(1.0, -square.high);
  const Pair root_square = exact_product(root, root);
  const Real excess = ((rest.high - root_square.high) + (rest.low - square.low)) - root_square.low;
  return {root, excess / mul_add(root, 2.0, 0x1p-500)};  // Not 0 / 0 at |x| = 1.
}

/// The angle of a unit vector with the coordinates x and leg = other_leg(x), in either order.
GDPARITY_ALWAYS_INLINE Estimate unit_angle(const Octant& octant, Real x, Pair leg, Real sign) {
  const Real across_low = mul_add(sign_of(magnitude(x) - leg.high), 0.5, 0.5) * leg.low;
  const Real along_low = leg.low - across_low;
  Turned turned = turn_back(octant);
  turned.across.low = mul_add(-turned.slope, along_low, across_low);
  turned.along.low = turned.along.low + mul_add(turned.slope, across_low, along_low);
  // Were the coordinates equal, the low part could have gone to the wrong one.
  return table_angle(octant, turned, sign, both(magnitude(x) <= 1.0, octant.across < octant.along));
}

GDPARITY_ALWAYS_INLINE Estimate asin_estimate(Real x) {
  const Pair leg = other_leg(x);
  return unit_angle(fold_to_octant(x, leg.high), x, leg, sign_of(x));
}

GDPARITY_ALWAYS_INLINE Estimate acos_estimate(Real x) {
  const Pair leg = other_leg(x);
  return unit_angle(fold_to_octant(leg.high, x), x, leg, 1.0);
}
