#pragma once

#include "commands/verify.hpp"

namespace gdparity::commands {

/// One case or tick, run alone for a person to look at. It earns no pass.
struct Rerun {
  /// Nothing if the port matched.
  std::optional<Example> example;
  std::vector<std::string> input_names;
  /// The command that sends the same requests to the port without gdparity, for a debugger.
  std::string debug_command;
  /// Why all that comes before it was run too, if it was.
  std::string note;
};

/// The filters must choose one probe. Cases count from 1. One that matches alone is tried after the
/// others.
Rerun rerun_case(const Project& project, const VerifyOptions& options, std::int64_t number);

/// The filters must choose one scenario. The port is given the reference's state before the tick,
/// unless it then does otherwise than from the start.
Rerun rerun_tick(const Project& project, const VerifyOptions& options, std::int64_t tick);

}  // namespace gdparity::commands
