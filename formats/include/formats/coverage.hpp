#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

// How much of the original a run has shown the port to match.
namespace gdparity::inline formats {

/// From worst to best. A run file spells each as its digit.
enum class Standing : char {
  kUnreached = '0',
  kUnmatched = '1',  ///< Only cases or scenarios that did not pass ran it.
  kMatched = '2',
};

inline Standing standing_of(bool has_passed) {
  return has_passed ? Standing::kMatched : Standing::kUnmatched;
}

/// A function's statements, or its branches.
struct CoveredPlaces {
  std::vector<std::uint64_t> lines;
  /// A Standing for each.
  std::string reach;

  /// Each line has the worst of its places, so `if rare: return 1` is no match until it returns.
  std::map<std::uint64_t, Standing> by_line() const;
  Standing at(std::size_t index) const;
};

/// A function under test: the original ran it for some case or scenario.
struct CoveredFunction {
  std::string name;
  std::uint64_t line = 0;
  CoveredPlaces statements;
  CoveredPlaces branches;
  /// Its text from `line` on, if some place is unreached and the game was at hand.
  std::vector<std::string> source;

  std::string_view source_at(std::uint64_t number) const;
};

/// How many lines or branches there are of each Standing.
struct StandingCounts {
  std::uint64_t matched = 0;
  std::uint64_t unmatched = 0;
  std::uint64_t unreached = 0;

  void add(Standing standing);
  std::uint64_t total() const { return matched + unmatched + unreached; }
};

struct CoverageTotals {
  StandingCounts lines;
  StandingCounts branches;
  std::uint64_t functions = 0;
  std::uint64_t under_test = 0;
};

struct CoveredScript {
  /// From the project's folder. A script within a scene is "a.tscn::ID".
  std::string file;
  std::uint64_t functions = 0;
  std::vector<CoveredFunction> under_test;

  void add_to(CoverageTotals& totals) const;
};

struct Coverage {
  /// All that have a function, by file.
  std::vector<CoveredScript> scripts;
  /// How many references do not say what they reached.
  std::uint64_t unknown = 0;
  /// The least percentage of lines that a whole run must match.
  std::optional<double> floor;

  CoverageTotals totals() const;
  /// Takes in another shard, or another game.
  void merge(Coverage other);
  /// What to say if the floor is not shown to be met.
  std::optional<std::string> floor_problem() const;
};

}  // namespace gdparity::inline formats
