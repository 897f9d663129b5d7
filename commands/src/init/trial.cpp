#include "init/trial.hpp"

#include <algorithm>

#include "base/workers.hpp"
#include "compare/values.hpp"
#include "formats/value_text.hpp"
#include "init/texts.hpp"
#include "record/recording.hpp"
#include "runner/original.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kTrialCases = 12;
/// Fewer than `record` allows, so that what passes here has room to spare there.
constexpr int kTrialDrawsPerCase = 4;
/// Each crash or hang costs a start of Godot.
constexpr int kMostFailuresOfScript = 3;

/// A game's probes share this many cases, within the bounds for one.
constexpr std::size_t kCasesOfGame = 30'000;
constexpr std::size_t kFewestCases = 20;
constexpr std::size_t kMostCases = 200;
constexpr std::size_t kMostBytesOfProbe = 1 << 20;
constexpr Seconds kSlowTrial{1};

/// A project in a scratch folder, and its game in Godot.
class Rehearsal {
 public:
  Rehearsal(const runner::Godot& godot, const Project& real, const FileTexts& files)
      : project(read(real, files)), original(godot, project, 0) {
    for (const Subject& subject : project.subjects) {
      subjects_[subject.name] = &subject;
    }
  }

  /// Each side has one file at a time for a name.
  Recording recording(const std::string& name, std::size_t side) const {
    return {.project = project,
            .subject = *subjects_.at(name),
            .file = scratch_.path() / std::to_string(side) / name,
            .stops_at_failure = true};
  }

 private:
  Project read(const Project& real, const FileTexts& files) const {
    for (const auto& [name, text] : files) {
      write_file(scratch_.path() / name, text);
    }
    write_file(scratch_.path() / "gdparity.json",
               fmt::format(R"({{"gdparity": 1, "include": ["{}"]}})", kProbesFolder));
    Project made = read_project(scratch_.path());
    made.games = {real.games.front()};
    made.timeout = real.timeout;
    return made;
  }

  ScratchFolder scratch_;
  std::map<std::string, const Subject*> subjects_;

 public:
  const Project project;
  const runner::Original original;
};

/// What came of recording one probe or table.
struct Recorded {
  Reason reason;
  /// Its only result, if it has no other and no effect.
  std::optional<Value> constant;
  bool changes_arguments = false;
  bool draws = false;
  /// The most that it can afford.
  std::size_t cases = kMostCases;
};

void read_recorded(const Recording& recording, Recorded& recorded) {
  DumpReader dump(recording.file);
  std::size_t clean = 0;
  std::string error;
  std::optional<Value> first;
  bool varies = false;
  while (const std::optional<Case> each = dump.next()) {
    if (each->error) {
      error = error.empty() ? *each->error : error;
      continue;
    }
    ++clean;
    first = first.value_or(each->out);
    recorded.draws = recorded.draws || each->draws != 0;
    recorded.changes_arguments = recorded.changes_arguments || each->args.has_value();
    varies = varies || !each->changes.empty() || !each->signals.empty() ||
             !compare::same(*first, each->out);
  }
  if (clean < recording.subject.probe()->cases) {
    recorded.reason = {"raises errors", error};
  } else if (!varies && !recorded.draws && !recorded.changes_arguments) {
    recorded.constant = first;
  }
  recorded.cases = kMostBytesOfProbe * dump.header().cases / fs::file_size(recording.file);
}

Reason reason_of_refusal(const Refusal& refusal) {
  switch (refusal.cause) {
    case Refusal::Cause::kFailure:
      return {"crashes or hangs", refusal.evidence};
    case Refusal::Cause::kErrors:
      return {"raises errors", refusal.evidence};
    case Refusal::Cause::kNothingObserved:
      return {"shows no effect", "no result, change, signal or draw"};
    default:
      return {"cannot be recorded", refusal.why};
  }
}

Recorded try_recording(const Rehearsal& rehearsal, runner::Session& session, Recording recording) {
  const Subject& subject = recording.subject;
  try {
    if (subject.probe() != nullptr) {
      recording.completed = rehearsal.original.completed(session, subject);
    }
    Progress unseen;
    record_subject(session, recording, unseen);
    return {};
  } catch (const Refusal& refusal) {
    return {reason_of_refusal(refusal)};
  } catch (const Error& error) {
    // The name of a trial means nothing to its reader.
    std::string detail = error.problem();
    const std::string name = '"' + subject.name + "\" ";
    detail.erase(0, detail.starts_with(name) ? name.size() : 0);
    return {{recording.completed ? "cannot be recorded" : "its objects cannot be made", detail}};
  }
}

Recorded try_proposal(const Rehearsal& rehearsal, runner::Session& session,
                      const std::string& name) {
  Recording recording = rehearsal.recording(name, 0);
  recording.most_draws_per_case = kTrialDrawsPerCase;
  rehearsal.original.start(session);
  const auto start = std::chrono::steady_clock::now();
  Recorded recorded = try_recording(rehearsal, session, recording);
  const bool is_slow = std::chrono::steady_clock::now() - start > kSlowTrial;
  if (recorded.reason.kind.empty()) {
    read_recorded(recording, recorded);
    fs::remove(recording.file);
  }
  recorded.cases = is_slow ? kFewestCases : std::max(recorded.cases, kFewestCases);
  return recorded;
}

/// Keeps the first proposal that works. Returns how often Godot was stopped on the way.
int choose_proposal(const Rehearsal& rehearsal, runner::Session& session, Candidate& candidate) {
  int failures = 0;
  for (std::size_t index = 0; index < candidate.proposals.size() && failures < 2; ++index) {
    Recorded recorded = try_proposal(rehearsal, session, trial_name(candidate, index));
    failures += session.is_running() ? 0 : 1;
    if (recorded.constant && (recorded.constant->is_null() || !candidate.may_be_constant)) {
      recorded.reason = {"shows no effect", "every result is " + describe(*recorded.constant, 60)};
    }
    if (recorded.reason.kind.empty()) {
      candidate.proposals = {Proposal(std::move(candidate.proposals[index]))};
      candidate.proposals.front().planned.changes_arguments = recorded.changes_arguments;
      candidate.proposals.front().planned.draws = recorded.draws;
      candidate.cases = recorded.constant ? 2 : recorded.cases;
      candidate.reason = {};
      break;
    }
    candidate.reason = candidate.is_probe() ? recorded.reason : candidate.reason;
  }
  return failures;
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
    const std::unique_ptr<runner::Session> session = rehearsal.original.session();
    for (std::size_t index = side; index < survey.size(); index += kGodots, progress.add(1)) {
      SurveyedScript& script = survey[index];
      if (script.has_subjects()) {
        rehearsal.original.start(*session);
        load_script(*session, script);
      }
      int failures = 0;
      for (Candidate& candidate : script.candidates) {
        if (candidate.is_probe() && failures >= kMostFailuresOfScript) {
          candidate.reason = {"crashes or hangs", "not tried, since others of its script did"};
        } else if (candidate.is_probe()) {
          failures += std::min(1, choose_proposal(rehearsal, *session, candidate));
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

/// Records what is proposed just as `record` will, twice. Returns why each refused one is.
std::map<std::string, Reason> refusals_of(const runner::Godot& godot, const Project& project,
                                          const Survey& survey) {
  const Rehearsal rehearsal(godot, project, script_files(survey, {}));
  const std::vector<Subject>& subjects = rehearsal.project.subjects;
  std::array passes{std::vector<Recorded>(subjects.size()), std::vector<Recorded>(subjects.size())};
  Progress progress("Checking that they record", 2 * subjects.size());
  rehearsal.original.work_through(
      subjects.size(), true, 1,
      [&](runner::Session& session, std::size_t index, runner::Order order) {
        const auto side = static_cast<std::size_t>(order);
        Recording recording = rehearsal.recording(subjects[index].name, side);
        recording.order = order;
        passes[side][index] = try_recording(rehearsal, session, recording);
        progress.add(1);
      });
  std::map<std::string, Reason> refusals;
  for (std::size_t index = 0; index < subjects.size(); ++index) {
    const std::string& name = subjects[index].name;
    const fs::path file = rehearsal.recording(name, 0).file;
    Recorded& recorded = passes[passes[0][index].reason.kind.empty() ? 1 : 0][index];
    if (recorded.reason.kind.empty()) {
      if (const auto difference =
              first_difference(subjects[index], file, rehearsal.recording(name, 1).file)) {
        recorded.reason = {"differs in a second run", *difference};
      } else if (subjects[index].probe() != nullptr) {
        read_recorded(rehearsal.recording(name, 0), recorded);
      }
    }
    if (!recorded.reason.kind.empty()) {
      refusals[name] = recorded.reason;
    }
  }
  return refusals;
}

/// Returns whether there was none.
bool drop_refused(const std::map<std::string, Reason>& refusals, Survey& survey) {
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
  return refusals.empty();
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
  // One function may leave state behind for another, so the last round is just what is proposed.
  while (has_subjects() && !drop_refused(refusals_of(godot, project, survey), survey)) {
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
  const std::unique_ptr<runner::Session> session = rehearsal.original.session();
  for (SurveyedScript& script : survey) {
    rehearsal.original.start(*session);
    load_script(*session, script);
    plan.tables.push_back({"", script.root, script.table.values});
  }
}

}  // namespace gdparity::commands
