#include <cmath>
#include <type_traits>

#include "bits.hpp"

namespace {

template <class T>
constexpr bool kIsInt = std::is_same_v<T, std::int64_t>;
template <class T>
constexpr bool kIsFloat = std::is_same_v<T, double>;

static_assert(kIsInt<decltype(gd::floor(3))> && kIsFloat<decltype(gd::floor(3.0F))>);
static_assert(kIsInt<decltype(gd::snapped(2.6, 1))> && kIsFloat<decltype(gd::snapped(3, 1.0))>);
static_assert(kIsInt<decltype(gd::max(1, 2L, 3U))> && kIsFloat<decltype(gd::max(1, 2.5))>);
static_assert(kIsInt<decltype(gd::abs(-1))> && kIsFloat<decltype(gd::sin(1.0F))>);
static_assert(kIsInt<decltype(gd::power(2, 3))> && kIsFloat<decltype(gd::power(2, 3.0))>);

TEST(Rounding, SendsHalvesAwayFromZero) {
  EXPECT_EQ(gd::round(-2.5), -3.0);
  EXPECT_EQ(gd::roundi(-2.5), -3);
  EXPECT_EQ(f64(gd::round(-0.4)), f64(-0.0));
  EXPECT_EQ(gd::round(0.49999999999999994), 0);
  EXPECT_EQ(gd::roundi(0.49999999999999994), 0);
}

TEST(Rounding, RoundiAgreesWithRoundAroundEveryPowerOfTwo) {
  for (int exponent = -2; exponent <= 64; ++exponent) {
    for (const double offset : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
      const double middle = std::ldexp(1, exponent) + offset;
      for (const double x : {std::nextafter(middle, 0), middle, std::nextafter(middle, gd::INF)}) {
        ASSERT_EQ(gd::roundi(x), gd::to_int(std::round(x))) << f64(x);
        ASSERT_EQ(gd::roundi(-x), gd::to_int(std::round(-x))) << f64(x);
      }
    }
  }
}

TEST(Rounding, SnapsHalvesUpward) {
  EXPECT_EQ(gd::snapped(-2.5, 1.0), -2.0);
  EXPECT_EQ(gd::snappedi(-5, 2), -4);
  EXPECT_EQ(f64(gd::snapped(0.35, 0.1)), "3fd3333333333334");
  EXPECT_EQ(gd::snapped(2.6, 1), 3);
  EXPECT_EQ(gd::snappedi(gd::to_float((1LL << 53) + 1), 1), 1LL << 53);
}

TEST(Rounding, FloorsCeilsAndTruncates) {
  EXPECT_EQ(gd::floor(-0.5), -1.0);
  EXPECT_EQ(f64(gd::ceil(-0.5)), f64(-0.0));
  EXPECT_EQ(gd::to_int(-2.7), -2);
  EXPECT_EQ(gd::floor(3), 3);
}

TEST(Rounding, GivesTheLowestIntegerForWhatDoesNotFit) {
  for (const double x : {kNan, gd::INF, 1e19}) {
    EXPECT_EQ(gd::to_int(x), INT64_MIN);
    EXPECT_EQ(gd::roundi(x), INT64_MIN);
    EXPECT_EQ(gd::floori(x), INT64_MIN);
    EXPECT_EQ(gd::snappedi(x, 1), INT64_MIN);
    EXPECT_EQ(gd::mini(x, 0), INT64_MIN);
  }
}

TEST(Integers, DivideTowardZero) {
  EXPECT_EQ(gd::divide(-7, 2), -3);
  EXPECT_EQ(gd::modulo(-7, 2), -1);
  EXPECT_EQ(gd::posmod(-7, 2), 1);
  EXPECT_EQ(gd::posmod(7, -2), -1);
  EXPECT_EQ(gd::posmod(5000000000, 7), 2);
  EXPECT_EQ(gd::posmod(7, 0), 0);
}

TEST(Integers, RaiseWhereGodotFails) {
  EXPECT_THROW(gd::divide(1, 0), gd::Error);
  EXPECT_THROW(gd::modulo(1, 0), gd::Error);
  EXPECT_THROW(gd::divide(INT64_MIN, -1), gd::Error);
  EXPECT_THROW(gd::modulo(INT64_MIN, -1), gd::Error);
  EXPECT_THROW(gd::posmod(INT64_MIN, -1), gd::Error);
  EXPECT_THROW(gd::wrapi(INT64_MIN, 0, -1), gd::Error);
}

TEST(Integers, WrapAndShift) {
  EXPECT_EQ(gd::shift_right(-8, 1), -4);
  EXPECT_EQ(gd::shift_left(1, 65), 2);
  EXPECT_EQ(gd::shift_left(1, -1), INT64_MIN);
  EXPECT_EQ(gd::wrapping_add(INT64_MAX, 1), INT64_MIN);
  EXPECT_EQ(gd::wrapping_mul32(0xFFFFFFFF, 0xFFFFFFFF), 1);
  EXPECT_EQ(gd::wrapping_add32(0xFFFFFFFF, 2), 1);
  EXPECT_EQ(gd::to_int32(0xFFFFFFFF), -1);
}

TEST(Integers, RaiseToAPowerThroughDoubles) {
  EXPECT_EQ(gd::power(3, 34), 16677181699666570);
  EXPECT_EQ(gd::power(2, -1), 0);
  EXPECT_EQ(gd::power(gd::power(2, 3), 2), 64);
  EXPECT_EQ(gd::power(-2, 2), 4);
  EXPECT_EQ(gd::power(2, 63), INT64_MIN);
}

TEST(Remainders, CanReachTheirBounds) {
  EXPECT_EQ(gd::fposmod(-1e-20, 1.0), 1.0);
  EXPECT_EQ(f64(gd::fposmod(-3.0, 3.0)), f64(0.0));
  EXPECT_EQ(gd::wrapi(-1, 0, 5), 4);
  EXPECT_EQ(f64(gd::wrapf(359.997, 0, 360)), f64(0.0));
  EXPECT_EQ(f64(gd::pingpong(0.1, 1.0)), "3fb99999999999a0");
}

TEST(Interpolation, KeepsTheEnginesOrderOfOperations) {
  EXPECT_EQ(f64(gd::lerp(1.0, 0.1, 1.0)), "3fb9999999999998");
  EXPECT_EQ(gd::move_toward(1.0, 1.0, -0.5), 1.0);
  EXPECT_EQ(f64(gd::deg_to_rad(3.0)), "3faacee9f37bebd6");
  EXPECT_EQ(f64(gd::acos(1.5)), f64(0.0));
}

TEST(Comparison, DependsOnTheOrderOfArguments) {
  EXPECT_TRUE(gd::is_equal_approx(100000.0, 99999.000005));
  EXPECT_FALSE(gd::is_equal_approx(99999.000005, 100000.0));
  EXPECT_TRUE(gd::is_nan(gd::max(kNan, 1.0)));
  EXPECT_EQ(gd::max(1.0, kNan), 1.0);
  EXPECT_EQ(gd::maxf(kNan, 1.0), 1.0);
  EXPECT_TRUE(gd::is_nan(gd::maxf(1.0, kNan)));
  EXPECT_EQ(gd::clamp(5, 10, 0), 0);
}

TEST(Comparison, KeepsTheFractionAmongMixedArguments) {
  EXPECT_EQ(gd::max(1, 2.5), 2.5);
  EXPECT_EQ(gd::min(3, 2.5F, 4L), 2.5);
  EXPECT_EQ(gd::clamp(0.5, 0, 1), 0.5);
  EXPECT_EQ(gd::wrap(5.5, 0, 2), 1.5);
  EXPECT_EQ(gd::min(-1, std::size_t{3}), -1);
}

}  // namespace
