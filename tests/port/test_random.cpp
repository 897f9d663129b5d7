#include <vector>

#include "bits.hpp"

namespace {

constexpr std::int64_t kStateOf42 = 708718527385777908;

/// What a call returns from seed 42, and how many draws it takes.
template <class Generator, class Call>
auto from_42(Call call) {
  Generator generator(42);
  const auto result = call(generator);
  return std::pair(result,
                   static_cast<int>(gd::Pcg32::distance(kStateOf42, generator.get_state())));
}

// NOLINTBEGIN(bugprone-macro-parentheses): Generator is a type
#define EXPECT_DRAW(Generator, call, expected, draws)                             \
  do {                                                                            \
    const auto drawn = from_42<Generator>([](Generator& rng) { return (call); }); \
    EXPECT_EQ(drawn.first, expected);                                             \
    EXPECT_EQ(drawn.second, draws);                                               \
  } while (false)
// NOLINTEND(bugprone-macro-parentheses)

using Rng = gd::RandomNumberGenerator;
using Global = gd::GlobalRandom;

TEST(Random, SeedsAsGodotDoes) {
  Rng rng(42);
  EXPECT_EQ(rng.get_state(), kStateOf42);
  EXPECT_EQ(rng.randi(), 492690617);
  EXPECT_EQ(rng.randi(), 1919685028);
  EXPECT_EQ(rng.randi(), 3561993920);
  EXPECT_EQ(rng.get_seed(), 42);
  rng.set_seed(42);
  EXPECT_EQ(rng.get_state(), kStateOf42);
  EXPECT_EQ(Global(42).randi(), 492690617);
}

TEST(Random, TakesAStateRaw) {
  Rng rng(1);
  rng.set_state(42);
  EXPECT_EQ(rng.randi(), 0);
  EXPECT_EQ(rng.randi(), 1583774458);
}

TEST(Random, DiffersWhenUnseeded) {
  Rng first;
  Rng second;
  EXPECT_NE(first.get_state(), second.get_state());
  const Global third;
  const Global fourth;
  EXPECT_NE(third.get_state(), fourth.get_state());
}

TEST(Random, HasTwoAlgorithmsForEachFloatCall) {
  EXPECT_DRAW(Rng, f32(rng.randf()), "3df26c12", 2);
  EXPECT_DRAW(Global, f32(rng.randf()), "3deaeee6", 1);
  EXPECT_DRAW(Rng, f32(rng.randf_range(0.1, 0.7)), "3e2f206c", 2);
  EXPECT_DRAW(Global, f64(rng.randf_range(0.1, 0.7)), "3fc5e40d762e5c97", 3);
  EXPECT_DRAW(Rng, f32(rng.randfn(0, 1)), "bf8f0b8a", 4);
  EXPECT_DRAW(Global, f64(rng.randfn(0, 1)), "3fe6d28ae5c1f90f", 6);
  EXPECT_DRAW(Rng, rng.randf_range(3, 3), 3, 2);
}

TEST(Random, StopsAtAZeroFirstDraw) {
  Rng rng(1);
  rng.set_state(42);
  EXPECT_EQ(f64(rng.randf()), f64(0));
  EXPECT_EQ(rng.randi(), 1583774458);
}

TEST(Random, SortsWrapsAndRejectsInRanges) {
  EXPECT_DRAW(Global, rng.randi_range(1, 6), 6, 1);
  EXPECT_DRAW(Global, rng.randi_range(6, 1), 6, 1);
  EXPECT_DRAW(Rng, rng.randi_range(6, 1), 6, 1);
  EXPECT_DRAW(Global, rng.randi_range(5, 5), 5, 0);
  EXPECT_DRAW(Rng, rng.randi_range(5, 5), 5, 0);
  EXPECT_DRAW(Rng, rng.randi_range(-1, 2147483647), 1414510270, 3);
  EXPECT_DRAW(Global, rng.randi_range(0, 3000000000), -802276679, 1);
  EXPECT_DRAW(Global, rng.randi_range(0, gd::shift_left(1, 32)), 0, 0);
}

TEST(Random, PicksByWeight) {
  EXPECT_DRAW(Rng, rng.rand_weighted({0.1, 0.1, 0.8}), 1, 2);
  EXPECT_DRAW(Rng, rng.rand_weighted(gd::PackedFloat32Array({0.1, 0.1, 0.8})), 1, 2);
  EXPECT_DRAW(Rng, rng.rand_weighted({0.0, 0.0}), -1, 2);
  EXPECT_DRAW(Rng, rng.rand_weighted(std::vector<double>()), -1, 0);
}

TEST(Random, ShufflesAndPicks) {
  std::vector items{0, 1, 2, 3, 4};
  Global global(42);
  global.shuffle(items);
  EXPECT_EQ(items, (std::vector{3, 1, 4, 0, 2}));
  EXPECT_EQ(gd::Pcg32::distance(kStateOf42, global.get_state()), 4);
  EXPECT_DRAW(Global, rng.pick_random(std::vector({0, 1, 2, 3, 4})), 2, 1);
  EXPECT_DRAW(Global, rng.pick_random(std::vector{7}), 7, 1);
}

TEST(Random, NeverAdvancesTheSeedOfRandFromSeed) {
  EXPECT_EQ(gd::rand_from_seed(42), (std::array<std::int64_t, 2>{492690617, 42}));
}

}  // namespace
