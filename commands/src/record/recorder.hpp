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

/// Shares recordings of one game out among several Godots. An entry is missing where a
/// recording was refused; the result then has the problem. `second` may be null.
std::vector<std::optional<LockEntry>> record_in_godot(const runner::Godot& godot,
                                                      const std::vector<Recording>& recordings,
                                                      SecondPass* second, RecordResult& result);

}  // namespace gdparity::commands
