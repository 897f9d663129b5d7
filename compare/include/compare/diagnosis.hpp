#pragma once

#include <memory>

#include "compare/values.hpp"

namespace gdparity::compare {

struct Evidence;

/// Infers the likely mistake from all of a probe's mismatches together, in bounded memory. It
/// examines the first ten thousand, and an even sample of the rest.
class Diagnosis {
 public:
  Diagnosis();
  Diagnosis(Diagnosis&&) noexcept;
  Diagnosis& operator=(Diagnosis&&) noexcept;
  ~Diagnosis();

  /// Counts cases that matched, in their place between the mismatches.
  void add_matches(std::uint64_t count);
  /// Returns the id of the cause that it hints at by itself, if any, for `Example::cause`.
  std::string_view add_mismatch(const Case& expected, const Case& actual,
                                const std::vector<Difference>& differences);
  /// Counts the next mismatch if it is outside the sample, so that the caller need not build it.
  bool skip_mismatch();

  /// The likeliest first; none where the evidence fits none.
  std::vector<Cause> causes() const;

 private:
  std::unique_ptr<Evidence> evidence_;
};

/// The same for a scenario's first bad tick.
std::vector<Cause> diagnose_divergence(const Example& example);

/// Sorts the examples of each status by their causes, and clears the hints that came to nothing.
void put_under_causes(const std::vector<Cause>& causes, std::vector<Example>& examples);

/// The cause with this id and its cures, for evidence that was found elsewhere.
Cause make_cause(std::string_view id, std::string evidence);

}  // namespace gdparity::compare
