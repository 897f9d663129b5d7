#include <algorithm>
#include <list>
#include <set>

#include "base/lists.hpp"
#include "formats/references.hpp"
#include "formats/trace.hpp"
#include "record/added_inputs.hpp"
#include "record/recorder.hpp"
#include "runner/copy_slot.hpp"

namespace gdparity::commands {
namespace {

/// The subjects that the filters choose, by game. Choosing none throws.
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
                    : fmt::format("No name or stage fits {}.", separated(filters, ", ")));
  }
  return chosen;
}

void count_recorded(const Subject& subject, const LockEntry& entry, RecordResult& result) {
  result.sizes[static_cast<int>(subject.unit())] += subject.scenario() != nullptr ? 1 : entry.size;
}

/// A scenario without a seed takes the one that is given, or keeps the one it was recorded with.
std::optional<std::int64_t> seed_for(const Subject& subject, const Game& game, const Lock& lock,
                                     const RecordOptions& options) {
  const DeclaredScenario* declared = subject.scenario();
  const Scenario* written =
      declared != nullptr ? std::get_if<Scenario>(&declared->source) : nullptr;
  if (written == nullptr || written->seed || options.seed) {
    return options.seed;
  }
  const LockEntry* entry = lock.find(subject.name, Origin::kGodot);
  if (entry == nullptr || entry->declaration != subject.declaration ||
      !fs::exists(game.references / entry->file)) {
    throw Error(subject.place, fmt::format("\"{}\" has no seed", subject.name),
                R"(Give the one that the game was played with: add "seed", or use --seed N.)");
  }
  return TraceReader(game.references / entry->file).header().seed;
}

/// Forgets recordings and forks of what the project no longer declares.
void forget_undeclared(const Project& project, std::size_t game, Lock& lock, RecordResult& result) {
  std::set<std::string> declared;
  for (const Subject& subject : project.subjects) {
    if (subject.game == game) {
      declared.insert(subject.name);
    }
  }
  std::erase_if(lock.entries, [&](const auto& keyed) {
    const LockEntry& entry = keyed.second;
    const bool is_dropped = entry.origin != Origin::kAdopted && !declared.contains(entry.name);
    if (is_dropped) {
      result.notes.push_back(
          fmt::format("{}: it is no longer declared, so {} is dropped", entry.name, entry.file));
    }
    return is_dropped;
  });
}

/// Another machine would give another recording.
std::optional<Error> why_unfit(const Subject& subject, const fs::path& file,
                               const std::vector<std::string>& machine_paths) {
  LineReader lines(file);
  while (const std::optional<std::string_view> line = lines.next()) {
    if (std::ranges::any_of(machine_paths, [&](const std::string& path) {
          return line->find(path) != std::string_view::npos;
        })) {
      return Error(subject.place,
                   fmt::format("a result of \"{}\" holds a path of this machine", subject.name),
                   "Have an adapter turn it back with ProjectSettings.localize_path().");
    }
  }
  return std::nullopt;
}

/// Returns the lock's entries for those that were not refused.
std::vector<LockEntry> record_twice(const runner::Original& original, const Game& game,
                                    const std::vector<Recording>& recordings,
                                    const ReferenceChange& change, RecordResult& result) {
  const runner::Godot& godot = original.copy().godot();
  const ScratchFolder scratch;
  SecondPass second{scratch.path()};
  std::vector<Recorded> made = record_in_godot(original, recordings, &second, result);
  write_function_map(change.draft(std::string(kFunctionMapName)), second.functions);
  const std::vector<std::string> machine_paths = {runner::copies_name(game),
                                                  godot.program.string()};
  std::vector<LockEntry> recorded;
  std::vector<SecondRunDifference> differences;
  for (std::size_t index = 0; index < recordings.size(); ++index) {
    const Subject& subject = recordings[index].subject;
    if (!made[index].entry) {
      continue;
    }
    const fs::path& file = recordings[index].file;
    if (const auto unfit = why_unfit(subject, file, machine_paths)) {
      result.problems.emplace_back(unfit->what());
    } else if (const auto& difference = made[index].difference) {
      differences.push_back({recordings[index], *difference});
    }
    LockEntry& entry = *made[index].entry;
    entry.file = reference_file(subject, Origin::kGodot);
    entry.sha256 = reference_sha256(file);
    entry.declaration = subject.declaration;
    entry.engine = godot.version;
    recorded.push_back(entry);
    const auto has_marks = [](const auto& cases) { return !cases.first.empty(); };
    // An earlier file would not fit this recording.
    const bool had_marks = fs::exists(game.references / coverage_file(subject.name));
    if (subject.table() == nullptr && (!subject.is_expression() || had_marks ||
                                       std::ranges::any_of(second.reached[index], has_marks))) {
      write_reached_marks(change.draft(coverage_file(subject.name)), entry, second.functions,
                          second.reached[index]);
    }
    count_recorded(subject, entry, result);
    for (const std::string& note : entry.notes) {
      result.notes.push_back(subject.name + ": " + note);
    }
  }
  append(result.problems, explain_differences(original.analysis(), differences));
  return recorded;
}

/// What watches calls with objects would slow a scenario down, and hold it to their limits.
bool is_apart(const runner::Original& original, const Recording& recording) {
  return recording.subject.scenario() != nullptr && !original.copy().footprints().empty();
}

void record_game(const Project& project, const std::vector<const Subject*>& subjects,
                 const runner::Godot& godot, const RecordOptions& options, ReferenceChange& change,
                 RecordResult& result) {
  constexpr std::uint64_t kLongWork = 50'000;
  const Game& game = project.games[subjects.front()->game];
  std::vector<Recording> all = list_of<Recording>(subjects, [&](const Subject* subject) {
    Recording recording{.project = project,
                        .subject = *subject,
                        .file = change.draft(reference_file(*subject, Origin::kGodot)),
                        .source = Dictionary{{"engine", godot.version}},
                        .seed = seed_for(*subject, game, change.lock, options)};
    if (const LockEntry* entry = change.lock.find(subject->name, Origin::kGodot)) {
      recording.stored_in = game.references / entry->file;
      recording.is_as_generated =
          entry->declaration == subject->declaration && entry->size == work_of(*subject);
    }
    return recording;
  });
  // Read first, so that an edit during the recording makes it stale.
  const Sources sources = read_sources(game, game_files(game));
  std::optional<runner::Original> original(std::in_place, godot, project, subjects.front()->game);
  // In a long recording, what reads the clock or the like goes first, so that it fails at once.
  const bool is_long = sum_of(subjects, [](auto* each) { return work_of(*each); }) > kLongWork;
  std::vector<Recording> suspects;
  std::vector<Recording> others;
  std::vector<Recording> scenarios;
  for (Recording& each : all) {
    const bool is_suspect = is_long && unrepeatable_line(original->analysis(), each,
                                                         gdscript::Follow::kHandlers) != nullptr;
    (is_apart(*original, each) ? scenarios
     : is_suspect              ? suspects
                               : others)
        .push_back(std::move(each));
  }
  const std::size_t earlier = result.problems.size();
  for (const std::vector<Recording>* group : {&suspects, &others, &scenarios}) {
    if (group->empty()) {
      continue;
    }
    if (group == &scenarios) {
      original.emplace(godot, project, subjects.front()->game, runner::Purpose::kScenarios);
    }
    change.lock.put_recorded(record_twice(*original, game, *group, change, result), sources);
    if (group == &suspects && result.problems.size() > earlier) {
      return;
    }
  }
}

void refuse_adopted_names(const std::vector<const Subject*>& subjects, const Lock& lock) {
  for (const Subject* subject : subjects) {
    if (lock.find(subject->name, Origin::kAdopted) != nullptr) {
      throw Error(subject->place, fmt::format("an adopted scenario is named \"{}\"", subject->name),
                  "Rename this one, or drop the other with `gdparity gate adopt --remove`.");
    }
  }
}

RecordResult record_declared(const Project& project, const runner::Godot& godot,
                             const RecordOptions& options) {
  const auto chosen = choose_subjects(project, options.filters);
  RecordResult result{godot.version};
  for (const Item& unread : unread_items(project, options.filters)) {
    result.notes.push_back(unread.name + ": " + unread.reason);
  }
  std::list<ReferenceChange> changes;
  for (std::size_t game = 0; game < chosen.size(); ++game) {
    if (chosen[game].empty() && !options.filters.empty()) {
      continue;
    }
    ReferenceChange& change = changes.emplace_back(project.games[game].references);
    if (options.filters.empty()) {
      forget_undeclared(project, game, change.lock, result);
    }
    if (!chosen[game].empty()) {
      refuse_adopted_names(chosen[game], change.lock);
      record_game(project, chosen[game], godot, options, change, result);
    }
  }
  throw_if_interrupted();
  if (result.problems.empty()) {
    std::ranges::for_each(changes, &ReferenceChange::commit);
  }
  return result;
}

/// Records the scenarios in these new files, or else takes the files back.
void record_steered(const Project& project, const runner::Godot& godot,
                    const std::vector<fs::path>& files, RecordResult& result) {
  const auto name_of_file = [](const fs::path& file) { return file.stem().string(); };
  const RecordOptions options{.filters = list_of<std::string>(files, name_of_file)};
  const RecordResult more = record_declared(read_project(project.file), godot, options);
  if (more.problems.empty()) {
    result.sizes[static_cast<int>(Unit::kScenarios)] += files.size();
    result.notes.push_back(fmt::format("the search added {} to {}",
                                       counted(files.size(), "scenario"),
                                       files.front().parent_path().parent_path().string()));
    return;
  }
  for (const fs::path& file : files) {
    fs::remove(file);
  }
  result.notes.push_back("what the search found is left out: " + more.problems.front());
}

void check_again(const runner::Original& original, const std::vector<Recording>& recordings,
                 RecordResult& result) {
  const std::vector<Recorded> made = record_in_godot(original, recordings, nullptr, result);
  for (std::size_t index = 0; index < recordings.size(); ++index) {
    const Subject& subject = recordings[index].subject;
    const auto& [entry, difference] = made[index];
    if (entry) {
      count_recorded(subject, *entry, result);
    }
    if (difference) {
      result.problems.push_back(
          fmt::format("\"{}\" differs from its reference: {}", subject.name, *difference));
    }
  }
}

}  // namespace

RecordResult record(const Project& project, const RecordOptions& options) {
  // A filter that fits nothing is refused before Godot is looked for.
  choose_subjects(project, options.filters);
  const runner::Godot godot = runner::find_godot(options.godot);
  const std::unique_ptr<FileLock> writing = lock_for_writing(project);
  RecordResult result = record_declared(project, godot, options);
  if (result.problems.empty()) {
    if (const auto files = save_steered_scenarios(project, godot, options.filters);
        !files.empty()) {
      record_steered(project, godot, files, result);
    }
  }
  return result;
}

RecordResult check_references(const Project& project, const RecordOptions& options) {
  const auto chosen = choose_subjects(project, options.filters);
  const runner::Godot godot = runner::find_godot(options.godot);
  RecordResult result{godot.version};
  for (std::size_t game = 0; game < chosen.size(); ++game) {
    const fs::path& folder = project.games[game].references;
    const Lock lock = open_references(folder);
    const ScratchFolder scratch;
    std::vector<Recording> recordings;
    for (const Subject* subject : chosen[game]) {
      const LockEntry* entry = lock.find(subject->name, Origin::kGodot);
      if (const auto flaw = find_flaw(folder, entry, subject->declaration)) {
        result.problems.push_back(fmt::format("\"{}\" {}", subject->name, *flaw));
      } else {
        recordings.push_back({.project = project,
                              .subject = *subject,
                              .file = scratch.path() / subject->name,
                              .inputs_from = folder / entry->file});
      }
    }
    if (recordings.empty()) {
      continue;
    }
    std::optional<runner::Original> original(std::in_place, godot, project, game);
    std::vector<Recording> others;
    std::vector<Recording> scenarios;
    for (Recording& each : recordings) {
      (is_apart(*original, each) ? scenarios : others).push_back(std::move(each));
    }
    if (!others.empty()) {
      check_again(*original, others, result);
    }
    if (!scenarios.empty()) {
      check_again(original.emplace(godot, project, game, runner::Purpose::kScenarios), scenarios,
                  result);
    }
  }
  return result;
}

}  // namespace gdparity::commands
