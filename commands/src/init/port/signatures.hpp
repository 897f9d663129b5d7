#pragma once

#include "init/clues.hpp"
#include "init/port/values.hpp"

namespace gdparity::commands::port {

struct Parameter {
  Type type;
  /// An Array or Dictionary that the function changes.
  bool is_changed = false;
};

struct Signature {
  enum class Dispatch : std::uint8_t { kPlain, kStatic, kVirtual, kOverride };

  Dispatch dispatch = Dispatch::kPlain;
  Type result;
  std::vector<Parameter> parameters;
  /// The function or signal that names the parameters, and gives their defaults.
  const gdscript::Node* declaration = nullptr;
};

/// The types that a port gives to what the game declares. An unknown one holds anything.
class Signatures {
 public:
  Signatures(const PortPlan& plan, const Values& values);

  /// Functions that override each other share one, which is long enough for them all.
  Signature of(const gdscript::Function& function) const;
  Signature of_signal(const gdscript::Node& signal) const;
  Type of(const gdscript::Field& field) const;

 private:
  Type guessed(const gdscript::Node& declaration) const;
  /// The Arrays of objects that an `Array[Array]` is seen to hold, or an unknown type.
  Type rows_of(const gdscript::Node& declaration, int depth) const;
  Type of_parameter(const gdscript::Node& parameter) const;
  Signature own(const gdscript::Function& function) const;
  void follow_trial(const PlannedProbe& probe, Signature& signature) const;
  bool changes(const gdscript::Node& parameter) const;
  bool is_change(const gdscript::Node& use) const;

  const gdscript::Analysis& analysis_;
  const gdscript::Resolver& resolver_;
  const Values& values_;
  const Clues clues_;
  std::unordered_map<const gdscript::Function*, const PlannedProbe*> probes_;
  /// By the function that all of them override.
  std::unordered_map<const gdscript::Function*, std::vector<const gdscript::Function*>> overrides_;
  /// By signal, the calls that emit it.
  std::unordered_multimap<const gdscript::Node*, const gdscript::Node*> emissions_;
  /// By variable or function, the variables and functions whose values it is given or returns.
  std::unordered_multimap<const gdscript::Node*, const gdscript::Node*> sources_;
  /// By variable, the first thing that is appended to it.
  std::unordered_map<const gdscript::Node*, Type> appended_;
  mutable std::unordered_map<const gdscript::Node*, bool> changed_;
};

}  // namespace gdparity::commands::port
