#pragma once

#include <deque>
#include <functional>

#include "compare/values.hpp"
#include "formats/trace.hpp"

namespace gdparity::compare {

/// The one walk of two traces. It calls `visit(tick, in_reference, in_actual)` for each tick of
/// either, in order and while that returns true. A reader that has the tick stands at it.
void walk_traces(TraceReader& reference, TraceReader& actual,
                 const std::function<bool(std::int64_t, bool, bool)>& visit);

/// Follows two simulations tick by tick, up to the first that differs.
class TickComparer {
 public:
  /// A port is given its commands, and may keep a hash or a generator that the original lacks.
  /// Between peers, such as two traces, those count too, and an example lists all its differences.
  enum class Sides : std::uint8_t { kOriginalAndPort, kPeers };

  /// `event_rules` also decide whether numbers in the states compare by value.
  explicit TickComparer(Rules event_rules = {}, Sides sides = Sides::kOriginalAndPort)
      : rules_(std::move(event_rules)), are_peers_(sides == Sides::kPeers) {}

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
  bool are_peers_;
  std::deque<Divergence::Commands> recent_commands_;
};

}  // namespace gdparity::compare
