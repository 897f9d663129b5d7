#pragma once

#include "gdscript/analysis.hpp"
#include "inputs/steering.hpp"
#include "runner/original.hpp"

namespace gdparity::commands {

/// Not the number of cores: what shares a Godot decides who fills a game's caches.
inline constexpr std::size_t kMostSearchers = 2;

/// Lends the search a Godot of its own, which tells what each request reached and compared.
class Steerer {
 public:
  explicit Steerer(const runner::Original& original)
      : original_(original), session_(original.session(runner::Marking::kComparisons)) {}

  /// A game of adapters alone, like one that probes the engine, has nothing to steer by.
  static bool has_rules(const runner::Original& original) {
    return !original.function_map().empty();
  }

  runner::Session& session() { return *session_; }
  Probe completed(const Subject& probe);
  inputs::SteeredCases cases(const std::string& name, const Probe& probe, inputs::SearchPlan plan,
                             const std::vector<ChosenCase>& given,
                             const std::vector<ChosenCase>& stored = {});
  /// Those that reach marks of the game beside the known ones. An adapter's bot plays first.
  std::vector<inputs::SteeredScenario> scenarios(const Simulation& simulation,
                                                 const ScenarioDomain& domain,
                                                 inputs::SearchPlan plan,
                                                 std::set<std::uint32_t> known);
  /// The lines at which a domain kept a branch from running, as "res://a.gd:12".
  std::set<std::string> fenced_lines(const inputs::SteeredCases& steered) const;

  /// A search ends early once this holds.
  std::function<bool()> is_late = [] { return false; };

 private:
  /// Adds the literals and marks of all that a function reaches.
  void add_reach(const std::string& function, inputs::SearchPlan& plan);
  inputs::Observation observation_of(runner::Reached reached) const;
  std::vector<Scenario> played_by_bot(const Simulation& simulation, const ScenarioDomain& domain,
                                      std::uint64_t seed);

  const runner::Original& original_;
  std::unique_ptr<runner::Session> session_;
};

}  // namespace gdparity::commands
