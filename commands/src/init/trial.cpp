#include "init/trial.hpp"

#include <algorithm>

#include "base/workers.hpp"
#include "formats/value_text.hpp"
#include "init/rehearsal.hpp"
#include "init/texts.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kTrialCases = 12;

/// A game's probes share this many cases, within the bounds for one.
constexpr std::size_t kCasesOfGame = 10'000;
constexpr std::size_t kFewestCases = 20;
constexpr std::size_t kMostCases = 200;
constexpr std::size_t kMostBytesOfProbe = 1 << 20;
/// A probe whose calls take longer gets the fewest.
constexpr Seconds kCostlyCall{0.05};

/// What one script has cost. Past these, the rest of it is spared.
struct Costs {
  static constexpr int kMostFailures = 3;
  static constexpr int kMostSlowScenes = 2;
  /// A scene is also slow if a trial fails after this long, be it in making the scene.
  static constexpr Seconds kLongTrial{5};

  /// Functions that crashed or hung, each time for a new start of Godot.
  int failures = 0;
  int slow_scenes = 0;
};

void accept_proposal(Candidate& candidate, std::size_t index, const Recorded& recorded) {
  candidate.proposals = {Proposal(std::move(candidate.proposals[index]))};
  candidate.proposals.front().planned.changes_arguments = recorded.changes_arguments;
  candidate.proposals.front().planned.draws = recorded.draws;
  const std::size_t affordable =
      recorded.time_of_call > kCostlyCall ? 0 : kMostBytesOfProbe / recorded.bytes_of_case;
  candidate.cases = recorded.constant ? 2 : std::max(affordable, kFewestCases);
  candidate.reason = {};
}

/// Whether a result that never varies is all that the function has to show. Which of the case's
/// objects it gives is as much as a getter can.
bool is_worth_a_probe(const Value& constant, const Candidate& candidate) {
  const bool is_reference = constant.is_dictionary() && constant.find("@ref") != nullptr;
  return is_reference || (candidate.may_be_constant && !constant.is_null());
}

/// Keeps the first proposal that works.
void choose_proposal(const Rehearsal& rehearsal, runner::Session& session, Candidate& candidate,
                     Costs& costs) {
  if (costs.failures >= Costs::kMostFailures) {
    candidate.reason = {"crashes or hangs", "not tried, since others of its script did"};
    return;
  }
  int failures = 0;
  for (std::size_t index = 0; index < candidate.proposals.size() && failures < 2; ++index) {
    const bool enters_tree = std::ranges::any_of(candidate.proposals[index].classes,
                                                 [](const auto& made) { return made.second; });
    Recorded recorded{{"too slow", "not tried in its scene, since others of its script were"}};
    if (!enters_tree || costs.slow_scenes < Costs::kMostSlowScenes) {
      const auto start = std::chrono::steady_clock::now();
      recorded = rehearsal.record(session, trial_name(candidate, index), Effort::kTrial);
      failures += session.is_running() ? 0 : 1;
      const bool is_wasted = !recorded.reason.kind.empty() &&
                             std::chrono::steady_clock::now() - start > Costs::kLongTrial;
      costs.slow_scenes += enters_tree && (recorded.is_slow || is_wasted) ? 1 : 0;
    }
    if (recorded.constant && !is_worth_a_probe(*recorded.constant, candidate)) {
      recorded.reason = {"shows no effect", "every result is " + describe(*recorded.constant, 60)};
    }
    if (recorded.reason.kind.empty()) {
      accept_proposal(candidate, index, recorded);
      break;
    }
    candidate.reason = candidate.is_probe() ? recorded.reason : candidate.reason;
  }
  costs.failures += std::min(failures, 1);
}

/// Loads the script, and takes the values of its table.
void load_script(runner::Session& session, SurveyedScript& script) {
  const Answer answer = session.ask(Operation::kConstants, trial_name(script));
  if (answer.error) {
    script.error = *answer.error;
    script.leave_out({"its script does not load", script.error});
    return;
  }
  // Inherited constants alone are in another table.
  const bool has_own = std::ranges::any_of(answer.out.as_dictionary(), [&](const auto& constant) {
    const std::string_view name = constant.first.as_text();
    return script.root->members.contains(name.substr(0, name.find('.')));
  });
  script.table.values = answer.out.as_dictionary();
  script.table.name = has_own ? script.table.name : "";
}

void choose_proposals(const runner::Godot& godot, const Project& project, Survey& survey) {
  // A fixed number, so that each Godot meets the same functions on any machine.
  constexpr std::size_t kGodots = 2;
  const Rehearsal rehearsal(godot, project, trial_files(survey, kTrialCases));
  Progress progress("Trying the game's functions", survey.size());
  side_by_side(std::min(kGodots, survey.size()), [&](std::size_t side) {
    const std::unique_ptr<runner::Session> session = rehearsal.original().session();
    for (std::size_t index = side; index < survey.size(); index += kGodots, progress.add(1)) {
      SurveyedScript& script = survey[index];
      if (script.has_subjects()) {
        rehearsal.original().start(*session);
        load_script(*session, script);
      }
      Costs costs;
      for (Candidate& candidate : script.candidates) {
        if (candidate.is_probe()) {
          choose_proposal(rehearsal, *session, candidate, costs);
        }
      }
    }
  });
}

void share_out_cases(Survey& survey) {
  std::size_t probes = 1;
  for (const SurveyedScript& script : survey) {
    probes += std::ranges::count_if(script.candidates, &Candidate::is_probe);
  }
  const std::size_t share = std::clamp(kCasesOfGame / probes, kFewestCases, kMostCases);
  for (SurveyedScript& script : survey) {
    for (Candidate& candidate : script.candidates) {
      const std::size_t cases = std::min(candidate.cases, share);
      candidate.cases = cases < kFewestCases ? cases : cases / 10 * 10;
    }
  }
}

struct Refusals {
  std::map<std::string, Reason> reasons;
  /// Whether one of them erred in one order and not in the other. Godot tells of a missing asset
  /// only the first to load it, which will now be another.
  bool may_hide_more = false;
};

/// Records what is proposed as `record` will, in both orders.
Refusals refusals_of(const runner::Godot& godot, const Project& project, const Survey& survey,
                     Effort effort) {
  using enum runner::Order;
  const Rehearsal rehearsal(godot, project, script_files(survey, {}));
  const std::vector<Subject>& subjects = rehearsal.subjects();
  std::array passes{std::vector<Recorded>(subjects.size()), std::vector<Recorded>(subjects.size())};
  Progress progress("Checking that they record", 2 * subjects.size());
  rehearsal.original().work_through(
      subjects.size(), true, 1,
      [&](runner::Session& session, std::size_t index, runner::Order order) {
        passes[static_cast<std::size_t>(order)][index] =
            rehearsal.record(session, subjects[index].name, effort, order);
        progress.add(1);
      });
  Refusals refusals;
  for (std::size_t index = 0; index < subjects.size(); ++index) {
    const std::string& name = subjects[index].name;
    const Recorded& first = passes[0][index];
    const Recorded& second = passes[1][index];
    if (const Reason& reason = (first.reason.kind.empty() ? second : first).reason;
        !reason.kind.empty()) {
      refusals.reasons[name] = reason;
    } else if (effort == Effort::kWhole) {
      if (const auto difference =
              first_difference(subjects[index], rehearsal.file(name, kFirstFirst),
                               rehearsal.file(name, kLastFirst))) {
        refusals.reasons[name] = {"differs in a second run", *difference};
      }
    }
    const bool errs_alike =
        first.errors == second.errors && first.reason.detail == second.reason.detail;
    refusals.may_hide_more =
        refusals.may_hide_more || (refusals.reasons.contains(name) && !errs_alike);
  }
  return refusals;
}

void drop_refused(const std::map<std::string, Reason>& refusals, Survey& survey) {
  for (SurveyedScript& script : survey) {
    if (const auto found = refusals.find(script.table.name); found != refusals.end()) {
      script.error = found->second.detail;
      script.table = {};
    }
    for (Candidate& candidate : script.candidates) {
      if (const auto found = refusals.find(candidate.name); found != refusals.end()) {
        candidate.reason = found->second;
      }
    }
  }
}

}  // namespace

void try_candidates(const runner::Godot& godot, const Project& project, Survey& survey) {
  const auto has_subjects = [&] {
    return std::ranges::any_of(survey, &SurveyedScript::has_subjects);
  };
  if (has_subjects()) {
    choose_proposals(godot, project, survey);
    share_out_cases(survey);
  }
  for (Effort effort = Effort::kWhole; has_subjects(); effort = Effort::kFirstCase) {
    const Refusals refusals = refusals_of(godot, project, survey, effort);
    drop_refused(refusals.reasons, survey);
    if (!refusals.may_hide_more) {
      break;
    }
  }
}

void add_constants(const runner::Godot& godot, const Project& project, PortPlan& plan) {
  Survey survey;
  for (const gdscript::Class* root : scripts_with_unknown_constants(plan)) {
    const std::string name = fmt::format("script{}", survey.size());
    survey.push_back({.root = root, .stage = name, .table = {name, root}});
  }
  if (survey.empty()) {
    return;
  }
  const Rehearsal rehearsal(godot, project, trial_files(survey, 0));
  const std::unique_ptr<runner::Session> session = rehearsal.original().session();
  for (SurveyedScript& script : survey) {
    rehearsal.original().start(*session);
    load_script(*session, script);
    plan.tables.push_back({"", script.root, script.table.values});
  }
}

}  // namespace gdparity::commands
