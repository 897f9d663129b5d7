#include <gdscript/types.hpp>

#include "index/words.hpp"

namespace gdparity::gdscript {
namespace {

using Sort = Meaning::Sort;

/// What `holder` declares under `name` for its child `from` to see.
const Node* declared_in(const Node& holder, const Node& from, std::string_view name) {
  if (holder.kind == Kind::kFor) {
    return holder.name == name && &from == holder.body() ? &holder : nullptr;
  }
  const bool is_branch = holder.kind == Kind::kBranch;
  if (!is_branch && holder.kind != Kind::kBlock && holder.kind != Kind::kFunction &&
      holder.kind != Kind::kLambda && holder.kind != Kind::kEnum) {
    return nullptr;
  }
  const Node* found = nullptr;
  for (const Node* child : holder.children) {
    if (child == &from || found != nullptr) {
      break;
    }
    if (is_branch) {
      walk(*child, [&](const Node& node) { found = node.is(Kind::kBind, name) ? &node : found; });
    } else if (child->kind >= Kind::kParameter && child->kind <= Kind::kEnumValue &&
               child->name == name) {
      found = child;
    }
  }
  return found;
}

const Node* find_local(const Node& name) {
  for (const Node* at = &name; at->parent->kind != Kind::kClass; at = at->parent) {
    if (const Node* found = declared_in(*at->parent, *at, name.name)) {
      return found;
    }
  }
  return nullptr;
}

Sort sort_of(const Node& declaration) {
  switch (declaration.kind) {
    case Kind::kVariable:
      return declaration.parent->kind == Kind::kClass ? Sort::kField : Sort::kLocal;
    case Kind::kFunction:
      return Sort::kFunction;
    case Kind::kSignal:
      return Sort::kSignal;
    case Kind::kConstant:
    case Kind::kEnumValue:
      return Sort::kConstant;
    case Kind::kClass:
    case Kind::kEnum:
      return Sort::kType;
    default:
      return Sort::kLocal;
  }
}

Meaning declared(const Node& declaration, const Type& receiver) {
  return {sort_of(declaration), &declaration, receiver};
}

Meaning in_engine(const Type& receiver, std::string_view name) {
  constexpr Sort kSorts[] = {Sort::kEngineProperty, Sort::kEngineFunction, Sort::kEngineSignal,
                             Sort::kEngineConstant};
  if (const EngineMember* found = engine_member(receiver.name, name)) {
    return {kSorts[static_cast<int>(found->sort)], nullptr, receiver, found};
  }
  return {engine_enum(receiver.name, name) ? Sort::kType : Sort::kUnknown, nullptr, receiver};
}

/// For a name that can only be a member that the engine's table leaves out.
void assume_engine(Meaning& meaning, const Node& node) {
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  if (node.call() != nullptr) {
    meaning.sort = Sort::kEngineFunction;
  } else if (is_small(node.name[0])) {
    meaning.sort = Sort::kEngineProperty;
  } else if (std::ranges::none_of(node.name, is_small)) {
    meaning.sort = Sort::kEngineConstant;
  }
}

/// A constant, enum or class that is visible from around `scope` or from around its bases.
const Node* find_outside(const Class& scope, std::string_view name) {
  for (const Class* at = &scope; at != nullptr; at = at->base) {
    for (const Class* outer = at->outer; outer != nullptr; outer = outer->outer) {
      const Node* found = outer->find(name);
      if (found && (sort_of(*found) == Sort::kConstant || sort_of(*found) == Sort::kType)) {
        return found;
      }
    }
  }
  return nullptr;
}

}  // namespace

const Meaning& Resolver::meaning(const Node& node) const {
  static const Meaning none;
  if (const Meaning* known = node.is_named() ? find_in(meanings_, &node) : &none) {
    return *known;
  }
  Meaning found;
  if (node.kind == Kind::kName) {
    found = look_up(node);
  } else {
    found = member(type_of(node[0]), node.name);
    const EngineClass* owner = engine_class(found.receiver.name);
    if (found.sort == Sort::kUnknown && owner != nullptr && found.receiver.script == nullptr &&
        (found.receiver.is_class || owner->is_singleton)) {
      assume_engine(found, node);
    }
  }
  return meanings_.emplace(&node, std::move(found)).first->second;
}

Meaning Resolver::look_up(const Node& name) const {
  const Class& scope = game_->class_of(name);
  if (name.name == "super" && name.call() != nullptr) {
    const Type base = scope.base != nullptr ? Type::of(*scope.base) : Type{scope.engine_base};
    return member(base, game_->function_of(name).name());
  }
  if (name.name == "self" || name.name == "super") {
    const Class* self = name.name == "self" ? &scope : scope.base;
    return {Sort::kSelf, nullptr, {scope.engine_base, self}};
  }
  // A call never means a variable, and a global function comes before the class's own.
  if (name.call() != nullptr) {
    if (Meaning global = in_engine({kGlobalScope}, name.name); global.engine != nullptr) {
      return global;
    }
  } else if (const Node* local = find_local(name)) {
    return declared(*local, {});
  }
  Meaning found = in_scope(name.name, scope);
  if (found.sort == Sort::kUnknown && name.name == "new") {
    found.sort = Sort::kNew;
  } else if (found.sort == Sort::kUnknown && !scope.has_unknown_base) {
    assume_engine(found, name);
  }
  return found;
}

Meaning Resolver::in_scope(std::string_view name, const Class& scope) const {
  const Type self = Type::of(scope);
  if (const Node* own = scope.find(name)) {
    return declared(*own, self);
  }
  if (const Node* outside = find_outside(scope, name)) {
    return declared(*outside, {});
  }
  if (engine_class(name) != nullptr || name == "Variant") {
    return {Sort::kType};
  }
  if (const Class* global = game_->find_class(name)) {
    return declared(*global->node, {});
  }
  if (game_->find_autoload(name) != nullptr) {
    return {Sort::kAutoload};
  }
  const Meaning inherited = in_engine(self, name);
  const Meaning global = in_engine({kGlobalScope}, name);
  return inherited.sort == Sort::kUnknown && global.sort != Sort::kUnknown ? global : inherited;
}

Meaning Resolver::member(const Type& receiver, std::string_view name) const {
  if (receiver.is_class && receiver.enumeration != nullptr) {
    const Enum& values = *receiver.enumeration;
    if (values.owner == nullptr) {
      const std::size_t dot = values.name.find('.');
      const EngineClass* owner = engine_class(
          dot == std::string::npos ? kGlobalScope : std::string_view(values.name).substr(0, dot));
      return in_engine({owner->name}, name);
    }
    for (const Node* entry : values.owner->members.at(values.name)->children) {
      if (entry->name == name) {
        return declared(*entry, receiver);
      }
    }
    return in_engine({"Dictionary"}, name);
  }
  if (const Node* found = receiver.script == nullptr ? nullptr : receiver.script->find(name)) {
    return declared(*found, receiver);
  }
  if (receiver.is_class && name == "new") {
    return {Sort::kNew, nullptr, receiver};
  }
  return in_engine(receiver, name);
}

}  // namespace gdparity::gdscript
