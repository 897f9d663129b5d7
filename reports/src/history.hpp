#pragma once

#include "digest.hpp"

namespace gdparity::reports {

/// One stage and unit in one run, against the latest whole run before it.
struct HistoryStep {
  Counts counts;
  bool is_partial = false;
  /// How many fewer passed.
  std::uint64_t drop = 0;
  /// The earlier total, if it was another.
  std::optional<std::uint64_t> total_before;
};

/// The runs of one kind and platform over time.
struct History {
  struct Line {
    std::string name;
    std::vector<HistoryStep> steps;
  };

  /// A row for each run; its notes tell what dropped and what was counted differently.
  Table table;
  std::vector<Line> lines;
  /// The number of the first run that is shown, counted from 1.
  std::size_t first_number = 1;
};

History history_of(const std::vector<const Run*>& runs, const std::string& title);

/// What a total can hide between two runs, each as the end of a sentence that starts with the later
/// run: "newly fails duel-3 and duel-9". `before` is a whole run, or null if there is none.
std::vector<std::string> changes(const Run* before, const Run& now);

}  // namespace gdparity::reports
