#pragma once

#include "commands/record.hpp"
#include "record/recording.hpp"
#include "runner/original.hpp"

namespace gdparity::commands {

/// The subjects that the filters choose, by game. Choosing none throws.
std::vector<std::vector<const Subject*>> choose_subjects(const Project& project,
                                                         const std::vector<std::string>& filters);

/// Shares recordings of one game out among several Godots.
class Recorder {
 public:
  Recorder(const runner::Godot& godot, const Project& project, std::size_t game,
           RecordResult& result)
      : original_(godot, project, game), result_(result) {}

  /// Each list has Godots of its own, which work through it in order. An entry is missing where a
  /// recording was refused; the result then has the problem.
  std::vector<std::vector<std::optional<LockEntry>>> run(
      std::vector<std::vector<Recording>>& lists);

 private:
  void add_fingerprints(runner::Session& session, Recording& recording);
  void note_start_error(const runner::Session& session);

  runner::Original original_;
  runner::Fingerprints fingerprints_;
  RecordResult& result_;
  std::mutex mutex_;
};

void count_recorded(const Subject& subject, const LockEntry& entry, RecordResult& result);

}  // namespace gdparity::commands
