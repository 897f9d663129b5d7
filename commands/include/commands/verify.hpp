#pragma once

#include "formats/project.hpp"

namespace gdparity::commands {

struct VerifyOptions {
  /// In place of the project's.
  std::string port;
  std::vector<std::string> filters;
  std::optional<Shard> shard;
  /// How many ports run side by side; 0 for one on each core.
  std::size_t jobs = 0;
  /// Fills in the run's provenance, which takes a few milliseconds.
  bool for_file = false;
  /// Judges against what Godot did, even where there is a fork.
  bool ignore_forks = false;
  /// Leaves the known failures out of the judgement.
  bool ignore_known = false;
};

/// Runs the port against the references, and applies the gate.
Run verify(const Project& project, const VerifyOptions& options);

/// Reads "2/4".
Shard parse_shard(const std::string& text);

/// The options that name this project and port, each after a space.
std::string port_options(const Project& project, const std::string& port);

}  // namespace gdparity::commands
