#pragma once

#include <map>

#include "formats/scenario.hpp"

// Vectors that a team had before, whose origin we cannot vouch for.
namespace gdparity {

struct ExpectedEvent {
  Value event;
  std::optional<std::int64_t> tick;
};

struct AdoptedVector {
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

AdoptedVector read_adopted(const fs::path& file);
std::string adopted_text(const AdoptedVector& vector);

/// Where a team's files keep each field, as docs/gate.md describes.
struct VectorMapping {
  /// Each like "hash=expected.finalHash".
  std::vector<std::string> fields;
  /// What their files call the first tick; 1 by default.
  std::optional<std::int64_t> first_tick;
  bool some_events = false;
  bool hex_hash = false;
};

/// The vectors in one of a team's JSON files, without their simulation.
std::vector<AdoptedVector> read_team_vectors(const fs::path& file, const VectorMapping& mapping);

}  // namespace gdparity
