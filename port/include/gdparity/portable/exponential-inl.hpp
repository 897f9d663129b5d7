// exp, log and pow of doubles.

/// exp(x.high + x.low) = 2^k t exp(r), with t < 2 from the table and |r| <= ln 2 / 512 < 2^-9.52.
/// r's high part, a multiple of 2^-62, is exact; its low part is below 2^-41 and good to 2^-92.
/// t + t r is carried in two doubles. t (exp r - 1 - r) is below 2^-19.04, and is off by:
///   10.1u (3 for the square, 2.1 for the polynomial, 5 for products and sums):  2^-68.7
///   the polynomial's own 2^-49.5:                                                2^-68.5
/// The total is below 2^-67. Valid where the result is a normal number.
GDPARITY_ALWAYS_INLINE Estimate wide_exp(Pair x) {
  constexpr double kBiasedRounder = kRounder + 1023 * 256;
  const Real rounded = mul_add(x.high, 256 * kInverseLn2, kBiasedRounder);
  const Real steps = rounded - kBiasedRounder;
  const Pair power = look_up(kPowersOfTwo, to_bits(rounded) & 255);
  const Pair r = {cancelling_mul_add(steps, -kLn2High / 256, x.high),
                  mul_add(steps, -kLn2Low / 256, power.low + x.low)};
  const Real sum = r.high + r.low;
  const Real tail = mul_add(sum * sum, polynomial(sum, kExpTail), r.low);
  const Pair lead = wide_mul_add(power.high, r.high, power.high);
  return {lead.high, mul_add(power.high, tail, lead.low), 0x1p-67,
          from_bits((to_bits(rounded) >> 8) << 52), magnitude(x.high) < 708.0};
}

// Unlike 0.0, adding -0.0 changes no number, so the compiler drops it.
GDPARITY_ALWAYS_INLINE Estimate exp_estimate(Real x) { return wide_exp({x, -0.0}); }

/// log x = e ln 2 - log c + log(1 + r), where r = c m - 1, a multiple of 2^-61 below 2^-8, is
/// exact. e ln 2 - log c + r - r^2 / 2 is carried in two doubles, with h the high one.
///   The rest of log(1 + r) is below 0.335 |r|^3, and is off by the polynomial's own 2^-47 and 7.1u
///     (2 for the cube, 2.1 for the polynomial, 3 for products and sums):           2^-48.4 |r|^3
///   The constants' low parts, below 2^-43 (|e| + 1), pass through 8 roundings. Unless they are
///     zero, |h| > 2^-10.1 (|e| + 1):                                                2^-82.9 |h|
GDPARITY_ALWAYS_INLINE Estimate log_estimate(Real x) {
  const Binade split = split_binade(x, 1 - 150.5 / 512);
  const Bits row = (split.position >> 44) & 255;
  const Real r = cancelling_mul_add(look_up(kLogInverses, row), split.mantissa, -1.0);
  const Pair base = look_up(kLogs, row);
  const Pair linear = ordered_sum(mul_add(split.exponent, kGridLn2High, base.high), r);
  const Pair lead = wide_mul_add(r * -0.5, r, linear.high);
  const Real small = (mul_add(split.exponent, kGridLn2Low, base.low) + linear.low) + lead.low;
  const Real cube = r * r * r;
  return {lead.high, mul_add(cube, polynomial(r, kLogTail), small),
          mul_add(magnitude(cube), 0x1p-48, magnitude(lead.high) * 0x1p-82), 1.0,
          both(Real(0x1p-1022) <= x, x < kInfinity)};
}

/// exp(y log x). The exponent is off by |y| times the logarithm's error, whose slack covers the
/// product's 2^-104. That is a relative error of the power, which is below 2 before scaling.
GDPARITY_ALWAYS_INLINE Estimate pow_estimate(Real x, Real y) {
  const Estimate logarithm = log_estimate(x);
  const Pair factor = ordered_sum(logarithm.high, logarithm.low);
  const Pair exponent = exact_product(y, factor.high);
  const Estimate power = wide_exp({exponent.high, mul_add(y, factor.low, exponent.low)});
  return {power.high, power.low, mul_add(magnitude(y) * 2.0, logarithm.error, power.error),
          power.scale, both(logarithm.valid, power.valid)};
}
