#include <algorithm>

#include "formats/path.hpp"
#include "gdparity/protocol/object.hpp"
#include "inputs/generate.hpp"

namespace gdparity::inputs {
namespace {

void find_references(Value& value, std::vector<Value*>& references) {
  if (is_ref(value)) {
    references.push_back(&value);
  } else if (value.is_dictionary()) {
    for (auto& entry : value.as_dictionary()) {
      find_references(entry.second, references);
    }
  } else if (value.kind() == Value::Kind::kArray) {
    for (Value& element : value.as_array()) {
      find_references(element, references);
    }
  }
}

/// Whether an example's object names no other class or file than the domain's.
bool could_be(const Domain& object, const Value& value) {
  for (std::size_t index = 0; index < object.names.size(); ++index) {
    const Value* given =
        object.names[index].starts_with('@') ? value.find(object.names[index]) : nullptr;
    if (given != nullptr && std::ranges::count(object.parts[index].values, *given) == 0) {
      return false;
    }
  }
  return true;
}

/// Returns whether the value is one of the domain's objects.
bool add_missing_fields(const Domain& domain, Value& value, ValueSource& source) {
  if (domain.kind == Domain::Kind::kAnyOf) {
    return std::ranges::any_of(
        domain.parts, [&](const Domain& part) { return add_missing_fields(part, value, source); });
  }
  if (domain.kind == Domain::Kind::kArray && value.kind() == Value::Kind::kArray) {
    for (Value& element : value.as_array()) {
      add_missing_fields(domain.parts.front(), element, source);
    }
  }
  if (domain.kind != Domain::Kind::kObject || !value.is_dictionary() || is_ref(value) ||
      !could_be(domain, value)) {
    return false;
  }
  for (std::size_t index = 0; index < domain.names.size(); ++index) {
    if (Value* given = value.find(domain.names[index])) {
      add_missing_fields(domain.parts[index], *given, source);
    } else {
      value.as_dictionary().emplace_back(domain.names[index], source.draw(domain.parts[index]));
    }
  }
  return true;
}

}  // namespace

ChosenCase completed_example(const Probe& probe, ChosenCase example) {
  if (!probe.has_objects()) {
    return example;
  }
  ValueSource source(0);
  for (std::size_t index = 0; index < probe.inputs.size(); ++index) {
    add_missing_fields(probe.inputs[index], example.in[index], source);
  }
  const Value given = std::exchange(example.state, {});
  for (std::size_t index = 0; index < probe.state.names.size(); ++index) {
    const std::string& name = probe.state.names[index];
    example.state.emplace_back(name, given.get(name, Dictionary{}));
    add_missing_fields(probe.state.parts[index], example.state.back().second, source);
  }
  mend_references(example);
  return example;
}

void mend_references(ChosenCase& chosen) {
  Value in = std::move(chosen.in);
  Value state = std::move(chosen.state);
  std::vector<Value*> references;
  find_references(in, references);
  find_references(state, references);
  for (Value* reference : references) {
    const Value& path = (*reference)[kRefKey];
    const Value* object = path.is_text() ? find_path(state, path.as_text()) : nullptr;
    object = object == nullptr && path.is_text() ? find_path(in, path.as_text()) : object;
    if (object == nullptr || !object->is_dictionary() || is_ref(*object)) {
      *reference = Value();
    }
  }
  chosen.in = std::move(in.as_array());
  chosen.state = std::move(state.as_dictionary());
}

}  // namespace gdparity::inputs
