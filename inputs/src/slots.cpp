#include <algorithm>

#include "gdparity/protocol/value_json.hpp"
#include "inputs/mutator.hpp"
#include "inputs/steering.hpp"
#include "membership.hpp"

namespace gdparity::inputs {
namespace {

void gather_slots(const Domain& domain, Value& value, std::vector<Slot>& slots) {
  using enum Domain::Kind;
  const bool is_fixed =
      domain.kind == kSameAs || (domain.kind == kOneOf && domain.values.size() == 1);
  const bool has_fields = domain.kind == kRecord || domain.kind == kObject;
  if (!is_fixed && (!has_fields || domain.optional_keys > 0)) {
    slots.push_back({&domain, &value});
  }
  if (domain.parts.empty() || !is_generated(domain, value)) {
    return;
  }
  if (domain.kind == kAnyOf) {
    const auto holds_it = [&](const Domain& part) { return fits(part, value); };
    gather_slots(*std::ranges::find_if(domain.parts, holds_it), value, slots);
  } else if (has_fields) {
    for (std::size_t index = 0; index < domain.names.size(); ++index) {
      if (Value* field = value.find(domain.names[index])) {
        gather_slots(domain.parts[index], *field, slots);
      }
    }
  } else if (domain.kind == kMap) {
    for (auto& entry : value.as_dictionary()) {
      gather_slots(domain.parts[1], entry.second, slots);
    }
  } else {
    for (std::size_t index = 0; index < value.as_array().size(); ++index) {
      gather_slots(domain.parts[domain.kind == kTuple ? index : 0], value.as_array()[index], slots);
    }
  }
}

}  // namespace

std::string inputs_key(const Array& in, const Dictionary& state) {
  return to_json(in) + to_json(state);
}

std::vector<Slot> slots_of(const Domain& domain, Value& value) {
  std::vector<Slot> slots;
  gather_slots(domain, value, slots);
  return slots;
}

std::vector<Slot> slots_of(const Probe& probe, ChosenCase& chosen) {
  std::vector<Slot> slots;
  for (std::size_t index = 0; index < chosen.in.size(); ++index) {
    gather_slots(probe.inputs[index], chosen.in[index], slots);
  }
  for (std::size_t index = 0; index < chosen.state.size(); ++index) {
    gather_slots(probe.state.parts[index], chosen.state[index].second, slots);
  }
  return slots;
}

}  // namespace gdparity::inputs
