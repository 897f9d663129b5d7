#include "record/recorder.hpp"

#include <fmt/format.h>

#include "base/workers.hpp"

namespace gdparity::commands {
namespace {

/// One broken script refuses all that use it, in the same words after each one's quoted name.
void add_distinct(const std::vector<std::optional<Error>>& errors,
                  std::vector<std::string>& lines) {
  const auto words = [](const Error& error) {
    return error.problem().substr(error.problem().find("\" ") + 1);
  };
  std::map<std::string, std::size_t> counts;
  for (const std::optional<Error>& error : errors) {
    counts[error ? words(*error) : ""] += 1;
  }
  for (const std::optional<Error>& error : errors) {
    if (const std::size_t count = error ? std::exchange(counts[words(*error)], 0) : 0; count > 0) {
      lines.push_back(error->what() +
                      (count > 1 ? fmt::format(" The same holds for {} more.", count - 1) : ""));
    }
  }
}

}  // namespace

std::vector<std::vector<const Subject*>> choose_subjects(const Project& project,
                                                         const std::vector<std::string>& filters) {
  std::vector<std::vector<const Subject*>> chosen(project.games.size());
  bool has_any = false;
  for (const Subject& subject : project.subjects) {
    if (passes_filters(filters, subject.name, subject.stage)) {
      chosen[subject.game].push_back(&subject);
      has_any = true;
    }
  }
  if (!has_any) {
    throw Error({project.file.string()}, "there is nothing to record",
                filters.empty()
                    ? "Declare a probe, constants or a scenario."
                    : fmt::format("No name or stage fits {}.", fmt::join(filters, ", ")));
  }
  return chosen;
}

std::vector<std::vector<std::optional<LockEntry>>> Recorder::run(
    std::vector<std::vector<Recording>>& lists) {
  // Starting a Godot costs about as much as this many requests.
  constexpr std::uint64_t kWorthAGodot = 20'000;
  std::uint64_t work = 0;
  std::vector<std::vector<std::optional<LockEntry>>> entries;
  std::vector<std::vector<std::optional<Error>>> problems;
  for (const std::vector<Recording>& list : lists) {
    entries.emplace_back(list.size());
    problems.emplace_back(list.size());
    for (const Recording& recording : list) {
      work += work_of(recording.subject);
    }
  }
  Progress progress("Recording", work);
  std::vector<std::atomic<std::size_t>> next(lists.size());
  const std::size_t godots_each = std::clamp<std::size_t>(
      std::min<std::uint64_t>(core_count(), work / kWorthAGodot) / lists.size(), 1,
      lists[0].size());
  side_by_side(godots_each * lists.size(), [&](std::size_t worker) {
    const std::size_t list = worker % lists.size();
    const std::unique_ptr<runner::Session> session = original_.session();
    original_.start(*session);
    note_start_error(*session);
    for (std::size_t index = 0; (index = next[list]++) < lists[list].size();) {
      try {
        add_fingerprints(*session, lists[list][index]);
        entries[list][index] = record_subject(*session, lists[list][index], progress);
      } catch (const Error& error) {
        problems[list][index] = error;
      }
    }
  });
  // A later list only repeats the first one's problems.
  for (std::size_t list = 0, before = result_.problems.size();
       list < lists.size() && result_.problems.size() == before; ++list) {
    add_distinct(problems[list], result_.problems);
  }
  return entries;
}

void Recorder::add_fingerprints(runner::Session& session, Recording& recording) {
  const Probe* probe = recording.subject.probe();
  if (probe == nullptr || probe->rests_on.empty() || recording.source.find("engine") == nullptr) {
    return;
  }
  Dictionary libm;
  for (const std::string& function : probe->rests_on) {
    libm.emplace_back(function, fingerprints_.of(session, function));
  }
  recording.source.as_dictionary().emplace_back("libm", std::move(libm));
}

void Recorder::note_start_error(const runner::Session& session) {
  const std::string& error = session.hello()["start_error"].as_text();
  const std::string note = "the game logged an error as it started: " + error;
  const std::scoped_lock lock(mutex_);
  if (!error.empty() && std::ranges::count(result_.notes, note) == 0) {
    result_.notes.push_back(note);
  }
}

void count_recorded(const Subject& subject, const LockEntry& entry, RecordResult& result) {
  result.sizes[static_cast<int>(subject.unit())] += subject.vector() != nullptr ? 1 : entry.size;
}

}  // namespace gdparity::commands
