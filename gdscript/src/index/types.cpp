#include <gdscript/types.hpp>

#include "index/words.hpp"

namespace gdparity::gdscript {
namespace {

Type type_of_enum(const Enum* values) { return values ? Type{"int", nullptr, values} : Type(); }

Type arithmetic(std::string_view symbol, const Type& left, const Type& right) {
  if (among(symbol, "== != < > <= >= and or in") || symbol == "not in") {
    return {"bool"};
  }
  if (among(symbol, "& | ^ << >>")) {
    return {"int"};
  }
  if (among(left.name, "String StringName")) {
    return {"String"};
  }
  if (left.is_number() && right.is_number()) {
    return {left.name == "float" ? left.name : right.name};
  }
  if (left.is_number() || right.is_number()) {
    const Type& other = left.is_number() ? right : left;
    const bool widens =
        other.name.ends_with('i') && (left.name == "float" || right.name == "float");
    return {other.name.substr(0, other.name.size() - (widens ? 1 : 0))};
  }
  if (!left.known() || !right.known()) {
    return {};
  }
  if (among(left.name, "Transform2D Transform3D Basis Quaternion Projection")) {
    return right;
  }
  return left == right ? left : Type{left.name};
}

/// Whether a sum or product has this operand's type whatever the other one is.
bool decides_result(const Type& type) { return type.name.starts_with("Vector"); }

}  // namespace

std::string Type::text() const {
  if (enumeration != nullptr && !enumeration->name.empty()) {
    const Class* owner = enumeration->owner;
    return (owner == nullptr ? "" : of(*owner).text() + '.') + enumeration->name;
  }
  if (script != nullptr) {
    return script->outer == nullptr && !script->name().empty() ? std::string(script->name())
                                                               : script->id();
  }
  std::string result(known() ? name : "Variant");
  for (const Type& element : elements) {
    result += (&element == elements.data() ? "[" : ", ") + element.text();
  }
  return elements.empty() ? result : result + ']';
}

Type Resolver::engine_type(std::string_view spelling) {
  if (spelling.starts_with("Array[")) {
    Type array{"Array"};
    array.elements.push_back(engine_type(spelling.substr(6, spelling.size() - 7)));
    return array;
  }
  if (engine_class(spelling) != nullptr || spelling == "void") {
    return {spelling};
  }
  const std::size_t dot = spelling.find('.');
  const bool is_global = dot == std::string_view::npos || spelling.starts_with("Variant.");
  const Enum* values =
      engine_enum(is_global ? kGlobalScope : spelling.substr(0, dot), spelling.substr(dot + 1));
  return values == nullptr && dot != std::string_view::npos ? Type{"int"} : type_of_enum(values);
}

Type Resolver::element_of(const Type& type) {
  if (!type.elements.empty()) {
    return type.elements[0];
  }
  if (type.name.starts_with("Packed")) {
    const EngineMember* append = engine_member(type.name, "append");
    return append == nullptr ? Type() : engine_type(append->parameters[0]);
  }
  return type.is_number() || type.name == "String" ? Type{type.name} : Type();
}

const Type& Resolver::type_of(const Node& node) const {
  // The unknown type that stands here meanwhile ends a cycle of declarations.
  const auto [entry, is_new] = types_.try_emplace(&node);
  Type& type = entry->second;
  constexpr int kDeepest = 300;
  if (is_new && depth_ < kDeepest) {
    ++depth_;
    type = work_out(node);
    --depth_;
  }
  return type;
}

Type Resolver::work_out(const Node& node) const {
  switch (node.kind) {
    case Kind::kName:
    case Kind::kAttribute:
      return type_of(meaning(node), node.name);
    case Kind::kInt:
      return {"int"};
    case Kind::kFloat:
      return {"float"};
    case Kind::kString:
      return {node.name[0] == '&' ? "StringName" : node.name[0] == '^' ? "NodePath" : "String"};
    case Kind::kLiteral:
      return {node.name == "null" ? "null" : "bool"};
    case Kind::kArray:
      return {"Array"};
    case Kind::kDictionary:
      return {"Dictionary"};
    case Kind::kLambda:
      return {"Callable"};
    case Kind::kSignal:
      return {"Signal"};
    case Kind::kGetNode:
      return {"Node"};
    case Kind::kIs:
      return {"bool"};
    case Kind::kGroup:
      return type_of(node[0]);
    case Kind::kUnary:
      return node.name == "not" ? Type{"bool"} : Type{type_of(node[0]).name};
    case Kind::kAwait:
      return type_of(node[0]).name == "Signal" ? Type() : type_of(node[0]);
    case Kind::kCall:
      return result_of(node);
    case Kind::kBinary:
    case Kind::kAssign:
    case Kind::kTernary:
    case Kind::kIndex:
      return combined_type(node);
    case Kind::kClass:
      return as_class(Type::of(game_->class_of(node)));
    case Kind::kEnum:
      return as_class(type_of_enum(&game_->enum_of(node)));
    case Kind::kEnumValue:
      return type_of_enum(&game_->enum_of(node));
    default:
      return declared_type(node);
  }
}

Type Resolver::combined_type(const Node& node) const {
  const Type& first = type_of(node[0]);
  if (node.kind == Kind::kIndex) {
    if (first.name == "Dictionary" || first.is_class) {
      return first.elements.size() == 2 ? first.elements[1] : Type();
    }
    const EngineMember* x = first.is_object() ? nullptr : engine_member(first.name, "x");
    return x != nullptr ? engine_type(x->type) : element_of(first);
  }
  const Type& last = type_of(*node.children.back());
  if (node.kind == Kind::kTernary) {
    if (first.name == "null" || last.name == "null") {
      return first.is_object() ? first : last.is_object() ? last : Type();
    }
    return first == last                                ? first
           : first.name == last.name && !first.is_class ? Type{first.name}
                                                        : Type();
  }
  if (node.name == "=") {
    return last;
  }
  const Type result = arithmetic(
      node.name.substr(0, node.name.size() - (node.kind == Kind::kAssign ? 1 : 0)), first, last);
  return result.known()          ? result
         : decides_result(first) ? first
         : decides_result(last)  ? last
                                 : result;
}

Type Resolver::declared_type(const Node& declaration) const {
  if (const Type* guess = find_in(guesses_, &declaration)) {
    return *guess;
  }
  if (declaration.type != nullptr) {
    return written_type(*declaration.type, game_->class_of(declaration));
  }
  const Node* holder = declaration.parent;
  if (declaration.kind == Kind::kFor) {
    return element_of(type_of(declaration[0]));
  }
  if (declaration.has(kInferred) || declaration.kind == Kind::kConstant) {
    const Type& type = type_of(declaration[0]);
    return type.name == "null" ? Type() : type;
  }
  if (declaration.kind == Kind::kParameter && holder->has(kSetter)) {
    return type_of(*holder->parent);
  }
  return declaration.has(kVariadic) ? Type{"Array"} : Type();
}

Type Resolver::written_type(const Node& type, const Class& scope) const {
  Type result = named_type(type.name, scope);
  for (const Node* element : type.children) {
    result.elements.push_back(written_type(*element, scope));
  }
  return result;
}

Type Resolver::named_type(std::string_view dotted, const Class& scope) const {
  if (dotted == "void") {
    return {dotted};
  }
  std::string_view name = take_until(dotted, '.');
  Type type = type_of(in_scope(name, scope), name);
  while (!dotted.empty()) {
    name = take_until(dotted, '.');
    const Meaning inner = member(type, name);
    const bool is_engines = type.known() && type.script == nullptr;
    type = inner.sort == Meaning::Sort::kUnknown && is_engines ? Type{"int"} : type_of(inner, name);
  }
  return as_instance(type);
}

Type Resolver::type_of(const Meaning& found, std::string_view name) const {
  switch (found.sort) {
    case Meaning::Sort::kSelf:
      return found.receiver;
    case Meaning::Sort::kFunction:
    case Meaning::Sort::kEngineFunction:
    case Meaning::Sort::kNew:
      return {"Callable"};
    case Meaning::Sort::kAutoload: {
      const Class* script = game_->find_autoload(name)->script;
      return script != nullptr ? Type::of(*script) : Type{"Node"};
    }
    default:
      break;
  }
  if (found.declaration != nullptr) {
    return type_of(*found.declaration);
  }
  if (found.engine != nullptr) {
    return engine_type(found.engine->type);
  }
  if (found.sort != Meaning::Sort::kType || name == "Variant") {
    return found.sort == Meaning::Sort::kEngineConstant ? Type{"int"} : Type();
  }
  if (found.receiver.known()) {
    return as_class(type_of_enum(engine_enum(found.receiver.name, name)));
  }
  const EngineClass& named = *engine_class(name);
  return named.is_singleton ? Type{named.name} : as_class({named.name});
}

}  // namespace gdparity::gdscript
