#include "compare/ticks.hpp"

#include <algorithm>

#include "compare/objects.hpp"
#include "gdparity/godot/pcg32.hpp"

namespace gdparity::compare {
namespace {

constexpr std::size_t kCommandTicksShown = 3;

void match_events(const Array& expected, const Array& actual, const Rules& rules,
                  Divergence& divergence) {
  divergence.extra_events = actual;
  for (const Value& event : expected) {
    const auto found = std::ranges::find_if(
        divergence.extra_events, [&](const Value& other) { return same(event, other, rules); });
    if (found == divergence.extra_events.end()) {
      divergence.missing_events.push_back(event);
    } else {
      divergence.extra_events.erase(found);
    }
  }
}

}  // namespace

void walk_traces(TraceReader& reference, TraceReader& actual,
                 const std::function<bool(std::int64_t, bool, bool)>& visit) {
  bool has_reference = reference.next();
  bool has_actual = actual.next();
  while (has_reference || has_actual) {
    const std::int64_t tick = std::min(has_reference ? reference.tick().number : INT64_MAX,
                                       has_actual ? actual.tick().number : INT64_MAX);
    const bool in_reference = has_reference && reference.tick().number == tick;
    const bool in_actual = has_actual && actual.tick().number == tick;
    if (!visit(tick, in_reference, in_actual)) {
      return;
    }
    has_reference = in_reference ? reference.next() : has_reference;
    has_actual = in_actual ? actual.next() : has_actual;
  }
}

void TickComparer::pass(const Tick& expected) {
  if (expected.commands.empty()) {
    return;
  }
  if (recent_commands_.size() == kCommandTicksShown) {
    recent_commands_.pop_front();
  }
  recent_commands_.push_back({expected.number, expected.commands});
}

Example TickComparer::example_at(std::int64_t tick) const {
  Example example{.label = "tick " + std::to_string(tick)};
  example.divergence = {tick, {recent_commands_.begin(), recent_commands_.end()}};
  return example;
}

std::optional<Example> TickComparer::compare(const Tick& expected, const Value& expected_state,
                                             const Tick& actual, const Value& actual_state) {
  pass(expected);
  std::vector<Difference> found;
  find_snapshot_differences(expected_state, actual_state, rules_, found);
  const bool same_events =
      are_same_events(expected.events, expected_state, actual.events, actual_state, rules_);
  const bool same_hash = expected.hash && actual.hash
                             ? same(*expected.hash, *actual.hash, rules_)
                             : !expected.hash && !(are_peers_ && actual.hash);
  const bool same_generator = expected.rng == actual.rng || (!expected.rng && !are_peers_);
  const bool same_commands =
      !are_peers_ || same(expected.commands, actual.commands, kSnapshotRules);
  if (found.empty() && same_events && same_hash && same_generator && same_commands) {
    return std::nullopt;
  }

  Example example = example_at(expected.number);
  Divergence& divergence = *example.divergence;
  if (!same_events) {
    match_events(expected.events, actual.events, rules_, divergence);
    if (expected.events.size() == actual.events.size()) {
      find_differences(expected.events, actual.events, rules_, "(events)", found);
    }
  }
  if (!same_hash) {
    found.push_back({"(hash)", expected.hash, actual.hash});
  }
  if (!same_generator) {
    found.push_back({"(generator)", expected.rng, actual.rng});
    if (expected.rng && actual.rng) {
      divergence.draws_apart = gd::Pcg32::distance(*expected.rng, *actual.rng);
    }
  }
  if (!are_peers_) {
    list_differences(std::move(found), example);
    return example;
  }
  if (!same_commands) {
    found.push_back({"(commands)", expected.commands, actual.commands});
  }
  if (expected.events.size() != actual.events.size()) {
    found.push_back({"(events)", expected.events, actual.events});
  }
  example.differences = std::move(found);
  return example;
}

}  // namespace gdparity::compare
