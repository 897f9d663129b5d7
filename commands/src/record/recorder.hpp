#pragma once

#include "commands/record.hpp"
#include "record/recording.hpp"
#include "runner/original.hpp"

namespace gdparity::commands {

/// Each recording is made again, last first and with marks, in `folder` under its name.
struct SecondPass {
  fs::path folder;
  FunctionMap functions = {};
  /// For each recording.
  std::vector<CasesByMarks> reached = {};
};

struct Recorded {
  /// Missing where the recording was refused.
  std::optional<LockEntry> entry;
  /// From its second pass or, with none, from the recording whose inputs it took.
  std::optional<std::string> difference;
};

/// Shares recordings of one game out among several Godots. The result gets the problem of each that
/// is refused. `second` may be null.
std::vector<Recorded> record_in_godot(const runner::Godot& godot,
                                      const std::vector<Recording>& recordings, SecondPass* second,
                                      RecordResult& result);

}  // namespace gdparity::commands
