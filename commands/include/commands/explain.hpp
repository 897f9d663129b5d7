#pragma once

#include "formats/explanation.hpp"
#include "formats/project.hpp"

namespace gdparity::commands {

struct ExplainOptions {
  /// Of a probe, a scenario or a table of constants.
  std::string name;
  /// Counted from 1. Without it, the smallest case that fails.
  std::optional<std::int64_t> case_number;
  /// In place of the project's.
  std::string port;
  std::string godot;
};

/// Runs one failing case or first bad tick again, in the port and in a tapped original.
Explanation explain(const Project& project, const ExplainOptions& options);

}  // namespace gdparity::commands
