#pragma once

#include "formats/project.hpp"

namespace gdparity::commands {

struct RecordOptions {
  std::string godot;
  std::vector<std::string> filters;
  /// For scenarios that have none.
  std::optional<std::int64_t> seed;
};

struct RecordResult {
  /// The engine's version.
  std::string engine;
  /// How many cases, scenarios and constants ran, by Unit.
  std::array<std::uint64_t, kUnitNames.size()> sizes{};
  /// What a person should know.
  std::vector<std::string> notes;
  /// Why nothing was written, or where a check disagrees.
  std::vector<std::string> problems;
};

/// Runs the original twice, and writes the references and their lock unless there is a problem.
RecordResult record(const Project& project, const RecordOptions& options);

/// Sends the references' inputs to the original again and compares. It writes nothing.
RecordResult check_references(const Project& project, const RecordOptions& options);

}  // namespace gdparity::commands
