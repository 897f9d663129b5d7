#pragma once

#include <functional>

#include "compare/diagnosis.hpp"

namespace gdparity::commands {

/// Counts the cases of one probe or table, and explains those that differ.
class CaseJudge {
 public:
  /// `match` is what a case that matches counts as. `differing_libm` names those of the probe's C
  /// library functions whose fingerprints differ; it is asked only when that matters.
  CaseJudge(Item& item, Rules rules, Status match = Status::kPassed,
            std::function<std::vector<std::string>()> differing_libm = {})
      : item_(item), rules_(rules), match_(match), differing_libm_(std::move(differing_libm)) {}

  void add_match() { ++matches_; }
  /// Judges the port's outcome against a clean one. `describe` fills in the label and the rerun
  /// command of a case that is kept as an example.
  Status add(std::int64_t number, const Case& expected, const Case& actual,
             const std::function<void(Example&)>& describe);

  /// Writes the causes, examples and shortfall to the item.
  void finish();

  /// Whether the item gets the key of each failing case, which takes memory.
  bool names_failures = false;

 private:
  Status status_of(const std::vector<Difference>& differences);
  void flush_matches();

  Item& item_;
  Rules rules_;
  Status match_;
  std::function<std::vector<std::string>()> differing_libm_;
  std::optional<std::vector<std::string>> differing_functions_;
  std::uint64_t matches_ = 0;
  compare::Diagnosis diagnosis_;
  /// For each status, the few smallest examples by size.
  std::map<Status, std::multimap<std::size_t, Example>> examples_;
};

}  // namespace gdparity::commands
