#pragma once

#include "commands/capture.hpp"
#include "runner/godot.hpp"

namespace gdparity::commands::capturing {

/// Runs the game with taps for the project's subjects, until it ends or Ctrl-C comes. Its calls go
/// to a new spool in the folder. Returns what to say of how it ended, or "".
std::string play_game(const runner::Godot& godot, const Project& project,
                      std::size_t first_proposed, const CaptureOptions& options,
                      const fs::path& folder);

}  // namespace gdparity::commands::capturing
