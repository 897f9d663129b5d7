#include "init/port/signatures.hpp"

#include <algorithm>

#include "init/port/names.hpp"

namespace gdparity::commands::port {
namespace {

bool is_declared(const gdscript::Node& node) {
  return node.type != nullptr || node.has(gdscript::kInferred);
}

/// Whether its declared type names its elements.
bool is_exact(const gdscript::Node& node) {
  return node.type != nullptr && !node.type->children.empty();
}

bool is_passed_by_reference(const Type& type) {
  return !type.known() || type.name == "Array" || type.name == "Dictionary" ||
         type.name.starts_with("Packed");
}

bool is_a(const Type& type, const Type& base) {
  const std::optional<Type> next = base_of(type);
  return type == base || (next && is_a(*next, base));
}

/// The narrowest type that holds both.
Type joined(const Type& a, const Type& b) {
  if (a == b || !a.is_object() || !b.is_object() || a.is_class || b.is_class) {
    return a == b ? a : a.name == b.name && !a.is_object() ? Type{a.name} : Type();
  }
  std::optional<Type> shared = a;
  while (shared && !is_a(b, *shared)) {
    shared = base_of(*shared);
  }
  return shared.value_or(Type());
}

/// Leaves only what a port has types for.
Type plain(Type type) {
  if (type.name == "null") {
    return {};
  }
  if (type.is_class) {
    return {type.enumeration != nullptr ? "Dictionary" : "Resource"};
  }
  if (type.enumeration != nullptr &&
      (type.enumeration->owner == nullptr || type.enumeration->name.empty())) {
    return {"int"};
  }
  std::ranges::transform(type.elements, type.elements.begin(), plain);
  // The library hashes an object only in a Variant.
  if (type.elements.size() == 2 && type.elements[0].is_object()) {
    type.elements[0] = {};
  }
  return type;
}

bool returns_a_value(const gdscript::Node& node) {
  return (node.kind == Kind::kReturn && !node.children.empty()) ||
         std::ranges::any_of(node.children, [](const gdscript::Node* child) {
           return child->kind != Kind::kLambda && returns_a_value(*child);
         });
}

/// The declaration of the variable that an expression is, or of the function that it calls.
const gdscript::Node* named_by(const gdscript::Node& node, const gdscript::Resolver& resolver) {
  return resolver.meaning(node.kind == Kind::kCall ? node[0] : node).declaration;
}

/// The signal that a call emits, or null.
const gdscript::Node* emitted_by(const gdscript::Node& call, const gdscript::Resolver& resolver) {
  if (call[0].is(Kind::kAttribute, "emit")) {
    return resolver.meaning(call[0][0]).declaration;
  }
  if (call[0].is_named() && call[0].name == "emit_signal" && call.children.size() > 1 &&
      call[1].kind == Kind::kString) {
    return resolver.member(resolver.meaning(call[0]).receiver, string_value(call[1])).declaration;
  }
  return nullptr;
}

const gdscript::Function& first_of_its_kind(const gdscript::Game& game,
                                            const gdscript::Function& function) {
  const gdscript::Function* earlier = overridden(game, function);
  return earlier != nullptr ? first_of_its_kind(game, *earlier) : function;
}

}  // namespace

Signatures::Signatures(const PortPlan& plan, const Values& values)
    : analysis_(*plan.analysis),
      resolver_(analysis_.resolver()),
      values_(values),
      clues_(analysis_) {
  for (const PlannedProbe& probe : plan.probes) {
    probes_.emplace(probe.function, &probe);
  }
  for (const gdscript::Function& function : analysis_.game().functions()) {
    if (const auto& first = first_of_its_kind(analysis_.game(), function); &first != &function) {
      overrides_[&first].push_back(&function);
    }
  }
  for (const auto& [path, script] : analysis_.game().scripts()) {
    gdscript::walk(script->root(), [&](const gdscript::Node& node) {
      if (node.kind == Kind::kCall) {
        emissions_.emplace(emitted_by(node, resolver_), &node);
        if (node[0].is(Kind::kAttribute, "append") && node.children.size() == 2) {
          appended_.emplace(named_by(node[0][0], resolver_), resolver_.type_of(node[1]));
        }
      } else if (node.is(Kind::kAssign, "=")) {
        sources_.emplace(named_by(node[0], resolver_), named_by(node[1], resolver_));
      } else if (node.kind == Kind::kReturn && !node.children.empty()) {
        sources_.emplace(analysis_.game().function_of(node).node, named_by(node[0], resolver_));
      }
    });
  }
}

Type Signatures::rows_of(const gdscript::Node& declaration, int depth) const {
  const auto appended = appended_.find(&declaration);
  Type row = appended != appended_.end() ? appended->second : clues_.of(declaration).element;
  const auto holds_objects = [&] {
    return row.name == "Array" && std::ranges::any_of(row.elements, &Type::is_object);
  };
  for (auto [each, last] = sources_.equal_range(&declaration);
       each != last && depth > 0 && !holds_objects(); ++each) {
    row = each->second != nullptr ? rows_of(*each->second, depth - 1) : Type();
  }
  return holds_objects() ? row : Type();
}

Type Signatures::guessed(const gdscript::Node& declaration) const {
  Type type = resolver_.type_of(declaration);
  // An object is awkward to take out of a Variant.
  if (const Type& element = clues_.of(declaration).element;
      type.elements.empty() && element.is_object()) {
    if (type.name == "Array") {
      type.elements = {element};
    } else if (type.name == "Dictionary") {
      type.elements = {{}, element};
    }
  }
  // Only for a result: an input must hold what its probe's domain gives it.
  if (declaration.kind == Kind::kFunction && type.name == "Array" &&
      type.elements == std::vector{Type{"Array"}}) {
    constexpr int kSteps = 3;
    const Type row = rows_of(declaration, kSteps);
    type.elements[0] = row.known() ? row : type.elements[0];
  }
  return type.name == "void" ? Type() : plain(std::move(type));
}

Type Signatures::of(const gdscript::Field& field) const {
  const gdscript::Node& node = *field.node;
  Type type = guessed(node);
  const gdscript::Node* start = node.has(gdscript::kOnReady) ? nullptr : node.value();
  const std::optional<Value> value = start != nullptr ? values_.of(*start) : Value();
  if (!value || is_exact(node) || fits(*value, type, false)) {
    return type;
  }
  // The guess does not hold what it starts as: `var speed = 0` is an int until a float is put
  // there.
  const bool keeps_its_kind = is_declared(node) || fits(*value, {type.name}, false);
  return keeps_its_kind ? (start != nullptr && !type.elements.empty() ? Type{type.name} : type)
                        : Type();
}

Type Signatures::of_parameter(const gdscript::Node& parameter) const {
  const Type type = guessed(parameter);
  const std::optional<Value> start =
      parameter.value() != nullptr ? values_.of(*parameter.value()) : std::nullopt;
  return is_declared(parameter) || !start || fits(*start, type, true) ? type : Type();
}

bool Signatures::is_change(const gdscript::Node& use) const {
  const gdscript::Node& outer = *use.parent;
  const bool is_first = outer.children[0] == &use;
  if (is_first && outer.kind == Kind::kAttribute && outer.call() != nullptr) {
    return std::ranges::any_of(std::array{"Array", "Dictionary"}, [&](const char* container) {
      const gdscript::EngineMember* method = gdscript::engine_member(container, outer.name);
      return method != nullptr && method->changes_value;
    });
  }
  if (is_first && (outer.kind == Kind::kIndex || outer.kind == Kind::kAttribute)) {
    return outer.is_target() || is_change(outer);
  }
  if (is_first || outer.kind != Kind::kCall) {
    return false;
  }
  const auto arguments = outer.arguments();
  const auto index = std::ranges::find(arguments, &use) - arguments.begin();
  return std::ranges::any_of(analysis_.callees(outer), [&](const gdscript::Link& link) {
    const auto parameters = link.function->node->parameters();
    return index < std::ssize(parameters) && changes(*parameters[index]);
  });
}

bool Signatures::changes(const gdscript::Node& parameter) const {
  const auto [entry, is_new] = changed_.try_emplace(&parameter, false);
  bool& is_changed = entry->second;
  if (is_new && is_passed_by_reference(guessed(parameter))) {
    gdscript::walk(*parameter.parent, [&](const gdscript::Node& node) {
      is_changed =
          is_changed || (node.is(Kind::kName, parameter.name) &&
                         resolver_.meaning(node).declaration == &parameter && is_change(node));
    });
  }
  return is_changed;
}

Signature Signatures::own(const gdscript::Function& function) const {
  const gdscript::Node& node = *function.node;
  Signature signature{.result = {"void"}, .declaration = &node};
  if (node.has(gdscript::kGetter)) {
    signature.result = of(*analysis_.game().field_of(*node.parent));
  } else if (node.type != nullptr ? node.type->name != "void" : returns_a_value(node)) {
    signature.result = guessed(node);
  }
  for (const gdscript::Node* parameter : node.parameters()) {
    signature.parameters.push_back({of_parameter(*parameter), changes(*parameter)});
  }
  if (function.is_static() || node.parent->has(gdscript::kStatic)) {
    signature.dispatch = Signature::Dispatch::kStatic;
  }
  return signature;
}

void Signatures::follow_trial(const PlannedProbe& probe, Signature& signature) const {
  const bool is_explained = std::ranges::any_of(signature.parameters, [](const Parameter& each) {
    return each.is_changed || each.type.is_object() ||
           std::ranges::any_of(each.type.elements, &Type::is_object);
  });
  for (std::size_t index = 0; index < probe.parameters.size(); ++index) {
    const gdscript::Node& node = *signature.declaration->parameters()[index];
    Parameter& parameter = signature.parameters[index];
    const Type sent = plain(probe.parameters[index].type);
    // Other callers may pass more than a case does, so what is wide enough stays.
    const bool is_wide_enough =
        parameter.type.is_object()
            ? is_a(sent, parameter.type)
            : parameter.type.name == sent.name &&
                  (node.type != nullptr || parameter.type.elements.empty()) &&
                  (!parameter.type.elements.empty() ||
                   std::ranges::none_of(sent.elements, &Type::is_object));
    if (!is_wide_enough && (parameter.type.known() || sent.is_object())) {
      parameter.type = sent;
    }
    // A result that may be this argument must hold it.
    const auto [first, last] = sources_.equal_range(signature.declaration);
    if (signature.result.name == parameter.type.name && !is_exact(*signature.declaration) &&
        !parameter.type.is_object() && !parameter.type.is_number() &&
        std::any_of(first, last, [&](const auto& each) { return each.second == &node; })) {
      signature.result = joined(signature.result, parameter.type);
    }
    parameter.is_changed = parameter.is_changed || (probe.changes_arguments && !is_explained &&
                                                    is_passed_by_reference(parameter.type));
  }
}

Signature Signatures::of(const gdscript::Function& function) const {
  const gdscript::Function& first = first_of_its_kind(analysis_.game(), function);
  Signature shared = own(first);
  const auto family = overrides_.find(&first);
  if (family == overrides_.end()) {
    if (const auto probe = probes_.find(&function); probe != probes_.end()) {
      follow_trial(*probe->second, shared);
    }
    return shared;
  }
  // No trial has a say here, since `add` may bring an override later.
  for (const gdscript::Function* each : family->second) {
    const Signature other = own(*each);
    if (first.node->type == nullptr) {
      shared.result = joined(shared.result, other.result);
    }
    for (std::size_t index = 0; index < other.parameters.size(); ++index) {
      if (index == shared.parameters.size()) {
        shared.parameters.push_back(other.parameters[index]);
        shared.declaration = other.declaration;
      }
      Parameter& parameter = shared.parameters[index];
      const Type& type = other.parameters[index].type;
      if (type.known()) {
        parameter.type = parameter.type.known() ? joined(parameter.type, type) : type;
      }
      parameter.is_changed = parameter.is_changed || other.parameters[index].is_changed;
    }
  }
  if (function.node->parameters().size() == shared.parameters.size()) {
    shared.declaration = function.node;
  }
  using enum Signature::Dispatch;
  shared.dispatch = &function == &first ? kVirtual : kOverride;
  return shared;
}

Signature Signatures::of_signal(const gdscript::Node& signal) const {
  Signature signature{.result = {"void"}, .declaration = &signal};
  for (const gdscript::Node* parameter : signal.parameters()) {
    signature.parameters.push_back({guessed(*parameter)});
  }
  // Godot holds a signal to none of its declared types, nor to their number.
  std::vector<std::optional<Type>> emitted;
  for (auto [each, last] = emissions_.equal_range(&signal); each != last; ++each) {
    const gdscript::Node& call = *each->second;
    const auto arguments = call.arguments().subspan(call[0].name == "emit_signal" ? 1 : 0);
    emitted.resize(std::max(emitted.size(), arguments.size()));
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      if (const Type type = plain(resolver_.type_of(*arguments[index])); type.known()) {
        emitted[index] = joined(emitted[index].value_or(type), type);
      }
    }
  }
  signature.parameters.resize(std::max(signature.parameters.size(), emitted.size()));
  for (std::size_t index = 0; index < emitted.size(); ++index) {
    Type& type = signature.parameters[index].type;
    const Type given = emitted[index].value_or(type);
    const bool may_fit = type.is_object() && given.is_object()
                             ? is_a(given, type) || is_a(type, given)
                             : given.name == type.name;
    type = may_fit || (!given.known() && !type.is_number()) ? type : given;
  }
  return signature;
}

}  // namespace gdparity::commands::port
