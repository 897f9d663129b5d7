#include "bits.hpp"

namespace {

TEST(ToFloat, KeepsEighteenDigitsCountingLeadingZeros) {
  EXPECT_EQ(f64(gd::to_float("0.016666666666666666")), "3f9111111111110f");
  EXPECT_EQ(f64(gd::to_float("0.000000000000000001")), f64(0));
  EXPECT_EQ(f64(gd::to_float("2.2250738585072014e-308")), f64(0));
  EXPECT_EQ(gd::to_float("9007199254740993"), 9007199254740992.0);
}

TEST(ToFloat, KnowsNoWords) {
  EXPECT_EQ(gd::to_float("inf"), 0);
  EXPECT_EQ(gd::to_float("nan"), 0);
  EXPECT_EQ(gd::to_float("1e99999"), gd::INF);
}

TEST(ToInt, WrapsNineteenDigits) {
  EXPECT_EQ(gd::to_int("9223372036854775808"), INT64_MIN);
  EXPECT_EQ(gd::to_int("9007199254740993"), 9007199254740993);
}

TEST(Str, LosesDigitsAndTheSignOfZero) {
  EXPECT_EQ(gd::str(1.0 / 3), "0.33333333333333");
  EXPECT_EQ(gd::str(1e-15), "0.0");
  EXPECT_EQ(gd::str(-0.0), "0.0");
  EXPECT_EQ(gd::str(35.0), "35.0");
  EXPECT_EQ(gd::str(35), "35");
  EXPECT_EQ(gd::str(gd::INF), "inf");
  EXPECT_EQ(gd::str(kNan), "nan");
  EXPECT_EQ(gd::str(gd::Vector2(0.1, 1.0 / 3)), "(0.1, 0.333333)");
}

}  // namespace
