#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

// How `fuzz` shares its time among probes and simulations.
namespace gdparity::inputs {

struct TimeLimit {
  using Clock = std::chrono::steady_clock;

  /// When fresh inputs end, and when first turns and shrinking do too.
  Clock::time_point deadline = Clock::time_point::max();
  Clock::time_point last_call = deadline;
  std::function<Clock::time_point()> now = Clock::now;

  bool is_late() const { return now() >= deadline; }
  bool is_overdue() const { return now() >= last_call; }
};

/// How a probe or simulation stands after a turn.
struct AfterTurn {
  /// Cases or ticks, in all its turns.
  std::int64_t done = 0;
  bool is_over = false;
  /// Once it has a new difference: the case up to which it goes on, even past the deadline.
  std::optional<std::int64_t> enough = {};
  /// The marks that it has not reached, in the functions that it has entered.
  std::size_t unreached = 0;
};

/// Gives each of `count` a first turn, and then more time to those with more unreached. No turn
/// starts after the last call. Each is finished once, as soon as it will get no more.
void take_turns(std::size_t count, const TimeLimit& limit, std::int64_t most_cases,
                const std::function<AfterTurn(std::size_t index, std::int64_t cases)>& advance,
                const std::function<void(std::size_t index)>& finish);

}  // namespace gdparity::inputs
