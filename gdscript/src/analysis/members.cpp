#include "analysis/collector.hpp"
#include "index/words.hpp"
#include "rewrite/routes.hpp"

namespace gdparity::gdscript {
namespace {

/// Whether a Callable is only handed to a signal here, and so is not run.
bool is_only_connected(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.kind == Kind::kAttribute && parent.call() && among(parent.name, "bind unbind")) {
    return is_only_connected(*parent.call());
  }
  return parent.kind == Kind::kCall && node.call() == nullptr &&
         among(parent[0].name, "connect disconnect is_connected");
}

Follow how_sure(const Use& use) {
  return use.is_open() && use.meaning.receiver.script == nullptr ? Follow::kGuesses
                                                                 : Follow::kNothing;
}

}  // namespace

// Gives whether the game has a function that it may mean.
bool Collector::link(const Use& use, const Node& node, bool writes) {
  const std::vector<Link> found =
      calls_.functions(use, node.call() != nullptr ? *node.call() : node);
  if (!is_only_connected(node) && !writes) {
    links[function_->index].insert(links[function_->index].end(), found.begin(), found.end());
  }
  return !found.empty();
}

// What the engine calls on an object by itself.
void Collector::link_virtual(const Type& object, std::string_view method, const Node& node) {
  const Node* found = object.script == nullptr ? nullptr : object.script->find(method);
  if (found != nullptr && found->kind == Kind::kFunction) {
    calls_.add_overrides(game_.function_of(*found), object.script, node, Follow::kHandlers,
                         links[function_->index]);
  }
}

void Collector::member(const Use& use, const Node& node, bool reads, bool writes) {
  using enum Meaning::Sort;
  const Meaning& meaning = use.meaning;
  const bool is_function = link(use, node, writes);
  if (meaning.sort == kField) {
    field(*game_.field_of(*meaning.declaration), use, node, reads, writes);
  } else if ((meaning.sort == kNew && meaning.receiver.script == nullptr) ||
             meaning.sort == kEngineFunction ||
             (use.is_open() && use.is_called && (!is_function || !meaning.receiver.known()))) {
    engine_call(use, node);
  } else if (meaning.sort == kEngineProperty && meaning.receiver.is_object()) {
    property(use, node, reads, writes);
  } else if (use.is_open()) {
    link_virtual(meaning.receiver, writes ? "_set" : "_get", node);
    const std::vector<const Field*> fields = calls_.possible_fields(use);
    for (const Field* each : fields) {
      field(*each, use, node, reads, writes);
    }
    const bool is_spatial = engine_member("Node2D", use.name) || engine_member("Node3D", use.name);
    if (!use.is_called && !is_function &&
        (is_spatial || (meaning.receiver.known() && fields.empty()))) {
      property(use, node, reads, writes);
    }
  }
}

void Collector::field(const Field& used, const Use& use, const Node& node, bool reads,
                      bool writes) {
  const Follow follow = how_sure(use);
  // Inside its own accessor, a field's bare name is the stored value.
  const bool is_direct =
      node.kind == Kind::kName && (function_ == used.setter || function_ == used.getter);
  for (const bool writing : {false, true}) {
    if (!(writing ? writes : reads)) {
      continue;
    }
    Fact& fact = add_on(use, writing ? Effect::kWritesField : Effect::kReadsField, node, follow);
    fact.name = used.name();
    fact.field = &used;
    fact.on_self = fact.on_self && !used.is_static();
    fact.owner = use.is_open() || fact.owner == nullptr ? used.owner : fact.owner;
    if (const Function* accessor = writing ? used.setter : used.getter; accessor && !is_direct) {
      const bool is_inline = accessor->node->parent == used.node;
      calls_.add_overrides(*accessor, is_inline ? nullptr : fact.owner, node,
                           std::max(follow, Follow::kCalls), links[function_->index]);
    }
  }
  if (reads && used.node->has(kOnReady)) {
    add_on(use, Effect::kNeedsScene, node, follow).name = used.name();
  }
}

void Collector::property(const Use& use, const Node& node, bool reads, bool writes) {
  const Follow follow = use.meaning.receiver.known() ? Follow::kNothing : Follow::kGuesses;
  if (reads) {
    add_on(use, Effect::kReadsProperty, node, follow);
  }
  if (writes) {
    add_on(use, Effect::kWritesProperty, node, follow);
  }
  for (auto& [effect, text] : effects_of_engine_property(use.meaning.receiver.name, use.name)) {
    add_on(use, effect, node, follow).name = std::move(text);
  }
}

void Collector::engine_call(const Use& use, const Node& node) {
  const Type& receiver = use.meaning.receiver;
  const Follow follow = receiver.known() ? Follow::kNothing : Follow::kGuesses;
  const std::string_view method = use.name == "super" ? function_->name() : use.name;
  for (auto& [effect, text] : effects_of_engine_call(receiver.name, method)) {
    add_on(use, effect, node, follow).name = std::move(text);
  }
  if (const Route* route = find_route(receiver, method); route && route->may_leave_game) {
    add(Effect::kMayLeave, route->owner + '.' + use.name, node,
        inherits(receiver.name, route->owner) ? Follow::kNothing : Follow::kGuesses);
  }
  // `set_position(at)` writes `position`.
  if (receiver.is_object() && (method.starts_with("set_") || method.starts_with("get_"))) {
    Use named = use;
    named.name = method.substr(4);
    const EngineMember* found = engine_member(receiver.name, named.name);
    if (found != nullptr && found->sort == EngineMember::Sort::kProperty) {
      add_on(named, method[0] == 's' ? Effect::kWritesProperty : Effect::kReadsProperty, node,
             follow);
    }
  }
}

// Whether `node.x = 1`, `node[0] += 1` or `node.append(1)` changes the value that `node` names.
bool Collector::is_changed_in_place(const Node& node) const {
  const Node& parent = *node.parent;
  if ((parent.kind != Kind::kAttribute && parent.kind != Kind::kIndex) || &parent[0] != &node ||
      resolver_.type_of(node).is_object()) {
    return false;
  }
  if (parent.call() == nullptr) {
    return parent.is_target() || is_changed_in_place(parent);
  }
  const Type& type = resolver_.type_of(node);
  for (const std::string_view owner : {std::string_view("Array"), std::string_view("Dictionary")}) {
    const EngineMember* method = engine_member(type.known() ? type.name : owner, parent.name);
    if (method != nullptr && method->changes_value) {
      return true;
    }
  }
  return false;
}

}  // namespace gdparity::gdscript
