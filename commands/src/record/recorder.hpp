#pragma once

#include "commands/record.hpp"
#include "record/recording.hpp"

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
std::vector<Recorded> record_in_godot(const runner::Original& original,
                                      const std::vector<Recording>& recordings, SecondPass* second,
                                      RecordResult& result);

/// The nearest line that it can reach and that reads the real clock or the like, or null.
const gdscript::Fact* unrepeatable_line(const gdscript::Analysis& analysis,
                                        const Recording& recording, gdscript::Follow follow);

struct SecondRunDifference {
  const Recording& recording;
  std::string text;
};

/// One problem for each line that is to blame, and one for all the rest.
std::vector<std::string> explain_differences(const gdscript::Analysis& analysis,
                                             const std::vector<SecondRunDifference>& differences);

}  // namespace gdparity::commands
