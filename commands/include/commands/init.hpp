#pragma once

#include <vector>

#include "base/files.hpp"

namespace gdparity::commands {

struct InitOptions {
  fs::path game;
  /// Where the project is written.
  fs::path folder = ".";
  /// "cpp" or "csharp".
  std::string language = "cpp";
  std::string godot;
};

struct InitResult {
  std::string engine;
  std::size_t scripts = 0;
  std::size_t probes = 0;
  std::size_t tables = 0;
  std::size_t needing_adapters = 0;
  /// Godot's first error for each script that does not load.
  std::vector<std::string> broken_scripts;
  /// Within the project's folder.
  std::vector<std::string> files;
};

/// Starts a project for a game. It overwrites nothing, and writes nothing in the game's folder.
InitResult init(const InitOptions& options);

}  // namespace gdparity::commands
