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
  explicit EventMatcher(const AdoptedScenario& adopted) : adopted_(adopted) {}

  void add(std::int64_t tick, const Value& event) {
    if (!adopted_.events) {
      return;
    }
    const std::vector<ExpectedEvent>& expected = *adopted_.events;
    if (next_ < expected.size() && expected[next_].tick.value_or(tick) == tick &&
        compare::same(expected[next_].event, event, kForeignRules)) {
      ++next_;
    } else if (!adopted_.some_events && extra_.size() < kMostEventsShown) {
      extra_.push_back(event);
    }
  }

  void report(Divergence& divergence) const {
    divergence.extra_events = extra_;
    if (adopted_.events && next_ < adopted_.events->size()) {
      divergence.missing_events.push_back((*adopted_.events)[next_].event);
    }
  }

 private:
  const AdoptedScenario& adopted_;
  std::size_t next_ = 0;
  Array extra_;
};

std::vector<Difference> final_differences(const AdoptedScenario& adopted, const Answer& last) {
  std::vector<Difference> differences;
  if (adopted.state) {
    compare::find_differences(*adopted.state, last.out, kForeignRules, "", differences);
  }
  if (adopted.hash && !(last.hash && compare::same(*adopted.hash, *last.hash, kForeignRules))) {
    differences.push_back({"(hash)", adopted.hash, last.hash});
  }
  return differences;
}

}  // namespace

void check_adopted(Checker& checker, const Reference& reference, Item& item) {
  const AdoptedScenario adopted = read_adopted(reference.file());
  if (const auto absence = checker.absence("simulations", adopted.simulation)) {
    return count_whole(reference, absence->first, absence->second, item);
  }
  EventMatcher events(adopted);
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
      checker.with_progress(runner::scenario_queries(adopted.simulation, adopted.scenario)),
      {.each = keep});
  checker.count_failure(adopted.simulation, played.failure.has_value());

  Example example{.label = "at its end", .rerun = checker.rerun(reference)};
  if (played.error) {
    example.status = Status::kErrored;
    example.label = "before its end";
    example.message = *played.error;
  } else {
    Divergence& divergence = example.divergence.emplace(Divergence{adopted.scenario.ticks});
    events.report(divergence);
    compare::list_differences(final_differences(adopted, last), example);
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
