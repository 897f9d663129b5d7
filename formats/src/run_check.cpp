#include <fmt/format.h>

#include <algorithm>

#include "gdparity/protocol/value_json.hpp"
#include "run_fields.hpp"

namespace gdparity::inline formats {
namespace {

[[noreturn]] void refuse(const Place& place, const std::string& problem) {
  throw Error(place, problem, kWriteRunAgain);
}

void check_stages(const Run& run, const Place& place) {
  std::map<std::string_view, Counts> sums;
  for (const Stage& stage : run.stages) {
    if (!sums.emplace(stage.name, Counts{}).second) {
      refuse(place, fmt::format("the stage {} stands twice", to_json(stage.name)));
    }
  }
  for (const Item& item : run.items) {
    const auto sum = sums.find(item.stage);
    if (sum == sums.end()) {
      refuse(place,
             fmt::format("the counts do not add up: the stage {} of {} is missing from \"stages\"",
                         to_json(item.stage), to_json(item.name)));
    }
    sum->second += item.counts;
  }
  for (const Stage& stage : run.stages) {
    if (!run.items.empty() && sums[stage.name] != stage.counts) {
      refuse(place, fmt::format("the counts of the stage {} do not add up to those of its items",
                                to_json(stage.name)));
    }
  }
}

/// A file of stages alone does not show its gate or its filter, so it may claim any verdict that
/// these could explain. None of them explains a `pass`.
bool stages_could_explain(const Run& run) {
  const Counts counts = run.counts();
  const bool nothing_else_fails =
      run.problems.empty() &&
      std::ranges::count(run.findings, Finding::Level::kProven, &Finding::level) == 0;
  const bool could_pass = nothing_else_fails && !run.is_partial() && counts.matched() > 0;
  switch (run.verdict) {
    case Verdict::kFail:
      return true;
    case Verdict::kPartial:
      return nothing_else_fails && counts.failing() == 0;
    case Verdict::kInconclusive:
      return could_pass && counts.failing() == 0 && counts[Status::kNotComparable] > 0;
    case Verdict::kKnownFailures:
      return could_pass && counts.failing() > 0 && counts[Status::kNotComparable] == 0;
    case Verdict::kPass:
      break;
  }
  return false;
}

}  // namespace

void check_run(const Run& run, const Place& place) {
  if (run.shard && run.shard->index > run.shard->count) {
    refuse(place, fmt::format("there is no shard {} of {}", run.shard->index, run.shard->count));
  }
  check_stages(run, place);
  const Verdict allowed = verdict_of(run);
  if (run.verdict != allowed && !(run.items.empty() && stages_could_explain(run))) {
    refuse(place, fmt::format("the verdict \"{}\" contradicts the counts, which give \"{}\"",
                              name_of(run.verdict), name_of(allowed)));
  }
}

}  // namespace gdparity::inline formats
