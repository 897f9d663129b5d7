#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <functional>
#include <numbers>

#include "compare/diagnosis.hpp"
#include "gdparity/godot/pcg32.hpp"

// tests/corpus holds mistakes against real Godot. These are patterns across cases, and near misses.
namespace gdparity {
namespace {

using namespace compare;

using Formula = std::function<Value(std::int64_t)>;

/// The ids, with spaces between them.
std::string causes_of(const Formula& original, const Formula& port, int cases = 200) {
  Diagnosis diagnosis;
  for (std::int64_t input = 0; input < cases; ++input) {
    const Case expected{{input}, original(input)};
    const Case actual{{input}, port(input)};
    const std::vector<Difference> differences = case_differences(expected, actual, {});
    if (differences.empty()) {
      diagnosis.add_matches(1);
    } else {
      diagnosis.add_mismatch(expected, actual, differences);
    }
  }
  std::string ids;
  for (const Cause& cause : diagnosis.causes()) {
    ids += (ids.empty() ? "" : " ") + cause.id;
  }
  return ids;
}

std::int64_t draw(std::int64_t index) { return gd::Pcg32::output(gd::Pcg32::jump(index)(777)); }

TEST(Diagnosis, FindsAStreamThatShiftsAcrossCases) {
  const auto die = [](std::int64_t index) { return draw(index) % 6; };
  EXPECT_EQ(causes_of(die, [&](auto index) { return die(index + (index >= 50)); }),
            "stream-offset");
  EXPECT_EQ(causes_of(draw, [](auto index) { return draw(index - 3 * (index >= 9)); }),
            "stream-offset");
  EXPECT_EQ(causes_of(draw, [](auto index) { return draw(2 * index); }), "stream-offset");
  EXPECT_EQ(causes_of(draw, [](auto index) { return draw(199 - index); }), "order");
}

TEST(Diagnosis, FindsAShiftOfLessThanOneCase) {
  const auto rolls = [](std::int64_t index) {
    return Array{draw(index) % 100, draw(index + 1) % 100};
  };
  EXPECT_EQ(causes_of([&](auto index) { return rolls(2 * index); },
                      [&](auto index) { return rolls(2 * index + (index >= 30)); }),
            "stream-offset");
}

TEST(Diagnosis, NamesBothCausesThatTheEvidenceFits) {
  EXPECT_EQ(causes_of([](auto x) { return 0.7F + x * 0.1F * 0.3F; },
                      [](auto x) { return static_cast<float>(0.7F + x * double{0.1F} * 0.3F); }),
            "last-bit float-width");
  EXPECT_EQ(causes_of([](auto x) { return x * 0.1 * 0.3; }, [](auto x) { return x * (0.1 * 0.3); }),
            "last-bit");
  EXPECT_EQ(causes_of([](auto x) { return std::floor((x - 100) / 7.0); },
                      [](auto x) { return std::trunc((x - 100) / 7.0) + 0.0; }),
            "truncation rounding-tie");
}

TEST(Diagnosis, MeasuresGeneratorStates) {
  const auto state = [](std::int64_t index) { return gd::Pcg32::jump(index)(5); };
  EXPECT_EQ(causes_of(state, [&](auto index) { return state(index + 2); }), "rng-draws");
}

#ifdef __GLIBC__
TEST(Diagnosis, KnowsTheCLibrarysRand) {
  const auto roll = [](std::int64_t seed) {
    std::srand(seed);
    return std::rand();
  };
  EXPECT_EQ(causes_of(draw, roll), "wrong-generator");
}
#endif

TEST(Diagnosis, NamesNoCauseForAnotherFormula) {
  const std::vector<std::pair<Formula, Formula>> pairs = {
      {[](auto x) { return x * x; }, [](auto x) { return (x + 1) * (x + 1); }},
      {[](auto x) { return 3 * x; }, [](auto x) { return 3 * x - 1; }},
      {[](auto x) { return x - 90; }, [](auto x) { return 90 - x; }},
      {[](auto x) { return x > 50; }, [](auto x) { return x >= 50; }},
      {[](auto x) { return x % 2 == 0; }, [](auto x) { return x % 2 == 1; }},
      {[](auto x) { return std::min<std::int64_t>(x, 196); },
       [](auto x) { return std::min<std::int64_t>(x, 195); }},
      {[](auto x) { return x * 1.1; }, [](auto x) { return x * 1.1001; }},
      {[](auto x) { return x + 0.5; }, [](auto x) { return x + 1.5; }},
      {[](auto x) { return x > 90 ? 1 : 0; }, [](auto x) { return x > 140 ? 1 : 0; }},
      {[](auto x) { return std::max<std::int64_t>(1, x - 50); },
       [](auto x) { return std::max<std::int64_t>(0, x - 50); }},
      {[](auto x) { return (x + 1) % 4; }, [](auto x) { return x % 4; }},
      {[](auto x) { return x * std::numbers::pi; }, [](auto x) { return x * 3.141593; }},
      {[](auto x) { return 1e6 + 10 * x; }, [](auto x) { return 1e6 + 10 * x + 2; }},
      {[](auto x) {
         return Array{x > 50, x <= 50};
       },
       [](auto x) {
         return Array{x <= 50, x > 50};
       }},
      {[](auto x) { return draw(x) % 2; }, [](auto x) { return draw(x + 5000) % 2; }},
      {[](auto x) { return draw(x) % 3; }, [](auto x) { return draw(x + 5000) % 3; }},
      {draw, [](auto x) { return draw(x + 5000); }},
      {[](auto x) { return draw(x) % 6; }, [](auto x) { return draw(x + 5000) % 6; }}};
  for (const auto& pair : pairs) {
    EXPECT_EQ(causes_of(pair.first, pair.second), "") << &pair - pairs.data();
  }
}

TEST(Diagnosis, ATickIsJudgedWithoutItsHash) {
  Example example{.differences = {{"x", Value(0.1), Value(0.1F)}, {"(hash)", Value(1), Value(7)}}};
  EXPECT_EQ(diagnose_divergence(example).at(0).id, "float-width");
  example.differences[0] = {"hp", Value(10), Value(9)};
  EXPECT_TRUE(diagnose_divergence(example).empty());
}

}  // namespace
}  // namespace gdparity
