#pragma once

#include <map>

#include "formats/project.hpp"

// The gate's lists, which `gdparity gate` edits. Forks and adopted scenarios are in the lock.
namespace gdparity::inline formats {

/// A case's key is 48 bits of a digest, in these letters.
inline constexpr std::size_t kCaseKeySize = 8;
inline constexpr std::string_view kCaseKeyLetters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// What may fail of one probe, table or scenario.
struct KnownFailure {
  /// Its shortfall when it was listed.
  std::uint64_t amount = 0;
  /// With sorted parts. An entry without it is judged by its amount.
  std::optional<Failures> how;

  bool operator==(const KnownFailure&) const = default;
};

struct GateEntry {
  /// A name or a glob.
  std::string name;
  std::string reason;
  /// For a known failure, by the name of each probe, table or scenario.
  std::map<std::string, KnownFailure> failing;
  Place place;
};

struct GateLists {
  std::vector<GateEntry> excluded;
  std::vector<GateEntry> known;
  /// Probes whose `not_comparable` cases are accepted.
  std::vector<GateEntry> libm;
  /// Probes that may have under half of their cases.
  std::vector<GateEntry> few;
};

/// gdparity.gate.json beside gdparity.json.
fs::path gate_file(const Project& project);

/// Empty lists where the file does not exist.
GateLists read_gate(const fs::path& file);
std::string gate_text(const GateLists& lists);

/// The first entry that fits the name, or null.
const GateEntry* find_entry(const std::vector<GateEntry>& entries, std::string_view name);

/// The entry that lists a probe, table or scenario as a known failure, or null.
const GateEntry* find_known(const GateLists& lists, const std::string& name);

/// Whether a reason says anything at all.
bool is_reason(std::string_view text);

Failures read_failures(const Node& node);
std::string failures_text(const Failures& failures);

}  // namespace gdparity::inline formats
