#pragma once

#include "runner/port.hpp"

namespace gdparity::commands {

/// How a driver fared on one rule of docs/protocol.md.
struct RuleResult {
  enum class Outcome : std::uint8_t { kKept, kBroken, kUntested };

  std::string rule;
  Outcome outcome = Outcome::kKept;
  /// What went wrong, or why there was nothing to test.
  std::string detail;
};

/// Checks how a driver speaks, not whether its answers are Godot's. The project, which may be
/// empty, supplies requests that the driver knows. Each rule meets a new process.
void check_driver(const runner::Port& port, const Project& project,
                  const std::function<void(const RuleResult&)>& report);

}  // namespace gdparity::commands
