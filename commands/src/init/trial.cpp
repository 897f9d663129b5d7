#include "init/trial.hpp"

#include <algorithm>

#include "base/progress.hpp"
#include "base/workers.hpp"
#include "compare/values.hpp"
#include "formats/value_text.hpp"

namespace gdparity::commands {
namespace {

/// A game's candidates share this many cases, within the bounds for one.
constexpr std::size_t kCasesOfGame = 12'000;
constexpr std::size_t kFewestCases = 20;
constexpr std::size_t kMostCases = 200;
constexpr std::size_t kMostBytesOfProbe = 1 << 20;
/// After this many functions of one script have crashed or hung, the rest of it is spared.
constexpr int kMostFailures = 3;

void share_out_cases(Survey& survey) {
  std::size_t probes = 1;
  for (const SurveyedScript& script : survey) {
    probes += std::ranges::count_if(script.candidates, &Candidate::is_probe);
  }
  const std::size_t share = std::clamp(kCasesOfGame / probes, kFewestCases, kMostCases);
  for (SurveyedScript& script : survey) {
    for (Candidate& candidate : script.candidates) {
      candidate.cases = share / 10 * 10;
    }
  }
}

/// Whether a result that never varies is all that the function has to show. Which of the case's
/// objects it gives is as much as a getter can.
bool is_worth_a_probe(const Value& constant, const Candidate& candidate) {
  const bool is_reference = constant.is_dictionary() && constant.find("@ref") != nullptr;
  return is_reference || (candidate.may_be_constant && !constant.is_null());
}

std::size_t affordable_cases(const Tried& tried) {
  const std::size_t longest = std::ranges::max(tried.lines, {}, &std::string::size).size();
  return std::max(kMostBytesOfProbe / longest / 10 * 10, kFewestCases);
}

}  // namespace

Trial::Trial(const runner::Godot& godot, const Project& project, Survey& survey)
    : godot_(godot), project_(project), survey_(survey) {
  if (std::ranges::none_of(survey, &SurveyedScript::has_subjects)) {
    return;
  }
  share_out_cases(survey);
  for (const SurveyedScript& script : survey) {
    for (const Candidate& candidate : script.candidates) {
      accepted_[&candidate] = {};
    }
  }
  rehearsal();
  Progress progress("Trying the game's functions", 2 * survey.size());
  side_by_side(kGodots, [&](std::size_t side) {
    rehearsal().original().start(*sessions_[side]);
    for (std::size_t index = side; index < survey.size(); index += kGodots, progress.add(1)) {
      try_script(*sessions_[side], survey[index]);
    }
  });
  // As in `record`, what another Godot answers otherwise, last first, is no function of its inputs.
  side_by_side(kGodots, [&](std::size_t side) {
    for (std::size_t index = survey.size(); index-- > 0;) {
      if (index % kGodots != side) {
        repeat_script(*sessions_[side], survey[index]);
        progress.add(1);
      }
    }
  });
}

const Rehearsal& Trial::rehearsal() {
  if (!rehearsal_) {
    rehearsal_.emplace(godot_, project_, survey_);
    std::ranges::generate(sessions_, [&] { return rehearsal_->original().session(); });
  }
  return *rehearsal_;
}

Answer Trial::constants_of(runner::Session& session, const std::string& script) {
  rehearsal().original().start(session);
  return session.ask(Operation::kConstants, script);
}

void Trial::try_script(runner::Session& session, SurveyedScript& script) {
  if (!script.has_subjects()) {
    return;
  }
  const Answer table = constants_of(session, script.path());
  if (table.error) {
    script.error = *table.error;
    script.leave_out({"its script does not load", script.error});
    return;
  }
  // Inherited constants alone are in another table.
  const bool has_own = std::ranges::any_of(table.out.as_dictionary(), [&](const auto& constant) {
    const std::string_view name = constant.first.as_text();
    return script.root->members.contains(name.substr(0, name.find('.')));
  });
  script.table.values = table.out.as_dictionary();
  script.table.name = has_own ? script.table.name : "";
  int failures = 0;
  for (Candidate& candidate : script.candidates) {
    if (candidate.is_probe() && failures >= kMostFailures) {
      candidate.reason = {"crashes or hangs", "not tried, since others of its script did"};
    } else if (candidate.is_probe()) {
      failures += choose_proposal(session, candidate) ? 1 : 0;
    }
  }
}

bool Trial::choose_proposal(runner::Session& session, Candidate& candidate) {
  const std::size_t share = candidate.cases;
  int failures = 0;
  for (std::size_t index = 0; index < candidate.proposals.size() && failures < 2; ++index) {
    candidate.cases = share;
    Tried tried = rehearsal().attempt(session, candidate, index);
    if (tried.reason.kind.empty() && affordable_cases(tried) < share) {
      candidate.cases = affordable_cases(tried);
      tried = rehearsal().attempt(session, candidate, index);
    }
    failures += session.is_running() ? 0 : 1;
    if (tried.constant && !is_worth_a_probe(*tried.constant, candidate)) {
      tried.reason = {"shows no effect", "every result is " + describe(*tried.constant, 60)};
    }
    if (tried.reason.kind.empty()) {
      candidate.reason = {};
      accepted_.at(&candidate) = {index, std::move(tried)};
      break;
    }
    candidate.reason = candidate.is_probe() ? tried.reason : candidate.reason;
  }
  return failures > 0;
}

void Trial::repeat_script(runner::Session& session, SurveyedScript& script) {
  for (std::size_t index = script.candidates.size(); index-- > 0;) {
    Candidate& candidate = script.candidates[index];
    if (candidate.is_probe()) {
      const auto& [proposal, tried] = accepted_.at(&candidate);
      candidate.reason = rehearsal().repeat(session, candidate, proposal, tried);
      candidate.proposals = {Proposal(std::move(candidate.proposals[proposal]))};
      candidate.proposals.front().planned.changes_arguments = tried.changes_arguments;
      candidate.cases = tried.constant && tried.errors.empty() ? 2 : candidate.cases;
    }
  }
  if (!script.table.name.empty()) {
    const Answer again = constants_of(session, script.path());
    if (again.error || !compare::same(again.out, script.table.values)) {
      script.error = again.error.value_or("its constants differ in a second run");
      script.table = {};
    }
  }
}

void Trial::complete(PortPlan& plan) {
  const auto table_of = [this](const std::string& name) {
    rehearsal();
    const Answer table = constants_of(*sessions_.front(), name);
    return table.error ? Dictionary() : table.out.as_dictionary();
  };
  for (const gdscript::Class* root : scripts_with_unknown_constants(plan)) {
    plan.tables.push_back({"", root, table_of(root->script->path())});
  }
  plan.properties_of = [=](std::string_view type) { return table_of('?' + std::string(type)); };
}

}  // namespace gdparity::commands
