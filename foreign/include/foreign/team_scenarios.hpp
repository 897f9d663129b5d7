#pragma once

#include "formats/adopted.hpp"

namespace gdparity::foreign {

/// Where a team's files keep each field, as docs/gate.md describes.
struct ScenarioMapping {
  /// Each like "hash=expected.finalHash".
  std::vector<std::string> fields;
  /// What their files call the first tick; 1 by default.
  std::optional<std::int64_t> first_tick;
  bool some_events = false;
  bool hex_hash = false;
};

/// The scenarios in one of a team's JSON files, without their simulation.
std::vector<AdoptedScenario> read_team_scenarios(const fs::path& file,
                                                 const ScenarioMapping& mapping);

}  // namespace gdparity::foreign
