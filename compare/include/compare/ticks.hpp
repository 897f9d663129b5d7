#pragma once

#include <deque>

#include "compare/values.hpp"
#include "formats/trace.hpp"

namespace gdparity::compare {

/// Follows two simulations tick by tick, up to the first that differs.
class TickComparer {
 public:
  /// `event_rules` also decide whether numbers in the states compare by value.
  explicit TickComparer(Rules event_rules = {}) : rules_(event_rules) {}

  /// Notes the commands of a tick that is known to match, without comparing it.
  void pass(const Tick& expected);

  /// All that differs at this tick: paths of the state, then "(events)", "(hash)" and
  /// "(generator)". Nothing if the tick matches.
  std::optional<Example> compare(const Tick& expected, const Value& expected_state,
                                 const Tick& actual, const Value& actual_state);

  /// An example for this tick that has no differences yet, with the commands that led to it.
  Example example_at(std::int64_t tick) const;

 private:
  Rules rules_;
  std::deque<Divergence::Commands> recent_commands_;
};

}  // namespace gdparity::compare
