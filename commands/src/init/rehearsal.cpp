#include "init/rehearsal.hpp"

#include <algorithm>

#include "compare/objects.hpp"
#include "compare/values.hpp"
#include "formats/value_text.hpp"
#include "init/texts.hpp"
#include "inputs/generate.hpp"
#include "runner/copy_slot.hpp"
#include "runner/play.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kFirstTrialCalls = 4;
constexpr std::size_t kMostTrialCalls = 24;
/// About a fiftieth of a second.
constexpr std::int64_t kMostRounds = 200'000;
/// The limit of rounds ends most hangs, so the clock's can be one that no load reaches.
constexpr int kTimeoutsOfTrial = 6;

/// A recording's first half is edges, and its last quarter may make way for the search's cases. The
/// calls of a trial come from the edges and from the quarter after them, by turns.
class TrialCalls {
 public:
  TrialCalls(Probe probe, const std::string& trial_name, const Candidate& candidate)
      : probe_(std::move(probe)),
        name_(trial_name),
        cases_(candidate.cases),
        seed_(inputs::seed_of_name(candidate.name)),
        inputs_(probe_, seed_, cases_ / 2) {}

  std::size_t most() const { return std::min(kMostTrialCalls, cases_ - cases_ / 4); }

  std::vector<runner::Query> calls(std::size_t begin, std::size_t end) {
    std::vector<runner::Query> queries;
    for (std::size_t turn = begin; turn < end; ++turn) {
      const std::size_t pairs = cases_ / 4;
      const std::size_t index =
          turn < 2 * pairs ? turn / 2 + (turn % 2 == 0 ? cases_ / 2 : 0) : turn - pairs;
      while (generated_.size() <= index) {
        generated_.push_back(inputs_.next_case());
      }
      runner::set_call(queries.emplace_back(), name_, generated_[index].in, generated_[index].state,
                       inputs::seed_of_case(seed_, index));
    }
    return queries;
  }

 private:
  Probe probe_;
  const std::string& name_;
  std::size_t cases_;
  std::uint64_t seed_;
  inputs::ProbeInputs inputs_;
  std::vector<ChosenCase> generated_;
};

/// What the calls so far have shown.
struct Findings {
  Tried tried;
  std::size_t clean = 0;
  bool is_observed = false;
  bool varies = false;
  bool is_damaged = false;

  void add(runner::Called& called) {
    std::string& line = tried.lines.emplace_back();
    if (called.failure != nullptr) {
      tried.reason = {"crashes or hangs", called.failure->what};
    } else if (called.answer.error) {
      add_error(*called.answer.error, called.answer.out);
    } else {
      Case result = called.take_case();
      compare::keep_only_changes(result);
      write_case(line, result);
      add_clean(result);
    }
  }

  void add_error(const std::string& error, const Value& sort) {
    if (sort.is_int()) {
      is_damaged = sort.as_int() == runner::kDamaged;
      tried.reason = {is_damaged ? "cannot be undone" : "too slow", error};
    } else if (sort.is_text()) {
      tried.reason = {"cannot be recorded", error};
    }
    tried.errors[tried.lines.size() - 1] = error;
  }

  void add_clean(const Case& result) {
    tried.constant = clean++ == 0 ? result.out : tried.constant;
    tried.changes_arguments = tried.changes_arguments || result.args.has_value();
    is_observed = is_observed || !compare::case_differences(result, {.in = result.in}, {}).empty();
    varies = varies || result.draws != 0 || result.args || !result.changes.empty() ||
             !result.signals.empty() || !compare::same(*tried.constant, result.out);
  }

  void run(runner::Session& session, const std::vector<runner::Query>& calls, runner::Order order) {
    const auto take = [&](runner::Called& called) {
      add(called);
      return tried.reason.kind.empty() ? runner::Next::kGoOn : runner::Next::kStop;
    };
    runner::call_probe(session, runner::each_of(calls, order), take,
                       runner::Blame::kFirstUnanswered);
    if (is_damaged) {
      session.stop();
    }
  }
};

Reason reason_of_completion(const Error& error, const std::string& trial_name) {
  // The name of a trial means nothing to its reader.
  std::string detail = error.problem();
  const std::string quoted = '"' + trial_name + "\" ";
  detail.erase(0, detail.starts_with(quoted) ? quoted.size() : 0);
  return {"its objects cannot be made", detail};
}

/// Whether a port's signature depends on what the calls do to their arguments.
bool takes_containers(const Proposal& proposal) {
  return std::ranges::any_of(proposal.planned.parameters, [](const PlannedParameter& each) {
    return each.type.name.ends_with("Array") || each.type.name == "Dictionary";
  });
}

std::string difference_of(const std::string& before, const std::string& now) {
  const Case first = parse_case(before);
  const Case second = parse_case(now);
  if (!compare::same(Array{first.in, first.state}, Array{second.in, second.state})) {
    return "its objects start with other values";
  }
  const std::vector<Difference> found = compare::case_differences(first, second, {});
  if (found.empty()) {
    return "one run changes more";
  }
  const auto side = [](const std::optional<Value>& value) {
    return value ? describe(*value, 60) : "nothing";
  };
  return fmt::format("{} was {}, then {}", found[0].path.empty() ? "the result" : found[0].path,
                     side(found[0].expected), side(found[0].actual));
}

}  // namespace

Project read_parts(const fs::path& folder, const Project& real, const FileTexts& parts) {
  for (const auto& [name, text] : parts) {
    write_file(folder / name, text);
  }
  fs::create_directories(folder / kProbesFolder);
  write_file(folder / "gdparity.json",
             fmt::format(R"({{"gdparity": 1, "include": ["{}"]}})", kProbesFolder));
  Project project = read_project(folder);
  project.games = {real.games.front()};
  project.timeout = real.timeout;
  return project;
}

Rehearsal::Rehearsal(const runner::Godot& godot, const Project& real, const Survey& survey)
    : project_(read_parts(scratch_.path(),
                          {.timeout = real.timeout * kTimeoutsOfTrial, .games = real.games},
                          trial_files(survey, 1))),
      original_(godot, project_, 0, runner::Purpose::kAll, runner::WorkLimit{kMostRounds, true}),
      machine_paths_{runner::copies_name(real.games.front()), godot.program.string()} {
  for (const Subject& subject : project_.subjects) {
    by_name_[subject.name] = &subject;
  }
}

const Subject& Rehearsal::subject_of(const Candidate& candidate, std::size_t proposal) const {
  return *by_name_.at(trial_name(candidate, proposal));
}

Tried Rehearsal::attempt(runner::Session& session, const Candidate& candidate,
                         std::size_t proposal) const {
  const Subject& subject = subject_of(candidate, proposal);
  Findings found;
  Tried& tried = found.tried;
  original_.start(session);
  try {
    TrialCalls trial(original_.completed(session, subject), subject.name, candidate);
    const bool needs_all = takes_containers(candidate.proposals[proposal]);
    for (const std::size_t end : {kFirstTrialCalls, 2 * kFirstTrialCalls, trial.most()}) {
      const std::size_t done = tried.lines.size();
      const bool is_good = !needs_all && found.varies && 2 * found.clean >= done;
      const bool is_hopeless = found.clean == 0 && done > kFirstTrialCalls;
      if (tried.reason.kind.empty() && !is_good && !is_hopeless) {
        found.run(session, trial.calls(done, end), runner::Order::kFirstFirst);
      }
    }
  } catch (const Error& error) {
    return {reason_of_completion(error, subject.name)};
  }
  const auto holds_machine_path = [&](const std::string& line) {
    return std::ranges::any_of(machine_paths_, [&](const std::string& path) {
      return line.find(path) != std::string::npos;
    });
  };
  if (!tried.reason.kind.empty()) {
    return tried;
  }
  // With fewer clean cases, `record` could run out of draws.
  if (5 * found.clean < tried.lines.size()) {
    tried.reason = {"raises errors", tried.errors.begin()->second};
  } else if (!found.is_observed) {
    tried.reason = {"shows no effect", "no result, change, signal or draw"};
  } else if (std::ranges::any_of(tried.lines, holds_machine_path)) {
    tried.reason = {"cannot be recorded", "a result holds a path of this machine"};
  }
  if (found.varies || !tried.reason.kind.empty()) {
    tried.constant.reset();
  }
  return tried;
}

Reason Rehearsal::repeat(runner::Session& session, const Candidate& candidate, std::size_t proposal,
                         const Tried& before) const {
  const Subject& subject = subject_of(candidate, proposal);
  Findings found;
  original_.start(session);
  try {
    TrialCalls trial(original_.completed(session, subject), subject.name, candidate);
    found.run(session, trial.calls(0, before.lines.size()), runner::Order::kLastFirst);
  } catch (const Error& error) {
    return reason_of_completion(error, subject.name);
  }
  const std::vector<std::string>& lines = found.tried.lines;
  const auto [now, earlier] = std::mismatch(lines.rbegin(), lines.rend(), before.lines.begin());
  if (!found.tried.reason.kind.empty() || now == lines.rend()) {
    return found.tried.reason;
  }
  const auto with_error = [](const std::string& error) { return "only one run has " + error; };
  return {"differs in a second run",
          earlier->empty() ? with_error(before.errors.at(earlier - before.lines.begin()))
          : now->empty()   ? with_error(found.tried.errors.at(lines.rend() - now - 1))
                           : difference_of(*earlier, *now)};
}

}  // namespace gdparity::commands
