#pragma once

#include "formats/run.hpp"

namespace gdparity::commands {

struct DoctorOptions {
  std::string godot;
  /// The version that the library is set to; by default the engine's own.
  std::string version;
  std::vector<std::string> filters;
};

struct Checkup {
  /// The engine's version, and the library's.
  std::string engine;
  std::string version;
  /// The probes that ran. Their notes are the calls that differ, where a probe has several.
  std::vector<Item> items;
  /// The probes and calls that this engine lacks, or ran on no input.
  std::vector<std::string> unchecked;
  /// The probes that crashed Godot and have no case left.
  std::vector<std::string> broken;
};

/// Runs the engine's probes in Godot, and in this program started with `doctor --serve VERSION`.
Checkup doctor(const DoctorOptions& options);

}  // namespace gdparity::commands
