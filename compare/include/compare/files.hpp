#pragma once

#include <functional>

#include "formats/comparison.hpp"

namespace gdparity::compare {

struct CompareOptions {
  /// "printed", "ulp:N", "abs:X" or "rel:X"; empty for none.
  std::string tolerance;
  /// Globs of paths or columns. What lies under one is ignored with it.
  std::vector<std::string> ignore;
  /// Columns or paths by which the rows of foreign dumps are matched, in any order.
  std::vector<std::string> keys;
  /// "comma" or "point": what 1,500 means where the file does not show it.
  std::string decimal;
  /// What counts of a dump's errors. Their words change with the engine's version, and among
  /// constants an error stands for an object, which holds nothing to compare.
  enum class Errors : std::uint8_t { kWords, kPresence, kNothing } errors = Errors::kWords;
  /// A project's "ignore_fields", which no dump holds.
  std::vector<std::string> ignore_fields;
  /// Of rows with the same `keys`, only the last counts.
  bool last = false;
};

/// The differences that the user has asked to pass over.
class Leniency {
 public:
  /// Throws if an option is misspelled.
  explicit Leniency(const CompareOptions& options);

  const CompareOptions& options() const { return options_; }
  bool accepts_lost_digits() const { return measure_ == Measure::kPrinted; }
  /// Two ints are never tolerated: a seed or an id is not close to another.
  bool tolerates(const Value& expected, const Value& actual) const;
  bool ignores(std::string_view path, bool in_any_case = false) const;
  /// The same for `Rules::is_ignored`, of the paths under `prefix`. It refers to this object.
  std::function<bool(const std::string&)> ignored_under(std::string_view prefix = {}) const;

  /// Removes the ignored and the tolerated differences. Returns whether any was tolerated.
  bool excuse(std::vector<Difference>& differences, std::uint64_t& ignored) const;
  /// Leaves a comparison inconclusive over a title or name that may be a result, unless it is
  /// ignored.
  void doubt_title(const std::string& difference, FileComparison& file) const;

 private:
  enum class Measure : std::uint8_t { kNone, kPrinted, kUlp, kAbsolute, kRelative };

  CompareOptions options_;
  Measure measure_ = Measure::kNone;
  double limit_ = 0;
};

inline constexpr std::size_t kExamplesKept = 5;

/// The one walk of two dumps, by the rules in the reference's header.
FileComparison compare_dumps(InputFile reference, InputFile actual, const Leniency& leniency);
/// With `are_logs`, both stand in for state logs, and so hold their other keys.
FileComparison compare_traces(const fs::path& reference, const fs::path& actual, bool are_logs,
                              const Leniency& leniency);

}  // namespace gdparity::compare
