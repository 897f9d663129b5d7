#include "inputs/captured_inputs.hpp"

#include <span>

#include "base/lists.hpp"
#include "inputs/generate.hpp"

namespace gdparity::inputs {
namespace {

/// A real value may lie outside its domain. Its parts change one by one, and the rest stays real.
void gather_real_slots(const Domain& domain, Value& value, std::vector<Slot>& slots) {
  using enum Domain::Kind;
  if (fits(domain, value)) {
    append(slots, slots_of(domain, value));
  } else if (domain.kind == kAnyOf && domain.has_objects()) {
    gather_real_slots(domain.parts.front(), value, slots);
  } else if (domain.kind == kObject || domain.kind == kRecord) {
    for (std::size_t index = 0; value.is_dictionary() && index < domain.names.size(); ++index) {
      if (Value* field = value.find(domain.names[index])) {
        gather_real_slots(domain.parts[index], *field, slots);
      }
    }
  } else if (domain.kind == kArray && value.kind() == Value::Kind::kArray) {
    for (Value& element : value.as_array()) {
      gather_real_slots(domain.parts.front(), element, slots);
    }
  } else if (!domain.has_objects() && domain.kind != kSameAs &&
             (domain.kind != kOneOf || domain.values.size() > 1)) {
    slots.push_back({&domain, &value});
  }
}

}  // namespace

CapturedInputs::CapturedInputs(const Probe& probe, std::uint64_t seed)
    : probe_(probe), mutator_(seed, {}) {
  for (const ChosenCase& call : std::span(probe.examples).last(probe.captured)) {
    calls_.push_back(completed_example(probe, call));
  }
}

// A probe with no generated cases is one on which they mostly fail.
bool CapturedInputs::has_turn(std::int64_t number) const {
  return !calls_.empty() &&
         (given_ < calls_.size() || (probe_.cases == 0 ? number % 4 != 3 : number % 4 == 2));
}

ChosenCase CapturedInputs::next_case() {
  if (given_ < calls_.size()) {
    return calls_[given_++];
  }
  ChosenCase chosen = mutator_.values.pick(calls_);
  do {
    std::vector<Slot> slots;
    for (std::size_t index = 0; index < chosen.in.size(); ++index) {
      gather_real_slots(probe_.inputs[index], chosen.in[index], slots);
    }
    for (std::size_t index = 0; index < probe_.state.parts.size(); ++index) {
      gather_real_slots(probe_.state.parts[index], chosen.state[index].second, slots);
    }
    mutator_.change_one(slots);
  } while (mutator_.values.chance(0.3));
  mend_references(chosen);
  chosen.seed.reset();
  return chosen;
}

}  // namespace gdparity::inputs
