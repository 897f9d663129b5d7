#include <fmt/core.h>

#include "compare/diagnosis.hpp"
#include "compare/ticks.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "runner/queries.hpp"
#include "verify/checks.hpp"

namespace gdparity::commands {
namespace {

/// How many ticks before and after the first bad one are drawn.
constexpr std::int64_t kTicksAround = 40;

/// Asks for the trace's next tick, and spells the answer that would match as the C++ kit does.
bool prepare(TraceReader& trace, runner::Query& query) {
  if (!trace.next()) {
    return false;
  }
  runner::set_tick(query, trace);
  const Tick& tick = trace.tick();
  write_answer_body(query.expected,
                    {.rng = tick.rng,
                     .events = tick.number > 0 ? std::optional(tick.events) : std::nullopt,
                     .hash = tick.hash});
  // The snapshot takes the place of the null at the end, without being copied into an Answer.
  query.expected.erase(query.expected.size() - (sizeof "null}" - 1));
  write_json(query.expected, trace.state());
  query.expected += '}';
  return true;
}

std::optional<double> number_at(const Value& state, const std::string& path) {
  const Value* value = find_path(state, path);
  return value != nullptr && value->is_number() ? std::optional(value->as_float()) : std::nullopt;
}

/// One run of a scenario, from its reset to a little past its first bad tick.
class Attempt {
 public:
  Attempt(Checker& checker, const Reference& reference, std::size_t singly_from)
      : comparer_(reference.subject->rules) {
    TraceReader trace(reference.file());
    failure = checker.session.play([&](runner::Query& query) { return prepare(trace, query); },
                                   [&](const runner::Query& query, const runner::Reply& reply) {
                                     checker.progress.add(1);
                                     return example ? follow(query, reply) : judge(query, reply);
                                   },
                                   singly_from);
    if (failure && !example) {
      example = error_at(matched, failure->text());
    }
  }

  /// How many states matched, which is the number of the first bad tick.
  std::int64_t matched = 0;
  std::optional<Example> example;
  std::optional<runner::Failure> failure;

 private:
  Example error_at(std::int64_t tick, const std::string& message) const {
    Example error = comparer_.example_at(tick);
    error.status = Status::kErrored;
    error.message = message;
    return error;
  }

  bool judge(const runner::Query& query, const runner::Reply& reply) {
    Answer actual;
    const bool is_same_text = reply.is_spelled(query.expected);
    if (is_same_text || (actual = reply.answer()).error) {
      if (query.in != "[]") {
        Answer unread;
        comparer_.pass(runner::tick_from(query, unread));
      }
      if (!is_same_text) {
        example = error_at(query.number, *actual.error);
      }
      matched += is_same_text ? 1 : 0;
      return is_same_text;
    }
    Answer expected = runner::expected_answer(query);
    const Tick expected_tick = runner::tick_from(query, expected);
    example = comparer_.compare(expected_tick, expected.out, runner::tick_from(query, actual),
                                actual.out);
    if (!example) {
      ++matched;
      return true;
    }
    for (const Difference& difference : example->differences) {
      if (number_at(expected.out, difference.path) && number_at(actual.out, difference.path)) {
        example->divergence->series_path = difference.path;
        return follow(query, reply);
      }
    }
    return false;
  }

  bool follow(const runner::Query& query, const runner::Reply& reply) {
    Divergence& divergence = *example->divergence;
    const Answer actual = reply.answer();
    divergence.series.push_back(
        {query.number, number_at(runner::expected_answer(query).out, divergence.series_path),
         number_at(actual.out, divergence.series_path)});
    return !actual.error && query.number < divergence.tick + kTicksAround;
  }

  compare::TickComparer comparer_;
};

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

void check_vector(Checker& checker, const Reference& reference, Item& item) {
  const std::string& simulation =
      checker.project.simulations[reference.subject->vector()->simulation].name;
  if (const auto absence = checker.absence("simulations", simulation)) {
    return count_whole(reference, absence->first, absence->second, item);
  }
  Attempt attempt(checker, reference, SIZE_MAX);
  int& failures_in_a_row = checker.failures_in_a_row[simulation];
  failures_in_a_row = attempt.failure ? failures_in_a_row + 1 : 0;
  if (!attempt.example) {
    ++item.counts[match_status(reference)];
    return;
  }
  if (attempt.example->status == Status::kErrored && attempt.failure) {
    // The driver's buffer hid the last ticks. A run that then goes well does not undo the failure.
    if (Attempt again(checker, reference, attempt.matched); again.example) {
      attempt = std::move(again);
    }
  }
  Example& example = item.examples.emplace_back(std::move(*attempt.example));
  if (!example.divergence->series.empty()) {
    add_earlier_samples(reference.file(), *example.divergence);
  }
  example.rerun = checker.rerun(reference, fmt::format(" --tick {}", attempt.matched));
  ++item.counts[example.status];
  item.failures = {example.status, attempt.matched};
  item.shortfall = std::max<std::int64_t>(
      1, static_cast<std::int64_t>(reference.entry().size) - attempt.matched);
  if (example.status == Status::kFailed) {
    item.causes = compare::diagnose_divergence(example);
  }
}

}  // namespace gdparity::commands
