#include <algorithm>

#include "gdparity/protocol/object.hpp"
#include "inputs/mutator.hpp"
#include "inputs/shrink.hpp"
#include "membership.hpp"

namespace gdparity::inputs {
namespace {

using Kind = Domain::Kind;

std::size_t length_of(const Value& list) {
  if (list.is_text()) {
    return characters_of(list.as_text()).size();
  }
  return list.is_dictionary() ? list.as_dictionary().size() : list.as_array().size();
}

template <class Container>
auto& part_of(Container& container, std::size_t index) {
  return container.is_dictionary() ? container.as_dictionary()[index].second
                                   : container.as_array()[index];
}

const Domain& domain_of_part(const Domain& domain, const Value& value, std::size_t index) {
  if (domain.kind == Kind::kRecord || domain.kind == Kind::kObject) {
    return *part_for_key(domain, value.as_dictionary()[index].first);
  }
  return domain.kind == Kind::kTuple ? domain.parts[index] : domain.parts.back();
}

std::string joined(const std::vector<std::string>& characters) {
  std::string text;
  for (const std::string& character : characters) {
    text += character;
  }
  return text;
}

Value without(Value list, std::size_t start, std::size_t length) {
  const auto erase = [&](auto& parts) {
    const auto first = parts.begin() + static_cast<std::ptrdiff_t>(start);
    parts.erase(first, first + static_cast<std::ptrdiff_t>(length));
  };
  if (list.is_text()) {
    std::vector<std::string> characters = characters_of(list.as_text());
    erase(characters);
    return joined(characters);
  }
  list.is_dictionary() ? erase(list.as_dictionary()) : erase(list.as_array());
  return list;
}

void add_plainer_texts(const Domain& domain, const std::string& text, Array& candidates) {
  const std::string plain = domain.alphabet.empty() ? "a" : domain.alphabet.front();
  std::vector<std::string> characters = characters_of(text);
  for (std::string& character : characters) {
    if (character != plain) {
      const std::string kept = std::exchange(character, plain);
      candidates.emplace_back(joined(characters));
      character = kept;
    }
  }
}

/// What could take the value's place as a whole.
Array simpler_values(const Domain& domain, const Value& value) {
  Array candidates;
  if (domain.kind == Kind::kOneOf) {
    return {domain.values.begin(), std::ranges::find(domain.values, value)};
  }
  if (value.is_number()) {
    return simpler_numbers(domain, value);
  }
  if (value == Value(true)) {
    candidates.emplace_back(false);
  }
  if (domain.kind == Kind::kString || domain.kind == Kind::kArray || domain.kind == Kind::kMap) {
    // Each candidate is a copy, so a very long list loses only long runs at first.
    constexpr std::size_t kMostCuts = 256;
    const std::size_t size = length_of(value);
    for (std::size_t run = size; run > 0; run /= 2) {
      for (std::size_t start = 0; start < size && candidates.size() < kMostCuts; start += run) {
        if (const std::size_t length = std::min(run, size - start);
            size - length >= domain.min_size) {
          candidates.push_back(without(value, start, length));
        }
      }
    }
  }
  for (std::size_t index = 0; domain.optional_keys > 0 && index < length_of(value); ++index) {
    if (is_optional(domain, domain_of_part(domain, value, index))) {
      candidates.push_back(without(value, index, 1));
    }
  }
  if (domain.kind == Kind::kString) {
    add_plainer_texts(domain, value.as_text(), candidates);
  }
  return candidates;
}

/// Shrinks the parts at these places as one, since a mistake may need them equal.
bool shrink_parts(const Domain& domain, Value& value, const std::vector<std::size_t>& places,
                  const Trial& trial) {
  const auto with = [&](const Value& part) {
    Value whole = value;
    for (const std::size_t place : places) {
      part_of(whole, place) = part;
    }
    return whole;
  };
  Value part = part_of(value, places.front());
  const bool has_changed = shrink_value(
      domain_of_part(domain, value, places.front()), part, [&](const Array& candidates) {
        Array wholes;
        std::ranges::transform(candidates, std::back_inserter(wholes), with);
        return trial(wholes);
      });
  value = with(part);
  return has_changed;
}

bool shrink_each_part(const Domain& domain, Value& value, const Trial& trial) {
  bool has_changed = false;
  for (std::size_t index = 0; index < length_of(value); ++index) {
    std::vector<std::size_t> twins;
    for (std::size_t other = index; other < length_of(value); ++other) {
      if (part_of(value, other) == part_of(value, index) &&
          domain_of_part(domain, value, other) == domain_of_part(domain, value, index)) {
        twins.push_back(other);
      }
    }
    has_changed |= twins.size() > 1 && shrink_parts(domain, value, twins, trial);
    has_changed |= shrink_parts(domain, value, {index}, trial);
  }
  return has_changed;
}

}  // namespace

bool shrink_value(const Domain& domain, Value& value, const Trial& trial) {
  if (!has_shape(domain, value)) {
    return false;
  }
  if (domain.kind == Kind::kAnyOf) {
    if (is_object(value) && fits(domain, Value()) && trial(Array(1))) {
      value = Value();
      return true;
    }
    const auto misfit = [&](const Domain& part) {
      return std::pair(!fits(part, value), !has_shape(part, value));
    };
    return shrink_value(*std::ranges::min_element(domain.parts, {}, misfit), value, trial);
  }
  for (bool has_changed = false;; has_changed = true) {
    const Array candidates = simpler_values(domain, value);
    if (const auto chosen = candidates.empty() ? std::nullopt : trial(candidates)) {
      value = candidates[*chosen];
    } else if (domain.parts.empty() || !shrink_each_part(domain, value, trial)) {
      return has_changed;
    }
  }
}

}  // namespace gdparity::inputs
