#pragma once

#include <functional>
#include <set>

#include "formats/project.hpp"

// Searches for inputs that reach what random ones do not. It is seeded and bounded by counts.
namespace gdparity::inputs {

/// Two values that met at a comparison.
struct Meeting {
  std::uint32_t comparison = 0;
  /// The marks of its function are those from `first_mark` up to `end_mark`.
  std::uint32_t first_mark = 0;
  std::uint32_t end_mark = 0;
  Value left;
  /// An Array stands for a container's keys or elements.
  Value right;
  /// Left minus right, where both are finite numbers.
  std::optional<double> distance;
  /// Both are text, and the left is looked for in the right.
  bool is_part = false;
  /// Whether it is a `get`, which has no branch to tell that it gave its default.
  bool is_get = false;
};

/// What one call or tick did.
struct Observation {
  bool is_clean = false;
  /// A digest of all its results.
  std::uint64_t result = 0;
  std::vector<std::uint32_t> marks;
  std::vector<Meeting> meetings;
  /// The case's seed, if it drew from the global generator.
  std::optional<std::int64_t> seed = {};
  /// How many more calls of the budget it takes, for being large or long.
  std::size_t extra_cost = 0;
};

/// Runs cases, which have seeds. Fewer observations than cases end the search.
using RunCases = std::function<std::vector<Observation>(const std::vector<ChosenCase>&)>;
/// Plays a scenario from its reset up to any error. No observation at all ends the search.
using RunScenario = std::function<std::vector<Observation>(const Scenario&)>;

struct SearchPlan {
  std::uint64_t seed = 0;
  /// How many calls or ticks it may add to those that it is given.
  std::size_t budget = 0;
  /// Numbers and text that the code holds.
  Array literals;
  /// All the marks that the code can reach, or none if that is not known.
  std::vector<std::uint32_t> marks = {};
};

struct SteeredCases {
  /// Clean cases, each of which adds something to those given and stored.
  std::vector<ChosenCase> found;
  /// How many there would be if none were stored.
  std::size_t found_afresh = 0;
  std::set<std::uint32_t> marks;
  /// The comparisons that have a side which a domain kept it from trying.
  std::set<std::uint32_t> fenced;
};

/// Starts from `given`. What is `stored` has no say in the search, so it repeats itself.
SteeredCases steer_cases(const Probe& probe, const SearchPlan& plan,
                         const std::vector<ChosenCase>& given,
                         const std::vector<ChosenCase>& stored, const RunCases& run);

struct SteeredScenario {
  /// Without a name.
  Scenario scenario;
  /// Those that were not known when the search began.
  std::set<std::uint32_t> marks;
};

/// Leaves those that reach a mark which is neither `known` nor reached by one before them.
void keep_what_adds(std::vector<SteeredScenario>& found, std::set<std::uint32_t>& known);

/// Scenarios of the domain, each of which adds to the `known` marks. It starts from the `given`
/// ones, and from random ones.
std::vector<SteeredScenario> steer_scenarios(const ScenarioDomain& domain, const SearchPlan& plan,
                                             const std::vector<Scenario>& given,
                                             std::set<std::uint32_t> known, const RunScenario& run);

/// Whether the probe's domains hold the case.
bool fits(const Probe& probe, const ChosenCase& chosen);

/// The same for two cases that differ in their seeds at most.
std::string inputs_key(const Array& in, const Dictionary& state);

}  // namespace gdparity::inputs
