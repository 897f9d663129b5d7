#pragma once

#include "formats/run.hpp"

// The result of one `compare`.
namespace gdparity::inline formats {

/// From best to worst.
enum class Likeness : std::uint8_t { kSame, kInconclusive, kDifferent };

std::string_view name_of(Likeness likeness);

/// Every case is counted once.
struct CaseCounts {
  std::uint64_t equal = 0;
  /// Equal only by the tolerance.
  std::uint64_t tolerated = 0;
  /// Equal as far as the shorter text goes.
  std::uint64_t lossy = 0;
  std::uint64_t changed = 0;
  /// In the reference only, and in the actual file only.
  std::uint64_t missing = 0;
  std::uint64_t extra = 0;
  /// No cases: the files whose titles differ, and may be results.
  std::uint64_t titles = 0;

  CaseCounts& operator+=(const CaseCounts& other);
  std::uint64_t different() const { return lossy + changed + missing + extra; }
  std::uint64_t total() const { return equal + tolerated + different(); }
  /// No case at all is `kDifferent`.
  Likeness likeness() const;
};

/// One pair of files. A file that one folder lacks is one missing or extra case.
struct FileComparison {
  /// Its path inside the folders; empty where two files were named.
  std::string name;
  CaseCounts counts;
  /// Whether equality rested on a float in decimal text.
  bool as_printed = false;
  /// How many differing values `--ignore` passed over.
  std::uint64_t ignored = 0;
  std::vector<std::string> notes;
  /// The first few.
  std::vector<Example> examples;
  /// In a dump, the number of the first example's case.
  std::uint64_t first_case = 0;
  std::vector<Cause> causes;
  /// As an Item's.
  std::vector<std::string> clues = {};
};

struct Comparison {
  /// The options that loosen it, as given.
  std::string tolerance;
  std::vector<std::string> ignored_paths;
  std::vector<std::string> keys;
  std::vector<FileComparison> files;
  bool takes_last = false;

  CaseCounts counts() const;
  bool as_printed() const;
  /// Whether neither a tolerance nor a float in decimal text was relied on.
  bool is_exact() const;
  /// Each id once, the one behind most differing cases first.
  std::vector<Cause> causes() const;
};

}  // namespace gdparity::inline formats
