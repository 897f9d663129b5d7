#include "inputs/turns.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gdparity::inputs {
namespace {

using Span = std::chrono::duration<double>;

constexpr std::int64_t kFirstTurn = 100;
/// Once half of the time has gone.
constexpr std::int64_t kHurriedFirstTurn = 10;
constexpr double kMostShare = 8;
constexpr Span kLongestTurn{1};

struct Waiting {
  std::size_t index = 0;
  AfterTurn last = {};
  Span spent{0};

  /// Its time so far, over what it is due beside one that has reached all.
  Span served() const { return spent / std::min(1 + std::sqrt(last.unreached), kMostShare); }
};

/// At its pace so far, for about half an even part of the time that is left.
std::int64_t cases_of_turn(const Waiting& next, Span left, std::size_t sharers) {
  const Span turn = std::min(kLongestTurn, left / 2 / static_cast<double>(sharers));
  return std::max<std::int64_t>(
      1, std::llround(static_cast<double>(next.last.done) * std::min(turn / next.spent, 30.0)));
}

}  // namespace

void take_turns(std::size_t count, const TimeLimit& limit, std::int64_t most_cases,
                const std::function<AfterTurn(std::size_t, std::int64_t)>& advance,
                const std::function<void(std::size_t)>& finish) {
  std::vector<Waiting> all;
  while (all.size() < count) {
    all.push_back({all.size()});
  }
  for (const auto begun = limit.now(); !all.empty();) {
    const auto next = std::ranges::min_element(all, {}, &Waiting::served);
    const AfterTurn& last = next->last;
    const auto start = limit.now();
    const auto end = last.done == 0 || last.enough ? limit.last_call : limit.deadline;
    const std::int64_t wanted = last.enough.value_or(most_cases) - last.done;
    if (last.is_over || wanted <= 0 || start >= end) {
      finish(next->index);
      all.erase(next);
      continue;
    }
    const std::int64_t first =
        start - begun > limit.deadline - start ? kHurriedFirstTurn : kFirstTurn;
    const std::int64_t cases =
        last.done == 0 ? first : cases_of_turn(*next, end - start, all.size());
    next->last = advance(next->index, std::min(cases, wanted));
    next->spent += limit.now() - start;
  }
}

}  // namespace gdparity::inputs
