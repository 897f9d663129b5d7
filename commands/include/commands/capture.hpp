#pragma once

#include <map>

#include "formats/project.hpp"

namespace gdparity::commands {

struct CaptureOptions {
  std::string godot;
  bool is_headless = false;
  bool has_network = false;
  /// With 0 the game is not started, and only what an earlier capture left is taken in.
  std::optional<std::int64_t> frames;
  /// A scene, or a script that is a main loop, in place of the main scene.
  std::string scene;
  std::vector<std::string> engine_arguments;
  std::vector<std::string> game_arguments;
};

/// Real calls that are of no use for one reason.
struct DroppedCalls {
  std::size_t count = 0;
  /// A function, and what was wrong with its call.
  std::string example;
};

struct CaptureResult {
  std::vector<std::string> notes;
  std::size_t cases = 0;
  /// Those that gained a case, and the new ones among them.
  std::size_t probes = 0;
  std::vector<std::string> new_probes;
  /// How many lines the references reach, and how many they will with the captured calls.
  std::uint64_t lines_before = 0;
  std::uint64_t lines_after = 0;
  std::map<std::string, DroppedCalls> dropped;
  /// It has a row for each function and reason.
  fs::path dropped_file;
};

/// Runs the game until it ends or Ctrl-C comes, and adds inputs of its real calls to the project.
CaptureResult capture(const Project& project, const CaptureOptions& options);

}  // namespace gdparity::commands
