#pragma once

#include "formats/project.hpp"
#include "inputs/value_source.hpp"

namespace gdparity::inputs {

/// A part of a value that can change by itself.
struct Slot {
  const Domain* domain = nullptr;
  Value* value = nullptr;
};

/// Containers come before their contents. Changing one leaves the slots of those dangling.
std::vector<Slot> slots_of(const Domain& domain, Value& value);
std::vector<Slot> slots_of(const Probe& probe, ChosenCase& chosen);

/// Whether a domain holds a value, within all its bounds.
bool fits(const Domain& domain, const Value& value);

/// Makes small changes to values, within their domains.
class Mutator {
 public:
  Mutator(std::uint64_t seed, const Array& words);

  /// Adds a number or text, or those of an Array, to the words that it tries.
  void learn(const Value& word);
  /// Puts a word in the slot, or among a container's keys or elements, if the domain allows it.
  bool offer(const Slot& slot, const Value& word);
  /// Cuts or lengthens a text or a list, if its domain allows that length.
  bool resize(const Slot& slot, std::int64_t length);
  void change_one(const std::vector<Slot>& slots);
  /// With a few changes, and the same seed.
  ChosenCase changed(const Probe& probe, ChosenCase chosen);

  ValueSource values;

 private:
  bool offer_key(const Slot& slot, const Value& word);
  /// Adds one of a record's optional keys, or takes it away.
  bool toggle_key(const Slot& slot, const Value& word);

  Array words_;
  std::set<std::string> spellings_;
};

}  // namespace gdparity::inputs
