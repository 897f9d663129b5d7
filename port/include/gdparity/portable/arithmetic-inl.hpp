// What the kernels share: error-free steps, polynomials and the two rounding tests.

/// Adding this rounds a number below 2^51 to an integer and leaves it in the low bits of the sum.
inline constexpr double kRounder = 0x1.8p52;
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// a + b exactly, for |a| >= |b| or a = 0.
GDPARITY_ALWAYS_INLINE Pair ordered_sum(Real a, Real b) {
  const Real sum = a + b;
  return {sum, (a - sum) + b};
}

/// Two halves of 26 bits (Veltkamp).
GDPARITY_ALWAYS_INLINE Pair halves(Real x) {
  const Real scaled = x * (0x1p27 + 1);
  const Real high = scaled - (scaled - x);
  return {high, x - high};
}

/// a * b exactly, barring overflow and underflow (Dekker).
GDPARITY_ALWAYS_INLINE Pair exact_product(Real a, Real b) {
  const Real product = a * b;
  if constexpr (kFused) {
    return {product, mul_add(a, b, -product)};
  } else {
    const Pair x = halves(a);
    const Pair y = halves(b);
    return {product,
            (((x.high * y.high - product) + x.high * y.low) + x.low * y.high) + x.low * y.low};
  }
}

/// a * b + c to a relative 2u^2, for a sum between c / 2 and 2c, or c = 0.
GDPARITY_ALWAYS_INLINE Pair wide_mul_add(Real a, Real b, Real c) {
  if constexpr (kFused) {
    const Real sum = mul_add(a, b, c);
    return {sum, mul_add(a, b, c - sum)};
  } else {
    const Pair product = exact_product(a, b);
    const Pair sum = ordered_sum(c, product.high);
    return {sum.high, sum.low + product.low};
  }
}

/// a * b + c exactly, for an `a` of at most 26 bits and a sum that cancels enough to fit a double.
GDPARITY_ALWAYS_INLINE Real cancelling_mul_add(Real a, Real b, Real c) {
  if constexpr (kFused) {
    return mul_add(a, b, c);
  } else {
    const Real high = from_bits(to_bits(b) & (~std::uint64_t{0} << 27));
    return (c + a * high) + a * (b - high);
  }
}

/// c - a * b with one rounding, for a product within a factor of two of c.
GDPARITY_ALWAYS_INLINE Real residual(Real c, Real a, Real b) {
  if constexpr (kFused) {
    return mul_add(-a, b, c);
  } else {
    const Pair product = exact_product(a, b);
    return (c - product.high) - product.low;
  }
}

/// n / d, given 1 / d.high. For low parts of a few u times the high ones, the error is below 2^-99.
GDPARITY_ALWAYS_INLINE Pair wide_quotient(Pair n, Pair d, Real inverse) {
  const Real quotient = n.high * inverse;
  const Real rest = residual(n.high, quotient, d.high) + mul_add(-quotient, d.low, n.low);
  return {quotient, rest * inverse};
}

template <std::size_t kFirst, std::size_t kCount>
GDPARITY_ALWAYS_INLINE Real every_other_term(Real square, const double (&c)[kCount]) {
  if constexpr (kFirst + 2 < kCount) {
    return mul_add(square, every_other_term<kFirst + 2>(square, c), c[kFirst]);
  } else {
    return c[kFirst];
  }
}

/// c[0] + c[1] x + ..., as two chains of half the latency. Where x is below 2^-8 only the last two
/// sums matter and the error is below 2.1u; for the float kernels it is below 16u.
template <std::size_t kCount>
GDPARITY_ALWAYS_INLINE Real polynomial(Real x, const double (&c)[kCount]) {
  const Real square = x * x;
  return mul_add(x, every_other_term<1>(square, c), every_other_term<0>(square, c));
}

/// x, negated if the lowest of `bits` is set.
GDPARITY_ALWAYS_INLINE Real negate_if_odd(Real x, Bits bits) {
  return from_bits(to_bits(x) ^ (bits << 63));
}

/// A positive normal number as 2^exponent * mantissa.
struct Binade {
  Real exponent;
  Real mantissa;
  Bits position;  ///< Its low 52 bits count the doubles from `lowest` up to the mantissa.
};

/// Splits x so that the mantissa lies in [lowest, 2 lowest), for `lowest` in (1/2, 1].
GDPARITY_ALWAYS_INLINE Binade split_binade(Real x, double lowest) {
  const Bits position = to_bits(x) + (to_bits(1.0) - to_bits(lowest));
  const Real exponent = from_bits((position >> 52) + to_bits(kRounder)) - (kRounder + 1023);
  const Real mantissa = from_bits((position & (~std::uint64_t{0} >> 12)) + to_bits(lowest));
  return {exponent, mantissa, position};
}

/// Where `valid`, the true value is within `error` of high + low, times `scale`. The error includes
/// the rounding of low + error; the scale is a signed power of two.
struct Estimate {
  Real high;
  Real low;
  Real error;
  Real scale;
  Mask valid;
};

/// Where `valid`, the relative error of `value` is below 2^-good_bits.
struct FloatEstimate {
  Real value;
  int good_bits;
  Mask valid;
};

/// Where `sure`, `value` converts to the correctly rounded result.
struct Answer {
  Real value;
  Mask sure;
};

/// Sure if both ends of the estimate round to the same double.
GDPARITY_ALWAYS_INLINE Answer settle(const Estimate& estimate) {
  const Real below = estimate.high + (estimate.low - estimate.error);
  const Real above = estimate.high + (estimate.low + estimate.error);
  return {above * estimate.scale, both(estimate.valid, below == above)};
}

/// Sure if the 29 bits that a float drops are further from one half than the error reaches.
GDPARITY_ALWAYS_INLINE Answer settle(const FloatEstimate& estimate) {
  constexpr std::uint64_t kHalf = std::uint64_t{1} << 28;
  const std::uint64_t reach = std::uint64_t{1} << (53 - estimate.good_bits);
  const Mask clear = any_set(to_bits(estimate.value) + (kHalf + reach), 2 * (kHalf - reach));
  return {estimate.value, both(estimate.valid, clear)};
}
