#pragma once

#include "runner/port.hpp"

namespace gdparity {

struct Examination {
  const Port& port;
  const Project& project;
  /// It has said hello, and is only asked what it offers.
  const Session& greeted;
};

struct DriverRule {
  const char* text;
  /// Throws if the rule is broken. Returns why it could not be tested, if so.
  std::string (*check)(const Examination&);
};

std::span<const DriverRule> driver_rules();

}  // namespace gdparity
