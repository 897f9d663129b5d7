// A thin slice of scripts/check-portable, and proof that it sees a single wrong bit.
#include <gtest/gtest.h>

#include <cmath>

#include "sweep.hpp"

namespace gdparity::math_tests {
namespace {

constexpr std::uint32_t kStride = 4099;

// The scalar form, but for one finite result that is moved to its neighbour.
template <class T>
Form<T> wrong_once(const Function& function, int after) {
  return [&function, after](auto first, auto second, std::span<T> out) mutable {
    scalar_form<T>(function)(first, second, out);
    for (T& result : out) {
      if (std::isnormal(result) && after-- == 0) {
        result = std::nextafter(result, T{0});
      }
    }
  };
}

template <class T>
Tally sweep_spoiled_samples(const Function& function) {
  return sweep_samples<T>(function, {scalar_form<T>(function), wrong_once<T>(function, 1500)}, 4000,
                          0, 1);
}

class Sweep : public testing::TestWithParam<Function> {};

TEST_P(Sweep, FindsThePlantedMistakeAndNoOther) {
  const Function& function = GetParam();
  std::vector tallies = {function.is_float ? sweep_spoiled_samples<float>(function)
                                           : sweep_spoiled_samples<double>(function)};
  if (function.is_float && !function.is_binary()) {
    tallies.push_back(sweep_floats(
        function, {scalar_form<float>(function), wrong_once<float>(function, 100'000)}, kStride));
  }
  for (const Tally& tally : tallies) {
    EXPECT_EQ(tally.wrong, 1U) << tally.first_wrong;
    EXPECT_NE(tally.first_wrong.find("in form 1"), std::string::npos) << tally.first_wrong;
  }
}

INSTANTIATE_TEST_SUITE_P(, Sweep, testing::ValuesIn(all_functions()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace gdparity::math_tests
