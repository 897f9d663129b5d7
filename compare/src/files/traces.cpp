#include <fmt/core.h>

#include <algorithm>

#include "compare/diagnosis.hpp"
#include "compare/ticks.hpp"
#include "files/kinds.hpp"
#include "formats/state_log.hpp"

namespace gdparity {
namespace {

bool have_same_changes(const TraceReader& reference, const TraceReader& actual) {
  return !reference.is_whole_state() && !actual.is_whole_state() &&
         std::ranges::equal(
             reference.changes(), actual.changes(),
             [](const auto& a, const auto& b) { return a.path == b.path && a.value == b.value; });
}

class TraceComparer {
 public:
  TraceComparer(const fs::path& reference, const fs::path& actual, const Leniency& leniency)
      : reference_(reference), actual_(actual), leniency_(leniency) {
    reference_.keep_changes();
    actual_.keep_changes();
    const TraceHeader& first = reference_.header();
    const TraceHeader& second = actual_.header();
    states_only_ = is_from_log(first) != is_from_log(second);
    result_.as_printed = is_from_log(first) || is_from_log(second);
    rules_.numbers_by_value = result_.as_printed;
    ticks_ = TickComparer(rules_);
    if (states_only_) {
      result_.notes.emplace_back(
          "one side is a state log, so commands, events, hashes and the generator are not "
          "compared");
    } else if (first.seed != second.seed || !same(first.start, second.start, kSnapshotRules)) {
      result_.notes.emplace_back("the traces have different seeds or start states");
    }
  }

  FileComparison run() && {
    bool has_reference = reference_.next();
    bool has_actual = actual_.next();
    while (has_reference || has_actual) {
      const std::int64_t expected = has_reference ? reference_.tick().number : INT64_MAX;
      const std::int64_t found = has_actual ? actual_.tick().number : INT64_MAX;
      if (has_reference && has_actual && expected == found) {
        compare_tick();
      } else {
        add_unpaired(std::min(expected, found), has_reference && expected <= found);
      }
      has_reference = expected <= found ? reference_.next() : has_reference;
      has_actual = found <= expected ? actual_.next() : has_actual;
    }
    return std::move(result_);
  }

 private:
  void add_unpaired(std::int64_t tick, bool is_missing) {
    ++(is_missing ? result_.counts.missing : result_.counts.extra);
    are_states_equal_ = false;
    if (result_.examples.empty()) {
      result_.examples.push_back(ticks_.example_at(tick));
      result_.examples[0].message =
          fmt::format("the {} trace lacks this tick", is_missing ? "actual" : "reference");
    }
  }

  /// What differs apart from the states. TickComparer lets an actual tick hold more than expected.
  std::optional<Example> compare_outside_state() {
    const Tick& expected = reference_.tick();
    const Tick& found = actual_.tick();
    if (states_only_) {
      ticks_.pass(expected);
      return std::nullopt;
    }
    std::optional<Example> example = ticks_.compare(expected, {}, found, {});
    const auto add = [&](const char* path, std::optional<Value> first,
                         std::optional<Value> second) {
      if (!example) {
        example = ticks_.example_at(expected.number);
      }
      example->differences.push_back({path, std::move(first), std::move(second)});
    };
    if (!same(expected.commands, found.commands, kSnapshotRules)) {
      add("(commands)", expected.commands, found.commands);
    }
    if (expected.events.size() != found.events.size()) {
      add("(events)", expected.events, found.events);
    }
    if (!expected.hash && found.hash) {
      add("(hash)", std::nullopt, found.hash);
    }
    if (!expected.rng && found.rng) {
      add("(generator)", std::nullopt, found.rng);
    }
    return example;
  }

  /// Counting the ticks after the first bad one needs no look at the whole of each state.
  bool still_differs() {
    const Value* expected = witness_ ? reference_.find(*witness_) : nullptr;
    const Value* actual = witness_ ? actual_.find(*witness_) : nullptr;
    if (expected == nullptr || actual == nullptr) {
      return expected != actual;
    }
    std::vector<Difference> found;
    find_differences(*expected, *actual, {rules_.numbers_by_value, true}, *witness_, found);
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
      find_differences(reference_.state(), actual_.state(), {rules_.numbers_by_value, true}, "",
                       found);
      are_states_equal_ = found.empty();
    }
    std::optional<Example> example = compare_outside_state();
    bool has_unlisted = false;
    if (example) {
      std::ranges::move(example->differences, std::back_inserter(found));
      has_unlisted = example->more_differences > 0 && !leniency_.ignores("(events)");
    }
    const bool tolerated = leniency_.excuse(found, result_.ignored);
    witness_ = found.empty() || are_states_equal_ ? std::nullopt : std::optional(found[0].path);
    if (found.empty() && !has_unlisted) {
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
  const Leniency& leniency_;
  Rules rules_;
  TickComparer ticks_;
  FileComparison result_;
  bool states_only_ = false;
  bool are_states_equal_ = false;
  /// A path at which the latest tick differed.
  std::optional<std::string> witness_;
};

}  // namespace

FileComparison compare_traces(const fs::path& reference, const fs::path& actual,
                              const Leniency& leniency) {
  return TraceComparer(reference, actual, leniency).run();
}

}  // namespace gdparity
