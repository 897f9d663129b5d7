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
  /// How many lines are drawn, or shown as text.
  static constexpr std::size_t kFewLines = 24;

  struct Line {
    std::string name;
    std::vector<HistoryStep> steps;
  };

  /// A row for each run; its notes tell what dropped and what was counted differently.
  Table table;
  std::vector<Line> lines;
  /// The number of the first run that is shown, counted from 1.
  std::size_t first_number = 1;
  /// In what the last run is worse than the whole one before it, as a sentence; or nothing.
  std::string worsening = {};
  /// With those that were left out.
  std::size_t all_lines = 0;

  /// The table with at most so many of the lines, and a note that counts the others.
  Table table_of(std::size_t most_lines) const;
};

History history_of(const std::vector<const Run*>& runs, const std::string& title);

struct RunChange {
  /// They end a sentence that starts with the later run: "newly fails", "duel-3" and "duel-9".
  std::string_view words;
  std::vector<std::string> names = {};
  bool is_for_the_worse = false;
};

/// What a total can hide between two runs. `before` is a whole run, or null if there is none.
std::vector<RunChange> changes(const Run* before, const Run& now);

}  // namespace gdparity::reports
