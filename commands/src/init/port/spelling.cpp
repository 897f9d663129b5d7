#include "init/port/spelling.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"

namespace gdparity::commands::port {
namespace {

constexpr std::size_t kLineWidth = 100;

template <class... Parts>
std::string filled(std::string_view pattern, const Parts&... parts) {
  return fmt::format(fmt::runtime(pattern), parts...);
}

Type element(const Type& type, std::size_t index) {
  return type.name.starts_with("Packed") ? gdscript::Resolver::element_of(type)
         : index < type.elements.size()  ? type.elements[index]
                                         : Type();
}

/// A float of 32 bits needs fewer digits, unless reading them as a double would round twice.
std::string digits(const Value& number) {
  const double wide = number.as_float();
  std::string text = fmt::format("{}", static_cast<float>(wide));
  if (number.kind() != Value::Kind::kFloat32 ||
      static_cast<float>(std::strtod(text.c_str(), nullptr)) != wide) {
    text = fmt::format("{}", wide);
  }
  return text.find_first_of(".e") == text.npos ? text + ".0" : text;
}

}  // namespace

bool travels(const Type& type) {
  const bool is_opaque =
      type.script == nullptr && is_in_library(type.name)
          ? type.name != "RandomNumberGenerator"
          : type.name == "Callable" || type.name == "Signal" || type.name == "RID";
  return !is_opaque && std::ranges::all_of(type.elements, travels);
}

std::string string_literal(std::string_view text) {
  std::string result = "\"";
  const std::string valid = valid_utf8(text);
  for (std::string_view rest = valid; !rest.empty();) {
    const Character next = first_character(rest);
    const std::string_view bytes = rest.substr(0, next.size);
    rest.remove_prefix(next.size);
    if (const std::size_t escape = std::u32string_view(U"\"\\\n\t").find(next.code);
        escape != std::u32string_view::npos) {
      result.append(1, '\\').append(1, "\"\\nt"[escape]);
    } else if (printable(bytes) != bytes || next.code == 0x2028 || next.code == 0x2029 ||
               (next.code == '?' && result.ends_with('?'))) {
      // Two question marks could start a trigraph, and C# ends a line at those two separators.
      result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(next.code));
    } else {
      result += bytes;
    }
  }
  return result + '"';
}

std::string wrapped(std::string_view start, const std::vector<std::string>& parts,
                    std::string_view end, std::size_t indent) {
  std::string text = fmt::format("{}{}{}", start, separated(parts, ", "), end);
  if (parts.empty() || (indent + text.size() <= kLineWidth && text.find('\n') == text.npos)) {
    return text;
  }
  const bool are_long =
      std::ranges::any_of(parts, [](const std::string& part) { return part.size() > 30; });
  text = trimmed_at_end(start);
  std::size_t column = kLineWidth;
  for (const std::string& part : parts) {
    if (are_long || column + part.size() + 4 > kLineWidth) {
      column = indent + 3;
      text.append(1, '\n').append(column, ' ');
    }
    text.append(1, ' ').append(part).append(&part == &parts.back() ? end : ",");
    column += part.size() + 2;
  }
  return text;
}

std::string Speller::unhidden(const std::string& name, std::string_view in_full) const {
  const bool is_hidden = scope_ != nullptr && names_.members(*scope_).contains(name);
  return std::string(is_hidden ? in_full : "") + name;
}

std::string Speller::type(const Type& type) const {
  if (type.enumeration != nullptr && type.enumeration->owner != nullptr &&
      !type.enumeration->name.empty()) {
    return names_.of(type);
  }
  if (type.is_object()) {
    const bool is_librarys = type.script == nullptr && is_in_library(type.name);
    return filled(dialect_.reference,
                  std::string(is_librarys ? dialect_.library : "") + names_.of(type));
  }
  if (type.name == "Array") {
    return filled(dialect_.array, this->type(element(type, 0)));
  }
  if (type.name == "Dictionary") {
    return filled(dialect_.dictionary, this->type(element(type, 0)), this->type(element(type, 1)));
  }
  const bool is_any = !type.known() || type.name == "NodePath" || type.name == "Projection";
  const auto found = dialect_.types.find(is_any                      ? "Variant"
                                         : !travels(type)            ? "Callable"
                                         : type.name == "StringName" ? "String"
                                                                     : type.name);
  return found != dialect_.types.end() ? std::string(found->second)
                                       : fmt::format("{}{}", dialect_.library, type.name);
}

std::string Speller::number(const Value& value, const Type& type) const {
  if (value.is_float() || type.name == "float") {
    const double real = value.as_float();
    return std::isnan(real)   ? std::string(dialect_.not_a_number)
           : std::isinf(real) ? fmt::format("{}{}", real < 0 ? "-" : "", dialect_.infinity)
                              : digits(value);
  }
  const std::int64_t whole = value.as_int();
  const std::string plain = whole == std::numeric_limits<std::int64_t>::min()
                                ? std::string(dialect_.least_int)
                                : std::to_string(whole);
  const gdscript::Enum* values = type.enumeration;
  if (values == nullptr || values->owner == nullptr || values->name.empty()) {
    return !type.known() && is_digit(plain.back()) ? plain + std::string(dialect_.boxed_int)
                                                   : plain;
  }
  const std::string name = unhidden(names_.of(type), dialect_.port_in_full);
  for (const gdscript::Node* member : values->owner->find(values->name)->children) {
    if (values_.of(*member) == value) {
      return fmt::format("{}{}{}", name, dialect_.scope, names_.of(*member));
    }
  }
  return filled(dialect_.cast, name, plain);
}

std::string Speller::shape(std::string_view name, std::span<const Value> parts) const {
  std::vector<std::string> arguments;
  const auto add_vectors = [&](std::string_view vector, std::size_t size, std::size_t from) {
    for (; from + size <= parts.size(); from += size) {
      arguments.push_back(shape(vector, parts.subspan(from, size)));
    }
  };
  if (name == "Rect2" || name == "Rect2i" || name == "Transform2D") {
    add_vectors(name == "Rect2i" ? "Vector2i" : "Vector2", 2, 0);
  } else if (name == "AABB") {
    add_vectors("Vector3", 3, 0);
  } else if (name == "Plane") {
    arguments = {shape("Vector3", parts.first(3)), number(parts[3], {"float"})};
  } else if (name == "Transform3D") {
    arguments = {shape("Basis", parts.first(9)), shape("Vector3", parts.subspan(9))};
  } else if (name == "Basis") {
    // It travels by rows, and is made from columns.
    for (std::size_t x = 0; x < 3; ++x) {
      arguments.push_back(shape("Vector3", Array{parts[x], parts[x + 3], parts[x + 6]}));
    }
  } else {
    for (const Value& part : parts) {
      arguments.push_back(number(part, {"int"}));
    }
  }
  return filled(dialect_.construction, type({name}), separated(arguments, ", "));
}

std::string Speller::container(const Value& value, const Type& type, std::size_t indent) const {
  std::vector<std::string> parts;
  if (value.is_dictionary()) {
    for (const auto& [key, held] : value.as_dictionary()) {
      parts.push_back(filled(dialect_.entry, this->value(key, element(type, 0), indent + 4),
                             this->value(held, element(type, 1), indent + 4)));
    }
  } else {
    for (const Value& part : value.as_array()) {
      parts.push_back(this->value(part, element(type, 0), indent + 4));
      // C# narrows no double by itself.
      if (this->type(type) == "List<float>") {
        parts.back() = filled(dialect_.cast, "float", parts.back());
      }
    }
  }
  const std::string empty = filled(dialect_.container, this->type(type), '\n');
  const std::string_view ends = empty;
  return wrapped(ends.substr(0, ends.find('\n')), parts, ends.substr(ends.find('\n') + 1), indent);
}

std::string Speller::value(const Value& value, const Type& type, std::size_t indent) const {
  if (value.is_null()) {
    return std::string(dialect_.null);
  }
  if (value.is_bool()) {
    return value.as_bool() ? "true" : "false";
  }
  if (value.is_number()) {
    return number(value, type);
  }
  if (value.is_text()) {
    return string_literal(value.as_text());
  }
  if (value.is_engine("NodePath")) {
    return filled(dialect_.node_path, string_literal(value.as_array()[0].as_text()));
  }
  if (!value.is_array() && !value.is_dictionary()) {
    return shape(value.type_name(), value.as_array());
  }
  return type.known() ? container(value, type, indent)
                      : filled(dialect_.boxed, container(value, {value.type_name()}, indent));
}

std::optional<std::string> Speller::expression(const gdscript::Node& node, const Type& type,
                                               std::size_t indent) const {
  using Sort = gdscript::Meaning::Sort;
  if (type == Type{"RandomNumberGenerator"} && node.kind == Kind::kCall &&
      node[0].is(Kind::kAttribute, "new")) {
    return std::string(dialect_.generator);
  }
  if (node.kind == Kind::kAttribute && resolver_.meaning(node).sort == Sort::kEngineConstant) {
    const std::string_view owner = resolver_.type_of(node).name;
    if (find_engine_type(owner) != nullptr && owner != "Projection" &&
        (!type.known() || type.name == owner)) {
      return fmt::format("{}{}{}{}", dialect_.library,
                         unhidden(std::string(owner), dialect_.library_in_full), dialect_.scope,
                         dialect_.library_constant(node.name));
    }
  }
  const std::optional<Value> known = values_.of(node);
  if (!known || !fits(*known, type, true)) {
    return std::nullopt;
  }
  const gdscript::Node* named =
      node.kind == Kind::kName ? resolver_.meaning(node).declaration : nullptr;
  const bool is_own_number = node.parent->kind == Kind::kVariable && named != nullptr &&
                             named->kind == Kind::kConstant && named->parent == scope_->node &&
                             known->is_number() && values_.type_of(*known, named) == type;
  return is_own_number ? names_.of(*named) : value(*known, type, indent);
}

}  // namespace gdparity::commands::port
