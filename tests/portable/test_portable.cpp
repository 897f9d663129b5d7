// scripts/check-portable runs the same comparisons on billions of inputs.
#include <gtest/gtest.h>

#include <cerrno>

#include <gdparity/portable.hpp>

#include "inputs.hpp"
#include "reference.hpp"

namespace gdparity::math_tests {
namespace {

class Portable : public testing::TestWithParam<Function> {
 protected:
  // The careful path is tried on every input, as few would reach it by themselves.
  testing::AssertionResult matches_mpfr(Input input) {
    const double expected = correctly_rounded(function, input);
    for (const auto path : {function.call, function.careful}) {
      errno = 0;
      const double actual = path(input);
      if (!same_result(actual, expected) || errno != 0) {
        return testing::AssertionFailure()
               << describe(function, input) << (path == function.call ? "" : ", carefully,")
               << " gave " << actual << " and errno " << errno << "; MPFR gives " << expected;
      }
    }
    return testing::AssertionSuccess();
  }

  const Function& function = GetParam();
  Inputs inputs{function, 1};
};

TEST_P(Portable, MatchesMpfr) {
  for (const Input input : edge_inputs(function)) {
    ASSERT_TRUE(matches_mpfr(input));
  }
  for (int i = 0; i < 10'000; ++i) {
    ASSERT_TRUE(matches_mpfr(inputs.varied()));
  }
}

TEST_P(Portable, MatchesMpfrNearRoundingBoundaries) {
  constexpr int kCount = 1000;
  const double close = function.is_float ? 0x1p-12 : 0x1p-25;
  int close_ones = 0;
  for (int i = 0; i < kCount; ++i) {
    const Input input = inputs.hard();
    ASSERT_TRUE(matches_mpfr(input));
    close_ones += distance_to_boundary(function, input) < close ? 1 : 0;
  }
  EXPECT_GT(close_ones, kCount / 5) << "the hard inputs are not hard";
}

TEST_P(Portable, KeepsItsErrorBounds) {
  for (int i = 0; i < 4000; ++i) {
    const Input input = inputs.varied();
    for (const Claim& claim : {function.fused(input), function.unfused(input)}) {
      if (claim.valid) {
        ASSERT_LE(share_of_bound(function, input, claim), 1) << describe(function, input);
      }
    }
  }
  for (int i = 0; i < 300; ++i) {
    const Input input = inputs.everyday();
    for (const WideClaim& claim : {function.two_words(input), function.five_words(input)}) {
      ASSERT_LE(share_of_bound(function, input, claim), 1) << describe(function, input);
    }
  }
}

TEST_P(Portable, RarelyLeavesTheFastPath) {
  constexpr int kCount = 20'000;
  int unsure = 0;
  for (int i = 0; i < kCount; ++i) {
    unsure += function.fused(inputs.everyday()).sure ? 0 : 1;
  }
  EXPECT_LT(unsure, kCount / 200);
}

INSTANTIATE_TEST_SUITE_P(, Portable, testing::ValuesIn(all_functions()),
                         testing::PrintToStringParamName());

// Compilers without a 128-bit integer take this route.
TEST(Words, MultiplyInPieces) {
  std::mt19937_64 bits(1);
  const auto word = [&] { return bits() % 4 == 0 ? ~std::uint64_t{0} : bits(); };
  for (int i = 0; i < 10'000; ++i) {
    const std::uint64_t a = word(), b = word(), c = word(), d = word();
    const auto actual = gd::portable::detail::multiply_in_pieces(a, b, c, d);
    const auto expected = gd::portable::detail::multiply(a, b, c, d);
    ASSERT_EQ(actual.low, expected.low);
    ASSERT_EQ(actual.high, expected.high);
  }
}

}  // namespace
}  // namespace gdparity::math_tests
