#include "compare/diagnosis.hpp"
#include "runner/play.hpp"
#include "verify/checks.hpp"

namespace gdparity::commands {
namespace {

/// How many ticks before and after the first bad one are drawn.
constexpr std::int64_t kTicksAround = 40;

std::optional<double> number_at(const Value& state, const std::string& path) {
  const Value* value = find_path(state, path);
  return value != nullptr && value->is_number() ? std::optional(value->as_float()) : std::nullopt;
}

/// Draws the first number that differs, from the bad tick to a little past it.
bool add_sample(const runner::Query& query, const Answer& actual, Example& example) {
  Divergence& divergence = *example.divergence;
  const Value expected = query.expected.answer().out;
  if (divergence.series.empty()) {
    const auto drawn = std::ranges::find_if(example.differences, [&](const Difference& each) {
      return number_at(expected, each.path) && number_at(actual.out, each.path);
    });
    if (drawn == example.differences.end()) {
      return false;
    }
    divergence.series_path = drawn->path;
  }
  divergence.series.push_back({query.number, number_at(expected, divergence.series_path),
                               number_at(actual.out, divergence.series_path)});
  return query.number < divergence.tick + kTicksAround;
}

runner::Played play_trace(Checker& checker, const Reference& reference, std::size_t singly_from) {
  TraceReader trace(reference.file());
  return runner::play_scenario(
      checker.session, checker.with_progress(runner::trace_queries(trace, true)),
      {.rules = reference.subject->rules, .follow = add_sample, .singly_from = singly_from});
}

/// Before the bad tick both sides were the same, so the reference alone tells the series.
void add_earlier_samples(const fs::path& file, Divergence& divergence) {
  std::vector<Divergence::Sample> earlier;
  for (TraceReader trace(file); trace.next() && trace.tick().number < divergence.tick;) {
    if (trace.tick().number >= divergence.tick - kTicksAround) {
      const std::optional<double> number = number_at(trace.state(), divergence.series_path);
      earlier.push_back({trace.tick().number, number, number});
    }
  }
  divergence.series.insert(divergence.series.begin(), earlier.begin(), earlier.end());
}

}  // namespace

void check_scenario(Checker& checker, const Reference& reference, Item& item) {
  const std::string& simulation = checker.project.simulation_of(*reference.subject)->name;
  if (const auto absence = checker.absence("simulations", simulation)) {
    return count_whole(reference, absence->first, absence->second, item);
  }
  runner::Played attempt = play_trace(checker, reference, SIZE_MAX);
  checker.count_failure(simulation, attempt.failure.has_value());
  if (attempt.is_absent && attempt.matched == 0) {
    return count_whole(reference, Status::kNotRun, *attempt.error, item);
  }
  if (!attempt.example) {
    ++item.counts[match_status(reference)];
    return;
  }
  if (attempt.example->status == Status::kErrored && attempt.failure) {
    // The driver's buffer hid the last ticks. A run that then goes well does not undo the failure.
    if (runner::Played again = play_trace(checker, reference, attempt.matched); again.example) {
      attempt = std::move(again);
    }
  }
  Example& example = item.examples.emplace_back(std::move(*attempt.example));
  if (!example.divergence->series.empty()) {
    add_earlier_samples(reference.file(), *example.divergence);
  }
  example.rerun = checker.rerun(reference, fmt::format(" --tick {}", attempt.matched));
  example.explain = checker.explain(reference);
  ++item.counts[example.status];
  item.failures = {example.status, attempt.matched};
  item.shortfall = std::max<std::int64_t>(
      1, static_cast<std::int64_t>(reference.entry().size) - attempt.matched);
  if (example.status == Status::kFailed) {
    item.causes = compare::diagnose_divergence(example);
    const TraceReader trace(reference.file(), false);
    compare::suspect_c_library(checker.libraries(trace.header().source).differing(), item);
  }
}

}  // namespace gdparity::commands
