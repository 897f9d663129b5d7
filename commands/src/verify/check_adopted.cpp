#include "compare/values.hpp"
#include "formats/adopted.hpp"
#include "runner/play.hpp"
#include "verify/checks.hpp"

namespace gdparity::commands {
namespace {

/// A team's JSON does not tell 1 from 1.0, and its writer may have sorted the keys.
const Rules kForeignRules{.numbers_by_value = true, .ignore_order = true};
constexpr std::size_t kMostEventsShown = 5;

/// Follows a run's events through the expected ones.
class EventMatcher {
 public:
  explicit EventMatcher(const AdoptedScenario& vector) : vector_(vector) {}

  void add(std::int64_t tick, const Value& event) {
    if (!vector_.events) {
      return;
    }
    const std::vector<ExpectedEvent>& expected = *vector_.events;
    if (next_ < expected.size() && expected[next_].tick.value_or(tick) == tick &&
        compare::same(expected[next_].event, event, kForeignRules)) {
      ++next_;
    } else if (!vector_.some_events && extra_.size() < kMostEventsShown) {
      extra_.push_back(event);
    }
  }

  void report(Divergence& divergence) const {
    divergence.extra_events = extra_;
    if (vector_.events && next_ < vector_.events->size()) {
      divergence.missing_events.push_back((*vector_.events)[next_].event);
    }
  }

 private:
  const AdoptedScenario& vector_;
  std::size_t next_ = 0;
  Array extra_;
};

std::vector<Difference> final_differences(const AdoptedScenario& vector, const Answer& last) {
  std::vector<Difference> differences;
  if (vector.state) {
    compare::find_differences(*vector.state, last.out, kForeignRules, "", differences);
  }
  if (vector.hash && !(last.hash && compare::same(*vector.hash, *last.hash, kForeignRules))) {
    differences.push_back({"(hash)", vector.hash, last.hash});
  }
  return differences;
}

}  // namespace

void check_adopted(Checker& checker, const Reference& reference, Item& item) {
  const AdoptedScenario vector = read_adopted(reference.file());
  if (const auto absence = checker.absence("simulations", vector.simulation)) {
    return count_whole(reference, absence->first, absence->second, item);
  }
  EventMatcher events(vector);
  Answer last;
  const auto keep = [&](const runner::Query& query, Answer& answer) {
    last = std::move(answer);
    for (const Value& event : last.events.value_or(Array{})) {
      events.add(query.number, event);
    }
    return true;
  };
  const runner::Played played = runner::play_scenario(
      checker.session,
      checker.with_progress(runner::scenario_queries(vector.simulation, vector.scenario)),
      {.each = keep});
  checker.count_failure(vector.simulation, played.failure.has_value());

  Example example{.label = "at its end", .rerun = checker.rerun(reference)};
  if (played.error) {
    example.status = Status::kErrored;
    example.label = "before its end";
    example.message = *played.error;
  } else {
    Divergence& divergence = example.divergence.emplace(Divergence{vector.scenario.ticks});
    events.report(divergence);
    compare::list_differences(final_differences(vector, last), example);
    if (example.differences.empty() && divergence.missing_events.empty() &&
        divergence.extra_events.empty()) {
      ++item.counts[Status::kAdopted];
      return;
    }
  }
  count_whole(reference, example.status, item.reason, item);
  item.examples.push_back(std::move(example));
}

}  // namespace gdparity::commands
