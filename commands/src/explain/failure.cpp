#include "explain/failure.hpp"

#include "base/progress.hpp"
#include "explain/origins.hpp"
#include "formats/value_text.hpp"
#include "runner/original.hpp"
#include "verify/case_judge.hpp"
#include "verify/recorded.hpp"

namespace gdparity::commands::tracing {
namespace {

/// From here on, restoring the state before the tick is tried first.
constexpr std::int64_t kLateTick = 200;
constexpr double kTapsSlowdown = 10;

std::string how_it_differs(const Example& example) {
  if (example.status == Status::kErrored) {
    return "it raised " + example.message;
  }
  const std::string where = example.differences.empty() ? "(events)" : example.differences[0].path;
  return fmt::format("{} differs in {}", example.label, where.empty() ? "its result" : where);
}

}  // namespace

FailingRequest::Outcome FailingRequest::send(runner::Session& session, bool restores) const {
  Outcome outcome;
  const auto ask = [&](runner::Query& query) {
    query.lists_draws = query.number == number;
    if (query.lists_draws) {
      outcome.expected = query.expected.answer();
    }
  };
  if (reference.unit == Unit::kCases) {
    DumpReader dump(reference.file());
    const auto calls = recorded_calls(dump, reference.name, number, number);
    runner::call_probe(session, runner::shown_to(calls, ask), [&](runner::Called& called) {
      outcome.answer = called.answer;
      outcome.example = judge_alone(*reference.subject, called);
      return runner::Next::kGoOn;
    });
    return outcome;
  }
  TraceReader trace(reference.file());
  const auto keep = [&](const runner::Query& query, const Answer& answer,
                        const auto&... /*example*/) {
    if (query.lists_draws) {
      outcome.answer = answer;
    }
    return false;
  };
  outcome.example =
      runner::play_scenario(session, runner::shown_to(recorded_ticks(trace, number, restores), ask),
                            {.rules = reference.subject->rules, .on_error = keep, .follow = keep})
          .example;
  return outcome;
}

void trace_original(const runner::Godot& godot, Project project, const FailingRequest& request,
                    const Answer& expected, Explanation& explanation) {
  project.timeout *= kTapsSlowdown;
  const runner::Original original(godot, project, request.reference.subject->game);
  const Progress progress("Running the original with taps", 0);
  const std::vector<WrongValue> values = wrong_values(*explanation.example, expected);
  std::set<std::string> fields;
  for (const WrongValue& value : values) {
    fields.insert(value.keys.begin(), value.keys.end());
  }
  gdscript::WriteTaps taps(original.scripts());
  fs::path folder;
  const auto run = [&](std::int64_t skipped, bool restores) {
    folder = original.copy().rewritten_with(
        {taps.pass()}, {{std::string(gdscript::kWritesScript), taps.runtime(skipped, fields)}});
    const std::unique_ptr<runner::Session> session = original.session_in([&] { return folder; });
    original.start(*session);
    return request.send(*session, restores).example;
  };
  const std::int64_t tick = request.reference.unit == Unit::kScenarios ? request.number : 0;
  // A reset and a restore come before a restored tick.
  const bool is_restored = tick >= kLateTick && !run(2, true);
  if (const std::optional<Example> differing = is_restored ? std::nullopt : run(tick, false)) {
    explanation.notes.push_back(fmt::format(
        "With taps the original did not give the stored result, so its lines are not shown: {}. "
        "`gdparity record --check` tells whether it does without them.",
        how_it_differs(*differing)));
    explanation.is_conclusive = false;
    return;
  }
  const History history(taps, read_file(folder / gdscript::kWritesFile));
  explanation.original_draws = history.draws;
  if (history.is_whole) {
    explanation.origins = find_origins(history, taps.resolver(), values);
  } else {
    explanation.notes.push_back(
        fmt::format("The original makes over {} reads and writes here, which is too many to "
                    "follow. `gdparity fuzz` finds a smaller case.",
                    counted(history.events.size() / 100'000 * 100'000)));
    explanation.is_conclusive = false;
  }
}

}  // namespace gdparity::commands::tracing
