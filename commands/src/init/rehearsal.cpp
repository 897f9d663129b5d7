#include "init/rehearsal.hpp"

#include "compare/values.hpp"
#include "init/texts.hpp"

namespace gdparity::commands {
namespace {

/// Fewer than `record` allows, so that what passes here has room to spare there.
constexpr std::size_t kTrialErrorsPerCase = 3;
/// Calls are slow if they take this long in all, and this long each.
constexpr Seconds kSlowCalls{2};
constexpr Seconds kSlowCall{0.15};

/// Decides when to give a recording up.
class CallWatch {
 public:
  CallWatch(Effort effort, std::size_t cases) : effort_(effort), cases_(cases) {}

  bool goes_on(const runner::Called& called, Recorded& recorded) {
    if (called.failure != nullptr) {
      recorded.reason = {"crashes or hangs", called.failure->what};
      return false;
    }
    ++(called.answer.error ? errors_ : clean_);
    recorded.errors = errors_;
    first_error_ = first_error_.empty() ? called.answer.error.value_or("") : first_error_;
    if (effort_ == Effort::kTrial &&
        (clean_ == 0 ? errors_ >= cases_ : errors_ > cases_ * kTrialErrorsPerCase)) {
      recorded.reason = errors();
    }
    return recorded.reason.kind.empty() && !has_enough();
  }

  /// Answers come a batch at a time, so only small batches can end a recording early.
  std::size_t calls_at_once(Recorded& recorded) {
    const std::size_t calls = clean_ + errors_;
    if (effort_ == Effort::kWhole) {
      return SIZE_MAX;
    }
    return keeps_pace(recorded) ? std::max<std::size_t>(3 * calls, 1) : 0;
  }

  /// Times the calls so far, of which none may be under way.
  bool keeps_pace(Recorded& recorded) {
    const std::size_t calls = clean_ + errors_;
    const auto now = std::chrono::steady_clock::now();
    // The first call also loads and makes what the others use.
    start_ = calls <= 1 ? now : start_;
    recorded.time_of_call = (now - start_) / (std::max<std::size_t>(calls, 2) - 1);
    recorded.is_slow =
        effort_ == Effort::kTrial && now - start_ > kSlowCalls && recorded.time_of_call > kSlowCall;
    if (recorded.is_slow) {
      recorded.reason =
          clean_ == 0 ? errors() : Reason{"too slow", "give it smaller objects, or few cases"};
    }
    return !recorded.is_slow;
  }

  bool has_enough() const { return effort_ == Effort::kFirstCase && clean_ > 0; }
  bool lacks_clean_cases() const { return clean_ < cases_; }
  bool has_only_errors() const { return clean_ == 0 && errors_ > 0; }
  Reason errors() const { return {"raises errors", first_error_}; }

 private:
  Effort effort_;
  std::size_t cases_;
  std::size_t clean_ = 0;
  std::size_t errors_ = 0;
  std::string first_error_;
  std::chrono::steady_clock::time_point start_;
};

void read_trial(const fs::path& file, Recorded& recorded) {
  DumpReader dump(file);
  std::optional<Value> first;
  bool varies = false;
  while (const std::optional<Case> each = dump.next()) {
    if (!each->error) {
      first = first.value_or(each->out);
      recorded.draws = recorded.draws || each->draws != 0;
      recorded.changes_arguments = recorded.changes_arguments || each->args.has_value();
      varies = varies || !each->changes.empty() || !each->signals.empty() ||
               !compare::same(*first, each->out);
    }
  }
  if (!varies && !recorded.draws && !recorded.changes_arguments) {
    recorded.constant = first;
  }
  recorded.bytes_of_case = fs::file_size(file) / dump.header().cases;
}

}  // namespace

Project read_parts(const fs::path& folder, const Project& real, const FileTexts& parts) {
  for (const auto& [name, text] : parts) {
    write_file(folder / name, text);
  }
  write_file(folder / "gdparity.json",
             fmt::format(R"({{"gdparity": 1, "include": ["{}"]}})", kProbesFolder));
  Project project = read_project(folder);
  project.games = {real.games.front()};
  project.timeout = real.timeout;
  return project;
}

Rehearsal::Rehearsal(const runner::Godot& godot, const Project& real, const FileTexts& parts)
    : project_(read_parts(scratch_.path(), real, parts)), original_(godot, project_, 0) {
  for (const Subject& subject : project_.subjects) {
    by_name_[subject.name] = &subject;
  }
}

fs::path Rehearsal::file(const std::string& name, runner::Order order) const {
  return scratch_.path() / std::to_string(static_cast<int>(order)) / name;
}

Recorded Rehearsal::record(runner::Session& session, const std::string& name, Effort effort,
                           runner::Order order) const {
  const Subject& subject = *by_name_.at(name);
  const Probe* probe = subject.probe();
  Recorded recorded;
  CallWatch watch(effort, probe != nullptr ? probe->cases : 0);
  Recording recording{
      .project = project_, .subject = subject, .file = file(name, order), .order = order};
  recording.goes_on = [&](const runner::Called& called) { return watch.goes_on(called, recorded); };
  recording.calls_at_once = [&] { return watch.calls_at_once(recorded); };
  original_.start(session);
  try {
    if (probe != nullptr) {
      recording.completed = original_.completed(session, subject);
    }
    Progress unseen;
    record_subject(session, recording, unseen);
    if (watch.lacks_clean_cases()) {
      recorded.reason = watch.errors();
    } else if (effort == Effort::kTrial && watch.keeps_pace(recorded)) {
      read_trial(recording.file, recorded);
      fs::remove(recording.file);
    }
  } catch (const NothingObserved&) {
    recorded.reason = {"shows no effect", "no result, change, signal or draw"};
  } catch (const Refusal& refusal) {
    if (recorded.reason.kind.empty() && !watch.has_enough()) {
      recorded.reason =
          watch.has_only_errors() ? watch.errors() : Reason{"cannot be recorded", refusal.why};
    }
  } catch (const Error& error) {
    // The name of a trial means nothing to its reader.
    std::string detail = error.problem();
    const std::string quoted = '"' + name + "\" ";
    detail.erase(0, detail.starts_with(quoted) ? quoted.size() : 0);
    recorded.reason = {recording.completed ? "cannot be recorded" : "its objects cannot be made",
                       detail};
  }
  return recorded;
}

}  // namespace gdparity::commands
