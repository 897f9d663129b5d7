#pragma once

#include "formats/scenario.hpp"

// Scenarios that a team had before, whose origin we cannot vouch for.
namespace gdparity::inline formats {

struct ExpectedEvent {
  Value event;
  std::optional<std::int64_t> tick;
};

struct AdoptedScenario {
  std::string simulation;
  Scenario scenario;
  /// After the last tick.
  std::optional<Value> hash;
  std::optional<Value> state;
  /// Those of the whole run, in order.
  std::optional<std::vector<ExpectedEvent>> events;
  /// Other events may stand between the expected ones.
  bool some_events = false;
};

AdoptedScenario read_adopted(const fs::path& file);
std::string adopted_text(const AdoptedScenario& adopted);

}  // namespace gdparity::inline formats
