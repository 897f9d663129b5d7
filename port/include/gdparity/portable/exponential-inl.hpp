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

/// log x = (e ln 2 - log c + r) + (log(1 + r) - r), with r = c m - 1 and x = 2^e m.
struct ReducedLog {
  Real r;       ///< Exact: a multiple of 2^-61, at most 3 / 1024.
  Pair linear;  ///< The first term.
  Mask valid;
};

/// The high parts add up exactly. The low ones, below 2^-43 (|e| + 1), pass through 8 roundings in
/// all; unless they are zero, |log x| > 2^-10.1 (|e| + 1). That is a relative error of 2^-82.9.
GDPARITY_ALWAYS_INLINE ReducedLog reduce_log(Real x) {
  const Binade split = split_binade(x, 1 - 150.5 / 512);
  const Pair row = look_up(kLogs, (split.position >> 44) & 255);
  const Real c = from_bits(to_bits(row.high) & (~std::uint64_t{0} << 44));
  const Real r = cancelling_mul_add(c, split.mantissa, -1.0);
  const Real whole = mul_add(row.high - c, 1024.0, mul_add(split.exponent, kGridLn2High, -0.5));
  const Pair sum = ordered_sum(whole, r);
  return {r,
          {sum.high, mul_add(split.exponent, kGridLn2Low, row.low) + sum.low},
          is_positive_normal(x)};
}

/// log(1 + r) - r is below 0.501 r^2 and good to 5u (1 for the square, 1 for the bracket, 3 for the
/// product and sums), and the polynomial adds 2^-57 r^2. The total is below 2^-51.5 r^2.
GDPARITY_ALWAYS_INLINE Estimate log_estimate(Real x) {
  const auto [r, linear, valid] = reduce_log(x);
  const Real square = r * r;
  return {linear.high, mul_add(square, mul_add(r, polynomial(r, kLogTail), -0.5), linear.low),
          mul_add(square, 0x1.8p-52, magnitude(linear.high) * 0x1p-82), 1.0, valid};
}

/// For pow, r^2 / 2 is carried in two doubles as well. The rest is below 0.335 |r|^3, and is off by
/// the polynomial's own 2^-47 and 7.1u (2 for the cube, 2.1 for the polynomial, 3 for the product
/// and sums). The total is below 2^-48.4 |r|^3.
GDPARITY_ALWAYS_INLINE Estimate finer_log_estimate(Real x) {
  const auto [r, linear, valid] = reduce_log(x);
  const Pair lead = wide_mul_add(r * -0.5, r, linear.high);
  const Real cube = r * r * r;
  return {lead.high, mul_add(cube, polynomial(r, kLogTail), linear.low + lead.low),
          mul_add(magnitude(cube), 0x1p-48, magnitude(lead.high) * 0x1p-82), 1.0, valid};
}

/// exp(y log x). The exponent is off by |y| times the logarithm's error, whose slack covers the
/// product's 2^-104. That is a relative error of the power, which is below 2 before scaling.
GDPARITY_ALWAYS_INLINE Estimate pow_estimate(Real x, Real y) {
  const Estimate logarithm = finer_log_estimate(x);
  const Pair factor = ordered_sum(logarithm.high, logarithm.low);
  const Pair exponent = exact_product(y, factor.high);
  const Estimate power = wide_exp({exponent.high, mul_add(y, factor.low, exponent.low)});
  return {power.high, power.low, mul_add(magnitude(y) * 2.0, logarithm.error, power.error),
          power.scale, both(logarithm.valid, power.valid)};
}
