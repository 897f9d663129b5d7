#pragma once

#include "formats/project.hpp"
#include "inputs/value_source.hpp"

// The inputs that `record` and `fuzz` send.
namespace gdparity::inputs {

/// A number that stands for a name. References depend on it, so it never changes.
std::uint64_t seed_of_name(std::string_view name);

/// The global generator's seed for a case, counted from 0, of the probe with that `seed_of_name`.
std::int64_t seed_of_case(std::uint64_t name_seed, std::uint64_t index);

/// A case on which the original raises an error is drawn again, up to this many draws for each.
inline constexpr int kMostDrawsPerCase = 10;

/// An endless sequence of arguments for a probe: every edge, then random values and more edges.
class ProbeInputs {
 public:
  /// The opening run of edges takes no more than `most_edges` cases.
  ProbeInputs(const Probe& probe, std::uint64_t seed, std::size_t most_edges);

  /// Arguments and state, with no seed. Objects are whole only if Godot has completed the probe.
  ChosenCase next_case();
  Array next() { return next_case().in; }

 private:
  using Slot = std::pair<const Domain*, Value*>;

  static void add_slots(const Domain& domain, Value& value, std::vector<Slot>& slots);
  void relate_two(const std::vector<Slot>& slots);

  const Probe& probe_;
  bool has_objects_;
  /// The arguments', then the state's.
  std::vector<const Domain*> domains_;
  ValueSource values_;
  std::size_t edge_rows_ = 0;
  std::size_t row_ = 0;
};

/// Gives a person's example the objects and fields that it leaves out.
ChosenCase completed_example(const Probe& probe, ChosenCase example);

/// Makes null of each shared reference whose object is not there.
void mend_references(ChosenCase& chosen);

/// A scenario with a start and commands from the domain. Its name is left to the caller.
Scenario generate_scenario(const ScenarioDomain& domain, std::uint64_t seed);

/// What a declared scenario does, whether a person wrote it or it is generated.
Scenario scenario_of(const Subject& subject);

}  // namespace gdparity::inputs
