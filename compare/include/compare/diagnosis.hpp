#pragma once

#include "compare/values.hpp"

namespace gdparity {

/// Infers the likely mistake from all of a probe's mismatches together, in bounded memory.
class Diagnosis {
 public:
  /// Counts cases that matched, in their place between the mismatches.
  void add_matches(std::uint64_t count);
  void add_mismatch(const Case& expected, const Case& actual,
                    const std::vector<Difference>& differences);

  /// The likeliest first; none where the evidence fits none.
  std::vector<Cause> causes() const;

 private:
  std::uint64_t matches_ = 0;
};

/// The same for a vector's first bad tick.
std::vector<Cause> diagnose_divergence(const Example& example);

/// The cause for mismatches that rest on C library functions whose fingerprints differ.
Cause libm_cause(const std::vector<std::string>& functions);

}  // namespace gdparity
