#include <algorithm>

#include "base/lists.hpp"
#include "compare/c_library.hpp"
#include "compare/diagnosis.hpp"
#include "compare/files.hpp"
#include "compare/ticks.hpp"

namespace gdparity::compare {
namespace {

bool have_same_changes(const TraceReader& reference, const TraceReader& actual) {
  return !reference.is_whole_state() && !actual.is_whole_state() &&
         std::ranges::equal(
             reference.changes(), actual.changes(),
             [](const auto& a, const auto& b) { return a.path == b.path && a.value == b.value; });
}

/// Told by the first tick. A log that was written from a trace holds all that the trace does.
bool holds_only_states(const TraceReader& trace) {
  return is_from_log(trace.header()) && !trace.tick().hash && !trace.tick().rng;
}

std::optional<Value> field_of(const Tick& tick, const Value& key) {
  const std::string& name = key.as_text();
  if (name == "commands" || name == "events") {
    return name == "events" ? tick.events : tick.commands;
  }
  if (name == "rng") {
    return tick.rng;
  }
  return name == "hash" ? tick.hash : std::nullopt;
}

class TraceComparer {
 public:
  TraceComparer(const fs::path& reference, const fs::path& actual, bool are_logs,
                const Leniency& leniency)
      : reference_(reference), actual_(actual), are_logs_(are_logs), leniency_(leniency) {
    reference_.keep_changes();
    actual_.keep_changes();
    const TraceHeader& first = reference_.header();
    const TraceHeader& second = actual_.header();
    result_.as_printed = is_from_log(first) || is_from_log(second);
    rules_ = {.numbers_by_value = result_.as_printed, .zero_has_sign = true};
    state_rules_ = {rules_.numbers_by_value, true, true};
    rules_.is_ignored = state_rules_.is_ignored = leniency.ignored_under();
    ticks_ = TickComparer(rules_, TickComparer::Sides::kPeers);
    if (!result_.as_printed) {
      find_differences(first.seed, second.seed, rules_, "(seed)", in_headers_);
      find_differences(first.start, second.start, state_rules_, "(start)", in_headers_);
      if (first.simulation != second.simulation) {
        leniency.doubt_title(fmt::format("these are traces of two simulations, {} and {}",
                                         first.simulation, second.simulation),
                             result_);
      }
    }
    const Value* rate = first.source.find("tick_rate");
    if (const Value* other = second.source.find("tick_rate"); rate != nullptr && other != nullptr) {
      find_differences(*rate, *other, rules_, "tickRate", in_headers_);
    }
  }

  FileComparison run() && {
    walk_traces(reference_, actual_, [this](std::int64_t tick, bool in_reference, bool in_actual) {
      if (result_.counts.total() == 0) {
        note_what_both_hold();
      }
      in_reference&& in_actual ? compare_tick() : add_unpaired(tick, in_reference);
      return true;
    });
    suspect_c_library(reference_.header().source, actual_.header().source, result_);
    return std::move(result_);
  }

 private:
  void note_what_both_hold() {
    states_only_ = is_from_log(reference_.header()) != is_from_log(actual_.header()) &&
                   (holds_only_states(reference_) || holds_only_states(actual_));
    if (states_only_) {
      result_.notes.emplace_back(
          "one side is a state log, so only what both sides hold is compared");
    }
  }

  void add_unpaired(std::int64_t tick, bool is_missing) {
    ++(is_missing ? result_.counts.missing : result_.counts.extra);
    are_states_equal_ = false;
    if (result_.examples.empty()) {
      result_.examples.push_back(ticks_.example_at(tick));
      result_.examples[0].message =
          fmt::format("the {} trace lacks this tick", is_missing ? "actual" : "reference");
    }
  }

  /// A log's other keys: against a recorded trace, those that a trace has too.
  void compare_others(std::vector<Difference>& found) const {
    const Tick& expected = reference_.tick();
    const Tick& actual = actual_.tick();
    if (are_logs_ || !result_.as_printed) {
      find_differences(expected.others, actual.others, state_rules_, "", found);
    } else if (states_only_) {
      for (const auto& [key, value] : expected.others) {
        find_differences(value, field_of(actual, key).value_or(value), state_rules_, key.as_text(),
                         found);
      }
      for (const auto& [key, value] : actual.others) {
        find_differences(field_of(expected, key).value_or(value), value, state_rules_,
                         key.as_text(), found);
      }
    }
  }

  /// Counting the ticks after the first bad one needs no look at the whole of each state.
  bool still_differs() {
    const Value* expected = witness_ ? reference_.find(*witness_) : nullptr;
    const Value* actual = witness_ ? actual_.find(*witness_) : nullptr;
    if (expected == nullptr || actual == nullptr) {
      return expected != actual;
    }
    std::vector<Difference> found;
    find_differences(*expected, *actual, state_rules_, *witness_, found);
    std::uint64_t ignored = 0;
    leniency_.excuse(found, ignored);
    return !found.empty();
  }

  void compare_tick() {
    if (still_differs()) {
      ++result_.counts.changed;
      return;
    }
    std::vector<Difference> found;
    // Equal changes to equal states need no look at the whole of them.
    if (!are_states_equal_ || !have_same_changes(reference_, actual_)) {
      find_differences(reference_.state(), actual_.state(), state_rules_, "", found);
      are_states_equal_ = found.empty();
    }
    append(found, std::exchange(in_headers_, {}));
    compare_others(found);
    std::optional<Example> example;
    if (states_only_) {
      ticks_.pass(reference_.tick());
    } else if ((example = ticks_.compare(reference_.tick(), {}, actual_.tick(), {}))) {
      append(found, std::move(example->differences));
    }
    const bool tolerated = leniency_.excuse(found, result_.ignored);
    witness_ = found.empty() || are_states_equal_ ? std::nullopt : std::optional(found[0].path);
    if (found.empty()) {
      ++(tolerated ? result_.counts.tolerated : result_.counts.equal);
      return;
    }
    ++result_.counts.changed;
    // Later ticks mostly follow from the first that differs.
    if (result_.examples.empty()) {
      Example& first = result_.examples.emplace_back(
          example ? *std::move(example) : ticks_.example_at(reference_.tick().number));
      list_differences(std::move(found), first);
      result_.causes = diagnose_divergence(first);
    }
  }

  TraceReader reference_;
  TraceReader actual_;
  bool are_logs_;
  const Leniency& leniency_;
  Rules rules_;
  Rules state_rules_;
  /// Counted with the first tick.
  std::vector<Difference> in_headers_;
  TickComparer ticks_;
  FileComparison result_;
  bool states_only_ = false;
  bool are_states_equal_ = false;
  /// A path at which the latest tick differed.
  std::optional<std::string> witness_;
};

}  // namespace

FileComparison compare_traces(const fs::path& reference, const fs::path& actual, bool are_logs,
                              const Leniency& leniency) {
  return TraceComparer(reference, actual, are_logs, leniency).run();
}

}  // namespace gdparity::compare
