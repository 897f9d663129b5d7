#pragma once

#include "failure_groups.hpp"

// One run, sorted and worded for a reader. All four outputs take their numbers from here.
namespace gdparity::reports {

/// The order in which a sum names its parts.
inline constexpr std::array kPrintOrder = {
    Status::kPassed,        Status::kFailed, Status::kErrored, Status::kNotRun,
    Status::kNotComparable, Status::kForked, Status::kAdopted, Status::kExcluded};

/// What one stage, or the whole run, counts of one unit.
struct StageRow {
  std::string_view stage;
  /// A run file of stages alone does not tell its units apart.
  std::optional<Unit> unit;
  Counts counts;
};

inline constexpr std::string_view kKnownFailure = "known failure";

/// Something that is not counted as passed although it does not fail the run, or a note.
struct Omission {
  /// "known failure", "note" or a status.
  std::string_view kind;
  const Item* item = nullptr;
  std::uint64_t count = 0;
  std::string reason;
};

/// Points into the run, which must outlive it.
struct Digest {
  explicit Digest(const Run& source);

  const Run& run;
  std::vector<StageRow> rows;
  /// One for each unit.
  std::vector<StageRow> totals;
  /// The largest first.
  std::vector<FailureGroup> failures;
  std::vector<Omission> omissions;
  /// Proven ones first.
  std::vector<const Finding*> findings;
};

/// Why the item has this status; for `not_comparable`, also whether the gate accepts that.
std::string reason_of(const Item& item, Status status);

/// Whether a filter or a shard was used. A file of stages alone tells that only by its verdict.
inline bool is_a_part(const Run& run) {
  return run.is_partial() || run.verdict == Verdict::kPartial;
}

/// What makes two items of different runs the same.
using ItemKey = std::pair<Unit, std::string_view>;
inline ItemKey key_of(const Item& item) { return {item.unit, item.name}; }

/// The rows. Past `limit`, stages share a row for each unit, so that the column still adds up.
std::vector<StageRow> folded_rows(const Digest& digest, std::size_t limit);

/// A digest's omissions, split where their kind changes.
std::vector<std::span<const Omission>> by_kind(std::span<const Omission> omissions);

/// One stage and unit across several runs.
struct Track {
  /// "combat scenarios", printable.
  std::string name;
  /// One for each run; all zero where a run lacks it.
  std::vector<Counts> counts;
};
std::vector<Track> tracks_of(const std::vector<const Digest*>& digests);

}  // namespace gdparity::reports
