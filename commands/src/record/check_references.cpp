#include <fmt/core.h>

#include "formats/references.hpp"
#include "record/recorder.hpp"

namespace gdparity::commands {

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
    const auto entries = record_in_godot(godot, recordings, {}, result);
    for (std::size_t index = 0; index < recordings.size(); ++index) {
      const Recording& again = recordings[index];
      if (!entries[index]) {
        continue;
      }
      count_recorded(again.subject, *entries[index], result);
      if (const auto difference = first_difference(again.subject, again.inputs_from, again.file)) {
        result.problems.push_back(
            fmt::format("\"{}\" differs from its reference: {}", again.subject.name, *difference));
      }
    }
  }
  return result;
}

}  // namespace gdparity::commands
