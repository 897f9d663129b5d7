#include "rewrite/routes.hpp"

#include <set>

#include "base/lists.hpp"
#include "index/words.hpp"

namespace gdparity::gdscript {
namespace {

struct RouteTable {
  std::map<std::string, std::vector<Route>, std::less<>> by_method;
  std::map<std::string_view, std::set<std::string, std::less<>>> lists;
  Script script{"routes.gd", std::string(guard_files().at("routes.gd"))};

  RouteTable() {
    for (const Node* constant : script.root().children) {
      const Node& value = *constant->value();
      if (value.kind == Kind::kArray) {
        for (const Node* entry : value.children) {
          lists[constant->name].insert(string_value(*entry));
        }
        continue;
      }
      for (std::size_t owner = 0; owner < value.children.size(); owner += 2) {
        const Node& methods = value[owner + 1];
        for (std::size_t at = 0; at < methods.children.size(); at += 2) {
          const Node& row = methods[at + 1];
          const std::string check = string_value(row[0]);
          by_method[string_value(methods[at])].push_back({string_value(value[owner]),
                                                          !lists.at("WITHIN_GAME").contains(check),
                                                          check == "force", string_value(row[1])});
        }
      }
    }
  }
};

const RouteTable& route_table() {
  static const RouteTable table;
  return table;
}

/// A script that extends Node may be on an HTTPRequest, so a base may be any class below it.
bool may_be(const Type& receiver, std::string_view owner) {
  return !receiver.known() || inherits(receiver.name, owner) ||
         (!receiver.is_class && inherits(owner, receiver.name));
}

bool may_have_routes(const Type& receiver) {
  return std::ranges::any_of(route_table().by_method, [&](const auto& entry) {
    return find_route(receiver, entry.first) != nullptr;
  });
}

/// Whether the method that `name` names at run time may be a watched one.
bool may_name_route(const Resolver& resolver, const Type& receiver, const Node& name) {
  const Constant value = resolver.constant(name);
  const auto* text = std::get_if<std::string>(&value);
  return text == nullptr || calls_by_name(*text) ? may_have_routes(receiver)
                                                 : find_route(receiver, *text) != nullptr;
}

/// Whether a Callable in this place could ever be called.
bool is_passed_on(const Node& node) {
  const Node& parent = *node.parent;
  switch (parent.kind) {
    case Kind::kAttribute:
      return engine_member("Callable", parent.name) != nullptr;
    case Kind::kAssign:
    case Kind::kCall:
      return parent.children[0] != &node;
    case Kind::kGroup:
    case Kind::kTernary:
      return is_passed_on(parent);
    case Kind::kArray:
    case Kind::kCast:
    case Kind::kConstant:
    case Kind::kDictionary:
    case Kind::kParameter:
    case Kind::kReturn:
    case Kind::kVariable:
      return true;
    default:
      return false;
  }
}

Site site_of_call(const Resolver& resolver, const Node& callee, const Type& receiver) {
  const Node& call = *callee.parent;
  if (calls_by_name(callee.name)) {
    // What has no known type may be a Callable that was got by a computed name.
    const bool watched = !receiver.known() ? !decides_inferred_type(call)
                                           : !call.arguments().empty() &&
                                                 may_name_route(resolver, receiver, call[1]);
    return {watched ? Site::Form::kCall : Site::Form::kNone};
  }
  const Route* route = find_route(receiver, callee.name);
  if (route == nullptr) {
    return {};
  }
  if (inherits(receiver.name, route->owner)) {
    return {Site::Form::kCall, route->result};
  }
  if (!decides_inferred_type(call)) {
    return {Site::Form::kCall};
  }
  // Godot knows more of the receiver: it is a Callable, or a resource from a file.
  return engine_member("Callable", callee.name) ? Site() : Site{Site::Form::kCall, route->result};
}

Site site_of_member(const Resolver& resolver, const Node& node) {
  const bool by_name = calls_by_name(node.name);
  if (!by_name && node.name != "new" && !route_table().by_method.contains(node.name)) {
    return {};
  }
  const Meaning& meaning = resolver.meaning(node);
  const Type& receiver = meaning.receiver;
  if (meaning.sort == Meaning::Sort::kNew) {
    const bool is_generator = receiver.name == "RandomNumberGenerator" && !receiver.script;
    return {is_generator ? Site::Form::kNewGenerator : Site::Form::kNone};
  }
  if (receiver.name == kGlobalScope) {
    return {node.name == "randomize" ? Site::Form::kGlobalRandomize : Site::Form::kNone};
  }
  if (meaning.declaration != nullptr || meaning.sort == Meaning::Sort::kAutoload) {
    return {};
  }
  const Route* route = find_route(receiver, node.name);
  const bool is_sure =
      by_name ? receiver.known() : route != nullptr && inherits(receiver.name, route->owner);
  // Without a dot, or where the engine's table has it, the name is the receiver's own member.
  if (!is_sure && (node.kind == Kind::kName || meaning.engine != nullptr)) {
    return {};
  }
  if (node.call() != nullptr) {
    return site_of_call(resolver, node, receiver);
  }
  if (!(by_name ? may_have_routes(receiver) : route != nullptr) || !is_passed_on(node)) {
    return {};
  }
  return {is_sure                       ? Site::Form::kCallable
          : decides_inferred_type(node) ? Site::Form::kNone
                                        : Site::Form::kValue};
}

/// `object.get(name)` and `object[name]` give a method as a Callable.
Site site_of_lookup(const Resolver& resolver, const Node& node, const Node& object) {
  const Type& receiver = resolver.type_of(object);
  if ((receiver.known() && !receiver.is_object()) || !is_passed_on(node)) {
    return {};
  }
  const Node& parent = *node.parent;
  const bool is_likely = receiver.known() || parent.kind == Kind::kAttribute ||
                         (parent.type != nullptr && parent.type->name == "Callable") ||
                         std::holds_alternative<std::string>(resolver.constant(node[1]));
  const bool watched =
      is_likely && !decides_inferred_type(node) && may_name_route(resolver, receiver, node[1]);
  return {watched ? Site::Form::kValue : Site::Form::kNone};
}

Site site_of_any(const Resolver& resolver, const Node& node) {
  if (node.is_named()) {
    return site_of_member(resolver, node);
  }
  if (node.kind == Kind::kIndex) {
    return site_of_lookup(resolver, node, node[0]);
  }
  if (node.kind != Kind::kCall) {
    return {};
  }
  const Node& callee = node[0];
  if (callee.is(Kind::kAttribute, "get") && node.arguments().size() == 1) {
    return site_of_lookup(resolver, node, callee[0]);
  }
  const Node& named = callee.is(Kind::kAttribute, "create") ? callee[0] : callee;
  const bool watched = named.is(Kind::kName, "Callable") && node.arguments().size() == 2 &&
                       may_name_route(resolver, resolver.type_of(node[1]), node[2]);
  return {watched ? Site::Form::kCallable : Site::Form::kNone};
}

}  // namespace

bool decides_inferred_type(const Node& node) {
  const Node& parent = *node.parent;
  switch (parent.kind) {
    case Kind::kVariable:
    case Kind::kParameter:
      return parent.has(kInferred);
    case Kind::kAttribute:
    case Kind::kCall:
    case Kind::kGroup:
    case Kind::kIndex:
      return parent.children[0] == &node && decides_inferred_type(parent);
    case Kind::kTernary:
      return parent.children[1] != &node && decides_inferred_type(parent);
    case Kind::kBinary:
      return !among(parent.name, "and or in") && parent.name != "not in" &&
             !parent[1].is(Kind::kLiteral, "null") && decides_inferred_type(parent);
    default:
      return false;
  }
}

const Route* find_route(const Type& receiver, std::string_view method) {
  const auto* routes = find_in(route_table().by_method, method);
  const auto fits = [&](const Route& route) { return may_be(receiver, route.owner); };
  return routes != nullptr ? find_first(*routes, fits) : nullptr;
}

bool calls_by_name(std::string_view method) {
  return method.starts_with("call") && route_table().lists.at("BY_NAME").contains(method);
}

bool is_compiler(std::string_view engine_class) {
  return route_table().lists.at("COMPILERS").contains(engine_class);
}

Site find_site(const Resolver& resolver, const Node& node) {
  const Site site = site_of_any(resolver, node);
  if (site.form == Site::Form::kNone) {
    return site;
  }
  if (node.kind == Kind::kAttribute && node[0].is(Kind::kName, "super")) {
    return {.obstacle = "calls one of the engine's watched methods through `super`"};
  }
  for (const Node* above = node.parent; above != nullptr; above = above->parent) {
    if (above->kind == Kind::kConstant || above->kind == Kind::kAnnotation) {
      return {.obstacle = site.form == Site::Form::kValue
                              ? ""
                              : "keeps one of the engine's watched methods in a constant"};
    }
  }
  return site;
}

}  // namespace gdparity::gdscript
