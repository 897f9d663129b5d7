#pragma once

#include "init/survey.hpp"
#include "record/recording.hpp"
#include "runner/original.hpp"

namespace gdparity::commands {

/// How far a recording goes.
enum class Effort : std::uint8_t {
  kFirstCase,  ///< Up to the first clean case, which loads what the probe needs.
  kTrial,      ///< It gives up early on errors and slow calls.
  kWhole
};

/// What came of recording one probe or table.
struct Recorded {
  Reason reason;
  bool is_slow = false;
  /// How many calls raised one.
  std::size_t errors = 0;
  /// Its only result, if it has no other and no effect.
  std::optional<Value> constant;
  bool changes_arguments = false;
  bool draws = false;
  std::size_t bytes_of_case = 1;
  Seconds time_of_call{};
};

/// Writes the parts into the folder, and reads them with the first game and the timeout of `real`.
Project read_parts(const fs::path& folder, const Project& real, const FileTexts& parts);

/// Parts of a project in a scratch folder, recorded by the code of `record`.
class Rehearsal {
 public:
  /// Of `real`, only its first game and its timeout are used.
  Rehearsal(const runner::Godot& godot, const Project& real, const FileTexts& parts);

  const std::vector<Subject>& subjects() const { return project_.subjects; }
  const runner::Original& original() const { return original_; }

  Recorded record(runner::Session& session, const std::string& name, Effort effort,
                  runner::Order order = runner::Order::kFirstFirst) const;
  /// Where a whole recording is kept.
  fs::path file(const std::string& name, runner::Order order) const;

 private:
  ScratchFolder scratch_;
  Project project_;
  runner::Original original_;
  std::map<std::string, const Subject*> by_name_;
};

}  // namespace gdparity::commands
