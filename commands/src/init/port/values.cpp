#include "init/port/values.hpp"

#include <algorithm>

#include "gdparity/godot/number.hpp"

namespace gdparity::commands::port {

Values::Values(const PortPlan& plan) : resolver_(plan.analysis->resolver()) {
  for (const PlannedTable& table : plan.tables) {
    for (const auto& [key, value] : table.values) {
      if (const gdscript::Node* found = declaration(*table.script, key.as_text())) {
        recorded_.emplace(found, value);
      }
    }
  }
}

const gdscript::Node* Values::declaration(const gdscript::Class& script,
                                          std::string_view key) const {
  const std::size_t dot = key.find('.');
  const gdscript::Node* found = script.find(key.substr(0, dot));
  if (found == nullptr || dot == key.npos) {
    return found != nullptr && (found->kind == Kind::kConstant || found->kind == Kind::kEnumValue)
               ? found
               : nullptr;
  }
  const std::string_view rest = key.substr(dot + 1);
  if (found->kind == Kind::kEnum) {
    const auto member = std::ranges::find(found->children, rest, &gdscript::Node::name);
    return member != found->children.end() ? *member : nullptr;
  }
  const gdscript::Class* inner = resolver_.type_of(*found).script;
  return inner != nullptr ? declaration(*inner, rest) : nullptr;
}

std::optional<Array> Values::of_each(std::span<const gdscript::Node* const> nodes,
                                     int depth) const {
  Array values;
  for (const gdscript::Node* node : nodes) {
    std::optional<Value> value = of(*node, depth + 1);
    if (!value) {
      return std::nullopt;
    }
    values.push_back(std::move(*value));
  }
  return values;
}

std::optional<Value> Values::constructed(const gdscript::Node& call, int depth) const {
  const EngineType* type = call[0].kind == Kind::kName ? find_engine_type(call[0].name) : nullptr;
  std::optional<Array> parts = type != nullptr ? of_each(call.arguments(), depth) : std::nullopt;
  if (!parts) {
    return std::nullopt;
  }
  if (type->is_packed() && parts->size() == 1 && parts->front().is_array()) {
    parts = Array(parts->front().as_array());
  } else if (type->name == "Color" && parts->size() == 3) {
    parts->emplace_back(1.0);
  }
  try {
    return Value::engine(*type, std::move(*parts));
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<Value> Values::of(const gdscript::Node& node, int depth) const {
  if (const auto found = recorded_.find(&node); found != recorded_.end()) {
    return found->second;
  }
  if (depth > kMaxNesting) {
    return std::nullopt;
  }
  const auto as_value = []<class Held>(const Held& held) -> std::optional<Value> {
    if constexpr (std::same_as<Held, std::monostate>) {
      return std::nullopt;
    } else {
      return Value(held);
    }
  };
  if (std::optional<Value> simple = std::visit(as_value, resolver_.constant(node))) {
    return resolver_.type_of(node).name == "NodePath" ? Value::engine("NodePath", {*simple})
                                                      : simple;
  }
  switch (node.kind) {
    case Kind::kLiteral:
      return Value();
    case Kind::kGroup:
    case Kind::kConstant:
      return of(node[0], depth + 1);
    case Kind::kName:
    case Kind::kAttribute: {
      const gdscript::Meaning& meaning = resolver_.meaning(node);
      if (meaning.sort == gdscript::Meaning::Sort::kConstant) {
        return of(*meaning.declaration, depth + 1);
      }
      return node.is(Kind::kName, "INF") ? std::optional<Value>(gd::INF) : std::nullopt;
    }
    case Kind::kCall:
      return constructed(node, depth);
    case Kind::kArray:
      return of_each(node.children, depth);
    case Kind::kDictionary: {
      const std::optional<Array> parts = of_each(node.children, depth);
      Dictionary entries;
      for (std::size_t index = 0; parts && index < parts->size(); index += 2) {
        entries.emplace_back((*parts)[index], (*parts)[index + 1]);
      }
      return parts ? std::optional<Value>(std::move(entries)) : std::nullopt;
    }
    default:
      return std::nullopt;
  }
}

Type Values::type_of(const Value& value, const gdscript::Node* text) const {
  if (value.is_int() && text != nullptr && resolver_.type_of(*text).enumeration != nullptr) {
    return as_instance(resolver_.type_of(*text));
  }
  Type type{value.is_null() ? "" : value.is_text() ? "String" : value.type_name()};
  std::vector<const Value*> parts;
  if (value.is_dictionary()) {
    for (const auto& [key, held] : value.as_dictionary()) {
      parts.insert(parts.end(), {&key, &held});
    }
  } else if (value.kind() == Value::Kind::kArray) {
    for (const Value& element : value.as_array()) {
      parts.push_back(&element);
    }
  }
  text = text != nullptr && text->kind == Kind::kConstant ? text->value() : text;
  const bool is_written_out = text != nullptr && text->children.size() == parts.size() &&
                              (text->kind == Kind::kArray || text->kind == Kind::kDictionary);
  const std::size_t width = value.is_dictionary() ? 2 : 1;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    Type part = type_of(*parts[index], is_written_out ? text->children[index] : nullptr);
    if (index < width) {
      type.elements.push_back(std::move(part));
    } else if (Type& all = type.elements[index % width]; all != part) {
      all = all.name == part.name ? Type{all.name} : Type();
    }
  }
  return type;
}

bool fits(const Value& value, const Type& type, bool converts) {
  const auto fits_element = [&](const Value& part, std::size_t index) {
    return fits(part, index < type.elements.size() ? type.elements[index] : Type(), converts);
  };
  if (value.is_null() || value.is_engine("Projection")) {
    return value.is_null() && (!type.known() || type.is_object());
  }
  if (value.is_dictionary()) {
    return (!type.known() || type.name == "Dictionary") &&
           std::ranges::all_of(value.as_dictionary(), [&](const auto& entry) {
             return fits_element(entry.first, 0) && fits_element(entry.second, 1);
           });
  }
  if (value.kind() == Value::Kind::kArray && converts && type.name.starts_with("Packed")) {
    return fits(value, {"Array", nullptr, nullptr, false, {gdscript::Resolver::element_of(type)}},
                true);
  }
  if (value.kind() == Value::Kind::kArray) {
    return (!type.known() || type.name == "Array") &&
           std::ranges::all_of(value.as_array(),
                               [&](const Value& part) { return fits_element(part, 0); });
  }
  return !type.known() || type.name == value.type_name() ||
         (value.is_text() && (type.name == "String" || type.name == "StringName")) ||
         (converts && value.is_int() && type.name == "float");
}

}  // namespace gdparity::commands::port
