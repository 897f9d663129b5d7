#include <algorithm>

#include "compare/values.hpp"
#include "formats/value_text.hpp"
#include "init/texts.hpp"
#include "record/recording.hpp"
#include "runner/original.hpp"

namespace gdparity::commands {
namespace {

/// Below `record`'s timeout, so that what passes here has time to spare there.
constexpr Seconds kLongestCase{4};
constexpr Seconds kLongestProbe{10};

/// What a probe's cases gave in one Godot.
struct Pass {
  /// In the order of a dump. Incomplete if there is an obstacle.
  std::vector<Case> cases;
  std::string obstacle;
};

Pass run_pass(runner::Session& session, const Subject& subject, runner::Order order) {
  if (subject.table() != nullptr) {
    return {.obstacle = session.ask(Operation::kConstants, subject.name).error.value_or("")};
  }
  // The very cases that `record` will send.
  const std::size_t count = subject.probe()->cases;
  const std::vector<runner::Query> calls = first_calls(subject, count, count / 2);
  const auto start = std::chrono::steady_clock::now();
  Pass pass{std::vector<Case>(count)};
  std::size_t errors = 0;
  const auto take = [&](runner::Called& called) {
    const Case& result = pass.cases[called.query.number] = called.take_case();
    if (called.failure != nullptr) {
      pass.obstacle = "on generated inputs, " + called.failure->what;
    } else if (result.error && ++errors > count / 2) {
      pass.obstacle = "most calls raise an error: " + *result.error;
    } else if (std::chrono::steady_clock::now() - start > kLongestProbe) {
      pass.obstacle = "it is slow, so it needs few cases or small inputs";
    }
    return pass.obstacle.empty() ? runner::Next::kGoOn : runner::Next::kStop;
  };
  runner::call_probe(session, runner::each_of(calls, order), take, runner::Blame::kFirstUnanswered);
  return pass;
}

std::string obstacle_in(const Pass& forwards, const Pass& backwards) {
  if (!forwards.obstacle.empty() || !backwards.obstacle.empty()) {
    return forwards.obstacle.empty() ? backwards.obstacle : forwards.obstacle;
  }
  const auto is_same_result = [](const Case& a, const Case& b) {
    return compare::case_differences(a, b, {}).empty();
  };
  if (!std::ranges::equal(forwards.cases, backwards.cases, is_same_result)) {
    return "a second run gives other results: it needs a seed, or a reset of what it keeps";
  }
  const Value& first = std::ranges::find(forwards.cases, false, [](const Case& each) {
                         return each.error.has_value();
                       })->out;
  const bool varies = std::ranges::any_of(forwards.cases, [&](const Case& each) {
    return !each.error && (each.args || !compare::same(each.out, first));
  });
  return varies ? ""
                : fmt::format("with nothing set up, every result is `{}`", describe(first, 60));
}

/// Returns whether the candidate stays as it is.
bool judge(Candidate& candidate, const Pass& forwards, const Pass& backwards) {
  const std::string obstacle = obstacle_in(forwards, backwards);
  candidate.draws =
      std::ranges::any_of(forwards.cases, [](const Case& each) { return each.draws != 0; });
  candidate.changes_arguments =
      std::ranges::any_of(forwards.cases, [](const Case& each) { return each.args.has_value(); });
  if (!obstacle.empty()) {
    candidate.is_narrowed = !candidate.is_narrowed && !candidate.parameters.empty();
    candidate.obstacle = candidate.is_narrowed ? "" : obstacle;
  }
  return obstacle.empty();
}

/// Godot logs a missing resource only for the first script that loads it, so a table that the
/// survey could read may fail in another order. Returns whether it stays.
bool judge_table(const Subject& table, const std::string& error, Survey& survey) {
  if (!error.empty()) {
    survey.leave_out(table.table()->script, error);
    std::erase_if(survey.tables,
                  [&](const SurveyedTable& each) { return each.name == table.name; });
  }
  return error.empty();
}

/// Runs the project in two Godots, one of them last first. Returns whether everything held.
bool try_round(const runner::Godot& godot, const fs::path& game, Survey& survey) {
  const ScratchFolder scratch;
  write_file(scratch.path() / "gdparity.json", project_text(survey, fs::absolute(game), {}));
  Project project = read_project(scratch.path());

  const std::size_t count = project.subjects.size();
  if (count == 0) {
    return true;
  }
  project.timeout = kLongestCase.count();
  project.games.front().place = {game.string()};
  const runner::Original original(godot, project, 0);
  Progress progress("Trying the game's functions", 2 * count);
  std::array passes{std::vector<Pass>(count), std::vector<Pass>(count)};
  original.work_through(count, true, 1,
                        [&](runner::Session& session, std::size_t index, runner::Order order) {
                          passes[static_cast<std::size_t>(order)][index] =
                              run_pass(session, project.subjects[index], order);
                          progress.add(1);
                        });
  bool all_held = true;
  for (std::size_t index = 0; index < count; ++index) {
    const Subject& subject = project.subjects[index];
    const Pass& forwards = passes[0][index];
    const Pass& backwards = passes[1][index];
    const auto candidate = std::ranges::find(survey.candidates, subject.name, &Candidate::name);
    all_held &= subject.table() != nullptr
                    ? judge_table(subject, std::max(forwards.obstacle, backwards.obstacle), survey)
                    : judge(*candidate, forwards, backwards);
  }
  return all_held;
}

}  // namespace

void try_candidates(const runner::Godot& godot, const fs::path& game, Survey& survey) {
  // One function may leave state behind for another, so the last round is just what is proposed.
  while (!try_round(godot, game, survey)) {
  }
}

}  // namespace gdparity::commands
