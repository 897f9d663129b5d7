// The scalar generators are the reference here; the engine probes hold those to real Godot.
#include <algorithm>
#include <bit>
#include <vector>

#include <gdparity/batch.hpp>

#include "every_target.hpp"

namespace {

constexpr std::int64_t kInt32Min = INT32_MIN;
constexpr std::int64_t kInt32Max = INT32_MAX;
constexpr std::size_t kSeveralVectors = 101;

// A state whose draw number `position` is `draw`, by undoing the output function at rotation 0.
std::int64_t state_that_draws(std::uint32_t draw, std::size_t position) {
  const std::uint64_t mixed = std::uint64_t{draw} << 27 | 0x2345678;
  gd::Pcg32 pcg{mixed ^ mixed >> 18 ^ mixed >> 36 ^ mixed >> 54};
  EXPECT_EQ(gd::Pcg32::output(pcg.state), draw);
  pcg.advance(-static_cast<std::int64_t>(position));
  return static_cast<std::int64_t>(pcg.state);
}

// Compares bits and final states, in a span that is not aligned and has guards on both sides.
template <class T, class Generator, class Batch, class Scalar>
void expect_same(std::int64_t state, std::size_t count, Batch batch, Scalar scalar) {
  Generator expected_rng(0);
  expected_rng.set_state(state);
  Generator actual_rng = expected_rng;
  std::vector<T> expected(count + 40, 77);
  std::vector<T> actual = expected;
  std::generate_n(&expected[1], count, [&] { return static_cast<T>(scalar(expected_rng)); });
  batch(actual_rng, std::span(&actual[1], count));
  for (std::size_t index = 0; index < actual.size(); ++index) {
    ASSERT_EQ(std::bit_cast<std::uint32_t>(actual[index]),
              std::bit_cast<std::uint32_t>(expected[index]))
        << "value " << index << " of " << count << " from state " << state;
  }
  ASSERT_EQ(actual_rng.get_state(), expected_rng.get_state()) << count << " from state " << state;
}

template <class T, class Batch, class Scalar>
void expect_same_from_both(std::int64_t state, std::size_t count, Batch batch, Scalar scalar) {
  expect_same<T, gd::RandomNumberGenerator>(state, count, batch, scalar);
  expect_same<T, gd::GlobalRandom>(state, count, batch, scalar);
}

void expect_same_randi(std::int64_t state, std::size_t count) {
  expect_same_from_both<std::uint32_t>(
      state, count, [](auto& rng, auto out) { gd::batch::randi(rng, out); },
      [](auto& rng) { return rng.randi(); });
}

void expect_same_randf(std::int64_t state, std::size_t count) {
  expect_same_from_both<float>(
      state, count, [](auto& rng, auto out) { gd::batch::randf(rng, out); },
      [](auto& rng) { return rng.randf(); });
}

void expect_same_range(std::int64_t state, std::size_t count, std::int64_t from, std::int64_t to) {
  SCOPED_TRACE(std::to_string(from) + " to " + std::to_string(to));
  expect_same_from_both<std::int32_t>(
      state, count, [=](auto& rng, auto out) { gd::batch::randi_range(rng, from, to, out); },
      [=](auto& rng) { return rng.randi_range(from, to); });
}

using BatchRandom = EveryTarget;

TEST_P(BatchRandom, EveryLengthOfTail) {
  for (std::size_t count = 0; count <= kSeveralVectors; ++count) {
    const std::int64_t state = gd::GlobalRandom(static_cast<std::int64_t>(count)).get_state();
    expect_same_randi(state, count);
    expect_same_randf(state, count);
    expect_same_range(state, count, 1, 6);
    expect_same_range(state, count, -1, kInt32Max);  // Rejects every other draw.
  }
}

TEST_P(BatchRandom, LongRuns) {
  expect_same_randi(-1, 100'003);
  expect_same_randf(-2, 100'003);
  expect_same_range(-3, 100'003, -500'000'000, 900'000'000);
}

TEST_P(BatchRandom, ZeroDrawInEveryLane) {
  for (std::size_t position = 0; position < 2 * kSeveralVectors; ++position) {
    expect_same_randf(state_that_draws(0, position), kSeveralVectors);
  }
}

TEST_P(BatchRandom, DrawsAtEveryPowerOfTwoAndRoundingTie) {
  for (int bit = 0; bit < 32; ++bit) {
    const std::uint32_t power = 1U << bit;
    for (const std::uint32_t draw : {power, power - 1 + power, power | 0x80000000U, ~power}) {
      expect_same_randf(state_that_draws(draw, 6), 64);
      expect_same_randf(state_that_draws(draw, 7), 64);
    }
  }
}

TEST_P(BatchRandom, RejectedDrawInEveryLane) {
  const std::uint32_t threshold = gd::Pcg32::rejection_threshold(100);
  for (std::size_t position = 0; position <= kSeveralVectors; ++position) {
    for (const std::size_t count : {std::size_t{64}, kSeveralVectors}) {
      expect_same_range(state_that_draws(threshold - 1, position), count, 1, 100);
      expect_same_range(state_that_draws(threshold, position), count, 1, 100);
    }
  }
}

TEST_P(BatchRandom, EveryKindOfRange) {
  const std::vector<std::int64_t> bounds{
      kInt32Min, kInt32Min + 1, -1'000'000'007, -1,        0,          1,        2, 255,
      65'536,    1 << 30,       kInt32Max - 1,  kInt32Max, 3000000000, 1LL << 32};
  for (const std::int64_t from : bounds) {
    for (const std::int64_t to : bounds) {
      expect_same_range(state_that_draws(UINT32_MAX, 3), 300, from, to);
    }
  }
}

GDPARITY_ON_EVERY_TARGET(BatchRandom);

TEST(Pcg32, JumpsAndMeasuresAsFarAsItSteps) {
  const gd::Pcg32 start = gd::Pcg32::seeded(42);
  gd::Pcg32 stepped = start;
  for (std::int64_t draws = 0; draws < 1000; ++draws, stepped.next()) {
    gd::Pcg32 jumped = start;
    jumped.advance(draws);
    ASSERT_EQ(jumped, stepped);
    ASSERT_EQ(gd::Pcg32::distance(start.state, stepped.state), draws);
    ASSERT_EQ(gd::Pcg32::distance(stepped.state, start.state), -draws);
  }
}

TEST(Pcg32, DistanceUndoesAnyJump) {
  for (const std::int64_t draws : {INT64_MIN, INT64_MAX, std::int64_t{-987'654'321'012'345}}) {
    gd::Pcg32 pcg{7};
    pcg.advance(draws);
    EXPECT_EQ(gd::Pcg32::distance(7, pcg.state), draws);
  }
}

TEST(Generators, UnseededOnesDiffer) {
  const gd::RandomNumberGenerator first;
  const gd::RandomNumberGenerator second;
  EXPECT_NE(first.get_state(), second.get_state());
  EXPECT_EQ(first, gd::RandomNumberGenerator(first.get_seed()));
}

}  // namespace
