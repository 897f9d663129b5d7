#pragma once

#include <functional>
#include <map>
#include <vector>

#include "base/files.hpp"

namespace gdparity::commands {

/// The file that says why each other function is no probe, and its reason for UI.
inline constexpr std::string_view kLeftOutFile = "left-out.tsv";
inline constexpr std::string_view kReasonOfUi = "UI";

/// What `init` and `add` share.
struct ProposalOptions {
  /// Globs of scripts' paths, their folders or their file names; none for all scripts.
  std::vector<std::string> globs;
  bool takes_ui = false;
  /// For `init`: "cpp" or "csharp".
  std::string language = "cpp";
  std::string godot;
  /// Whether to run a game that has these files of native code or C#.
  std::function<bool(const std::vector<std::string>& files)> may_run_unguarded;
};

struct Proposed {
  std::string engine;
  std::size_t scripts = 0;
  /// Those that were asked for and had probes or constants already.
  std::size_t scripts_kept = 0;
  std::size_t probes = 0;
  std::size_t tables = 0;
  /// How many functions are no probes, by reason.
  std::map<std::string, std::size_t> left_out;
  /// How many probes need each of the engine's classes and functions that the library lacks.
  std::map<std::string, std::size_t> lacking;
  /// The first error of each script that does not load.
  std::vector<std::string> broken_scripts;
  /// Within the project's folder.
  std::vector<std::string> files;
};

/// Starts a project in `folder`. It overwrites nothing, and writes nothing in the game's folder.
Proposed init(const fs::path& given, const fs::path& folder, const ProposalOptions& options);

/// Adds scripts that have no probe yet to a project. Of its files, it only changes `kLeftOutFile`.
Proposed add(const fs::path& path, const ProposalOptions& options);

}  // namespace gdparity::commands
