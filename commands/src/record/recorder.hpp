#pragma once

#include "commands/record.hpp"
#include "record/recording.hpp"
#include "runner/original.hpp"

namespace gdparity::commands {

/// Shares recordings of one game out among several Godots. With a folder `for_second`, each is made
/// again there under its name, last first. An entry is missing where a recording was refused; the
/// result then has the problem.
std::vector<std::optional<LockEntry>> record_in_godot(const runner::Godot& godot,
                                                      const std::vector<Recording>& recordings,
                                                      const fs::path& for_second,
                                                      RecordResult& result);

}  // namespace gdparity::commands
