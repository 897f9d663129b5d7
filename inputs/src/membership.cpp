#include "membership.hpp"

#include <algorithm>

#include "gdparity/protocol/object.hpp"
#include "inputs/mutator.hpp"
#include "inputs/steering.hpp"

namespace gdparity::inputs {
namespace {

bool fits_text(const Domain& domain, const std::string& text) {
  const std::vector<std::string> characters = characters_of(text);
  return fits_size(domain, characters.size()) &&
         std::ranges::all_of(characters, [&](const std::string& character) {
           return domain.alphabet.empty() || std::ranges::count(domain.alphabet, character) > 0;
         });
}

bool fits_list(const Domain& domain, const Array& list) {
  const bool is_tuple = domain.kind == Domain::Kind::kTuple;
  bool all_fit = is_tuple || fits_size(domain, list.size());
  for (std::size_t index = 0; all_fit && index < list.size(); ++index) {
    all_fit = fits(domain.parts[is_tuple ? index : 0], list[index]);
  }
  return all_fit;
}

bool fits_entries(const Domain& domain, const Dictionary& entries) {
  if (domain.kind == Domain::Kind::kMap) {
    return fits_size(domain, entries.size()) &&
           std::ranges::all_of(entries, [&](const auto& entry) {
             return fits(domain.parts[0], entry.first) && fits(domain.parts[1], entry.second);
           });
  }
  const std::size_t required = domain.names.size() - domain.optional_keys;
  std::size_t present = 0;
  for (const auto& [key, value] : entries) {
    const Domain* part = part_for_key(domain, key);
    if (part == nullptr || !fits(*part, value)) {
      return false;
    }
    present += is_optional(domain, *part) ? 0 : 1;
  }
  return present == required;
}

}  // namespace

std::vector<std::string> characters_of(const std::string& text) {
  std::vector<std::string> characters;
  for (const char byte : text) {
    if (characters.empty() || (byte & 0xC0) != 0x80) {
      characters.emplace_back();
    }
    characters.back() += byte;
  }
  return characters;
}

const Domain* part_for_key(const Domain& domain, const Value& key) {
  const auto name =
      key.is_text() ? std::ranges::find(domain.names, key.as_text()) : domain.names.end();
  return name != domain.names.end() ? &domain.parts[name - domain.names.begin()] : nullptr;
}

bool has_shape(const Domain& domain, const Value& value) {
  const auto is_known = [&](const auto& entry) {
    return domain.kind == Domain::Kind::kMap || part_for_key(domain, entry.first) != nullptr;
  };
  switch (domain.kind) {
    case Domain::Kind::kBool:
      return value.is_bool();
    case Domain::Kind::kString:
      return value.kind() == Value::Kind::kString;
    case Domain::Kind::kArray:
    case Domain::Kind::kTuple:
      return value.engine_type() == domain.engine &&
             (domain.engine != nullptr || value.kind() == Value::Kind::kArray) &&
             (domain.kind == Domain::Kind::kArray ||
              value.as_array().size() == domain.parts.size());
    case Domain::Kind::kRecord:
    case Domain::Kind::kObject:
    case Domain::Kind::kMap:
      return value.is_dictionary() && std::ranges::all_of(value.as_dictionary(), is_known);
    case Domain::Kind::kOneOf:
      return std::ranges::count(domain.values, value) > 0;
    case Domain::Kind::kAnyOf:
      return std::ranges::any_of(domain.parts,
                                 [&](const Domain& part) { return has_shape(part, value); });
    case Domain::Kind::kSameAs:
      return value.is_null() || value == Value(Dictionary{{kRefKey, domain.path}});
    default:
      return domain.holds_number(value);
  }
}

bool is_generated(const Domain& domain, const Value& value) {
  if (domain.kind == Domain::Kind::kAnyOf) {
    return std::ranges::any_of(domain.parts, [&](const Domain& part) { return fits(part, value); });
  }
  if (!has_shape(domain, value)) {
    return false;
  }
  if (domain.kind == Domain::Kind::kString) {
    return fits_text(domain, value.as_text());
  }
  if (domain.kind == Domain::Kind::kArray || domain.kind == Domain::Kind::kTuple) {
    return fits_list(domain, value.as_array());
  }
  return domain.kind == Domain::Kind::kOneOf || domain.kind == Domain::Kind::kSameAs ||
         !value.is_dictionary() || fits_entries(domain, value.as_dictionary());
}

bool fits(const Domain& domain, const Value& value) {
  return std::ranges::count(domain.values, value) > 0 || is_generated(domain, value);
}

bool fits(const Probe& probe, const ChosenCase& chosen) {
  return std::ranges::equal(probe.inputs, chosen.in,
                            [](const Domain& part, const Value& in) { return fits(part, in); }) &&
         fits_entries(probe.state, chosen.state);
}

}  // namespace gdparity::inputs
