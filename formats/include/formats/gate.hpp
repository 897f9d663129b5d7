#pragma once

#include <map>

#include "formats/project.hpp"

// The gate's lists, which `gdparity gate` edits. Forks and adopted vectors are in the lock.
namespace gdparity {

struct GateEntry {
  /// A name or a glob.
  std::string name;
  std::string reason;
  /// For a known failure: how much of each probe, table or vector may fail.
  std::map<std::string, std::uint64_t> failing;
  Place place;
};

struct GateLists {
  std::vector<GateEntry> excluded;
  std::vector<GateEntry> known;
  /// Probes whose `not_comparable` cases are accepted.
  std::vector<GateEntry> libm;
};

/// gdparity.gate.json beside gdparity.json.
fs::path gate_file(const Project& project);

/// Empty lists where the file does not exist.
GateLists read_gate(const fs::path& file);
std::string gate_text(const GateLists& lists);

/// The first entry that fits the name, or null.
const GateEntry* find_entry(const std::vector<GateEntry>& entries, std::string_view name);

/// Whether a reason says anything at all.
bool is_reason(std::string_view text);

}  // namespace gdparity
