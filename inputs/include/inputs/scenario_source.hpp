#pragma once

#include "formats/project.hpp"

namespace gdparity::inputs {

/// Fresh scenarios for a simulation: drawn from its domains, and varied from its written scenarios,
/// whose starts reach rules that random play rarely does.
class ScenarioSource {
 public:
  ScenarioSource(const Simulation& simulation, const std::vector<const Subject*>& subjects,
                 std::uint64_t seed);

  /// The scenario with this number, and the domain that it must stay within.
  Scenario at(std::uint64_t number) const;
  const ScenarioDomain& domain_at(std::uint64_t number) const;

 private:
  struct Pattern {
    ScenarioDomain domain;
    /// Null for a declared domain.
    const Scenario* written = nullptr;
  };
  const Pattern& pattern_at(std::uint64_t number) const;

  std::vector<Pattern> declared_;
  std::vector<Pattern> written_;
  std::uint64_t seed_;
};

}  // namespace gdparity::inputs
