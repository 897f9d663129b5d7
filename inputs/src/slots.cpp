#include <algorithm>

#include "gdparity/protocol/object.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "inputs/mutator.hpp"
#include "inputs/steering.hpp"
#include "membership.hpp"

namespace gdparity::inputs {
namespace {

bool fits_size(const Domain& domain, std::size_t size) {
  return domain.min_size <= size && size <= domain.max_size;
}

bool fits_text(const Domain& domain, const std::string& text) {
  const std::vector<std::string> characters = characters_of(text);
  return fits_size(domain, characters.size()) &&
         std::ranges::all_of(characters, [&](const std::string& character) {
           return domain.alphabet.empty() || std::ranges::count(domain.alphabet, character) > 0;
         });
}

bool fits_list(const Domain& domain, const Array& list) {
  const bool is_tuple = domain.kind == Domain::Kind::kTuple;
  bool all_fit = is_tuple ? list.size() == domain.parts.size() : fits_size(domain, list.size());
  for (std::size_t index = 0; all_fit && index < list.size(); ++index) {
    all_fit = fits(domain.parts[is_tuple ? index : 0], list[index]);
  }
  return all_fit;
}

bool fits_entries(const Domain& domain, const Dictionary& entries) {
  const bool is_map = domain.kind == Domain::Kind::kMap;
  return (is_map ? fits_size(domain, entries.size()) : entries.size() == domain.names.size()) &&
         std::ranges::all_of(entries, [&](const auto& entry) {
           if (is_map) {
             return fits(domain.parts[0], entry.first) && fits(domain.parts[1], entry.second);
           }
           const auto name = entry.first.is_text()
                                 ? std::ranges::find(domain.names, entry.first.as_text())
                                 : domain.names.end();
           return name != domain.names.end() &&
                  fits(domain.parts[name - domain.names.begin()], entry.second);
         });
}

/// Leaves out the values that the domain lists.
bool fits_by_kind(const Domain& domain, const Value& value) {
  switch (domain.kind) {
    case Domain::Kind::kBool:
      return value.is_bool();
    case Domain::Kind::kString:
      return value.kind() == Value::Kind::kString && fits_text(domain, value.as_text());
    case Domain::Kind::kArray:
    case Domain::Kind::kTuple:
      return value.engine_type() == domain.engine &&
             (domain.engine != nullptr || value.kind() == Value::Kind::kArray) &&
             fits_list(domain, value.as_array());
    case Domain::Kind::kRecord:
    case Domain::Kind::kObject:
    case Domain::Kind::kMap:
      return value.is_dictionary() && fits_entries(domain, value.as_dictionary());
    case Domain::Kind::kAnyOf:
      return std::ranges::any_of(domain.parts,
                                 [&](const Domain& part) { return fits(part, value); });
    case Domain::Kind::kSameAs:
      return value.is_null() || value == Value(Dictionary{{kRefKey, domain.path}});
    default:
      return domain.holds_number(value);
  }
}

void gather_slots(const Domain& domain, Value& value, std::vector<Slot>& slots) {
  using enum Domain::Kind;
  const bool is_fixed =
      domain.kind == kSameAs || (domain.kind == kOneOf && domain.values.size() == 1);
  const bool has_fields = domain.kind == kRecord || domain.kind == kObject;
  if (!is_fixed && !has_fields) {
    slots.push_back({&domain, &value});
  }
  if (domain.parts.empty() || !fits_by_kind(domain, value)) {
    return;
  }
  if (domain.kind == kAnyOf) {
    const auto holds_it = [&](const Domain& part) { return fits(part, value); };
    gather_slots(*std::ranges::find_if(domain.parts, holds_it), value, slots);
  } else if (has_fields) {
    for (std::size_t index = 0; index < domain.names.size(); ++index) {
      gather_slots(domain.parts[index], *value.find(domain.names[index]), slots);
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

bool fits(const Domain& domain, const Value& value) {
  return std::ranges::count(domain.values, value) > 0 || fits_by_kind(domain, value);
}

bool fits(const Probe& probe, const ChosenCase& chosen) {
  return std::ranges::equal(probe.inputs, chosen.in,
                            [](const Domain& part, const Value& in) { return fits(part, in); }) &&
         fits_entries(probe.state, chosen.state);
}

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
