#pragma once

#include "runner/port.hpp"

namespace gdparity::commands {

struct Examination {
  const runner::Port& port;
  const Project& project;
  /// It has said hello, and is only asked what it offers.
  const runner::Session& greeted;
};

struct DriverRule {
  const char* text;
  /// Throws if the rule is broken. Returns why it could not be tested, if so.
  std::string (*check)(const Examination&);
};

std::span<const DriverRule> driver_rules();

}  // namespace gdparity::commands
