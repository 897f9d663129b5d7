#pragma once

#include "init/survey.hpp"
#include "runner/original.hpp"

namespace gdparity::commands {

/// What came of trying one proposal.
struct Tried {
  Reason reason;
  /// Its only result, if it has no other and no effect.
  std::optional<Value> constant;
  bool changes_arguments = false;
  /// Each case as a dump would hold it, or "" for an error.
  std::vector<std::string> lines;
  /// By their places among the lines.
  std::map<std::size_t, std::string> errors;
};

/// Writes the parts into the folder, and reads them with the first game and the timeout of `real`.
Project read_parts(const fs::path& folder, const Project& real, const FileTexts& parts);

/// Runs proposals on a few of the very cases that `record` will give them, so that it is sure to
/// meet one that is clean and shows an effect.
class Rehearsal {
 public:
  /// Of `real`, only its first game and its timeout are used.
  Rehearsal(const runner::Godot& godot, const Project& real, const Survey& survey);

  const runner::Original& original() const { return original_; }

  /// With the candidate's name and number of cases. It stops as soon as it has seen enough.
  Tried attempt(runner::Session& session, const Candidate& candidate, std::size_t proposal) const;
  /// Runs the same cases last first, and gives a reason if a result differs.
  Reason repeat(runner::Session& session, const Candidate& candidate, std::size_t proposal,
                const Tried& before) const;

 private:
  const Subject& subject_of(const Candidate& candidate, std::size_t proposal) const;

  ScratchFolder scratch_;
  Project project_;
  runner::Original original_;
  std::vector<std::string> machine_paths_;
  std::map<std::string, const Subject*> by_name_;
};

}  // namespace gdparity::commands
