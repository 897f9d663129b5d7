#pragma once

#include "formats/project.hpp"

namespace gdparity::commands {

struct FuzzOptions {
  std::string godot;
  /// In place of the project's.
  std::string port;
  std::vector<std::string> filters;
  std::int64_t seed = 0;
  /// For each probe; a simulation gets as many ticks, in whole scenarios.
  std::optional<std::int64_t> cases;
  /// For the whole run, but it ends no sooner than five seconds after Godot has started.
  std::optional<double> seconds;
};

/// How long a run with no limit takes.
inline constexpr double kDefaultFuzzSeconds = 20;

/// A seed that no earlier run is likely to have had.
std::int64_t random_fuzz_seed();

/// Sends fresh inputs to Godot and the port. What differs is shrunk and saved for `record`.
Run fuzz(const Project& project, const FuzzOptions& options);

}  // namespace gdparity::commands
