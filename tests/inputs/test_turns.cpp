#include <gtest/gtest.h>

#include "inputs/turns.hpp"

namespace gdparity::inputs {
namespace {

using namespace std::chrono_literals;

/// Its clock moves only by a millisecond for each case.
struct PretendedRun {
  TimeLimit::Clock::time_point now{};
  std::vector<AfterTurn> all;
  std::vector<std::size_t> finished = {};

  void take(std::chrono::milliseconds deadline, std::chrono::milliseconds last_call) {
    const TimeLimit limit{now + deadline, now + last_call, [this] { return now; }};
    const auto advance = [&](std::size_t index, std::int64_t cases) {
      EXPECT_FALSE(limit.is_overdue());
      now += cases * 1ms;
      all[index].done += cases;
      return all[index];
    };
    take_turns(all.size(), limit, INT64_MAX, advance,
               [this](std::size_t index) { finished.push_back(index); });
  }
};

TEST(Turns, ShareTheTimeByWhatIsUnreachedAndEndAtTheDeadline) {
  PretendedRun run{.all = {{.unreached = 0}, {.unreached = 9}, {.unreached = 5000}}};
  run.take(130s, 135s);
  EXPECT_NEAR(run.all[0].done, 10'000, 100);
  EXPECT_NEAR(run.all[1].done, 40'000, 400);
  EXPECT_NEAR(run.all[2].done, 80'000, 800);
  EXPECT_EQ(run.now.time_since_epoch(), 130s);
}

TEST(Turns, HurryFirstTurnsAndStartNoneAfterTheLastCall) {
  PretendedRun run{.all = std::vector<AfterTurn>(100)};
  run.take(500ms, 800ms);
  EXPECT_EQ(run.all[2].done, 100);
  EXPECT_EQ(run.all[52].done, 10);
  EXPECT_EQ(run.all[53].done, 0);
  EXPECT_EQ(run.finished.size(), 100);
}

TEST(Turns, FinishADifferenceWhileThereIsTimeToShrinkIt) {
  PretendedRun run{.all = {{}, {.enough = 2000}}};
  run.take(60s, 65s);
  EXPECT_EQ(run.all[1].done, 2000);
  EXPECT_EQ(run.finished, (std::vector<std::size_t>{1, 0}));
}

}  // namespace
}  // namespace gdparity::inputs
