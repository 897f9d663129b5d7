#pragma once

#include <functional>

#include "compare/diagnosis.hpp"
#include "formats/gate.hpp"
#include "runner/fingerprint.hpp"
#include "runner/play.hpp"

namespace gdparity::commands {

void add_reason(Item& item, const std::string& reason);
void note_ignored_fields(const Rules& rules, Item& item);

/// Drops the cures for the other language, if the port's `hello` names its own.
void keep_cures_for(const Value& hello, Item& item);

/// Each is asked only once something has failed.
struct CLibraries {
  /// The functions that the original declares or calls.
  std::function<std::vector<std::string>()> called;
  compare::FingerprintOf original;
  compare::FingerprintOf port;

  /// Those of `called` whose fingerprints differ.
  std::vector<std::string> differing() const;
};

/// How one call is not as expected, if it is not.
std::optional<Example> judge_alone(const Subject& probe, runner::Called& called);

/// Counts the cases of one probe, and explains those that differ. It alone knows when differing C
/// libraries excuse a case.
class CaseJudge {
 public:
  /// `match` is what a case that matches counts as. The libraries are asked only when that matters.
  CaseJudge(Item& item, const Subject& probe, CLibraries libraries = {},
            Status match = Status::kPassed)
      : item_(item), probe_(probe), libraries_(std::move(libraries)), match_(match) {}

  /// Judges the port's answer against the expected one.
  Status add(runner::Called& called);
  /// Marks a probe that was left with under half of the clean cases that were wanted.
  void judge_few_cases(const GateLists& gate, std::uint64_t clean, std::uint64_t wanted,
                       std::string_view cure);

  /// Writes the causes, examples and shortfall to the item, and what `gate libm` accepts.
  void finish(const GateLists& gate = {});

  /// The command that runs a case again.
  std::function<std::string(std::int64_t number)> rerun;
  std::function<std::string(std::int64_t number)> explain;
  /// Whether the item gets the key of each failing case, which takes memory.
  bool names_failures = false;
  /// The gate's entries under `libm`.
  std::span<const GateEntry> libm_entries;

 private:
  Status add_unproved(runner::Called& called);
  Status status_of(const std::vector<Difference>& differences);
  void flush_matches();
  void keep_example(const Case& expected, const Case& actual, std::int64_t number, Status status,
                    std::string_view cause, std::vector<Difference> differences);
  void hand_over_examples();

  Item& item_;
  const Subject& probe_;
  CLibraries libraries_;
  Status match_;
  std::optional<std::vector<std::string>> excusing_functions_;
  std::uint64_t matches_ = 0;
  compare::Diagnosis diagnosis_;
  /// For each status and each cause that they hint at, the few smallest examples by size.
  std::map<std::pair<Status, std::string_view>, std::multimap<std::size_t, Example>> examples_;
};

}  // namespace gdparity::commands
