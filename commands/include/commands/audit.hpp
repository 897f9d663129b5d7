#pragma once

#include "formats/project.hpp"

namespace gdparity::commands {

struct AuditOptions {
  std::string godot;
  /// In place of the project's.
  std::string port;
  /// "original", "port" or "both"; empty for whichever are available.
  std::string side;
  std::vector<std::string> filters;
};

/// Looks for what passing hides. Each side that was audited is a stage; one that is not available
/// is listed as excluded, as is every check that could not run.
Run audit(const Project& project, const AuditOptions& options);

}  // namespace gdparity::commands
