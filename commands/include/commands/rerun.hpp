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
};

/// The filters must choose one probe. Cases count from 1.
Rerun rerun_case(const Project& project, const VerifyOptions& options, std::int64_t number);

/// The filters must choose one scenario. The port is given the reference's state before the tick.
Rerun rerun_tick(const Project& project, const VerifyOptions& options, std::int64_t tick);

}  // namespace gdparity::commands
