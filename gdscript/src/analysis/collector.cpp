#include "analysis/collector.hpp"

#include "index/words.hpp"
#include "rewrite/routes.hpp"

namespace gdparity::gdscript {
namespace {

bool is_named(const Node& node) {
  return node.kind == Kind::kName || node.kind == Kind::kAttribute;
}

bool is_assigned(const Node& node) {
  return node.parent->kind == Kind::kAssign && node.parent->children[0] == &node;
}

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

Collector::Collector(const Resolver& resolver)
    : facts(resolver.game().functions().size()),
      links(facts.size()),
      resolver_(resolver),
      game_(resolver.game()),
      calls_(resolver),
      routes_(game_) {
  unguarded = routes_.files();
  for (const auto& [path, script] : game_.scripts()) {
    visit(script->root());
  }
  link_hooks();
}

void Collector::visit(const Node& node) {
  const Function* const around = function_;
  if (node.kind == Kind::kClass || node.kind == Kind::kFunction) {
    function_ = &game_.function_of(node);
  }
  if (const std::string route = routes_.route_at(node); !route.empty()) {
    unguarded.emplace_back(add(Effect::kUnguarded, route, node).place(), route);
  }
  if (is_named(node)) {
    name(node);
  } else if (node.kind == Kind::kCall) {
    call(node);
  } else if (node.kind == Kind::kAwait) {
    add(Effect::kAwaits, "await", node);
  } else if (node.kind == Kind::kGetNode) {
    add(Effect::kNeedsScene, std::string(node.name), node);
  } else if (node.kind == Kind::kAssign && is_named(node[0]) &&
             resolver_.type_of(node[1]).name == "Callable") {
    hook(calls_.use_of(node[0]), node[1]);
  }
  if (node.name == "**" || node.name == "**=") {
    add(Effect::kCLibrary, "pow", node);
  }
  literals(node);
  std::vector<Fact>& own = facts[function_->index];
  std::vector<Link>& own_links = links[function_->index];
  for (const Node* child : node.children) {
    const auto [fact_count, link_count] = std::pair(own.size(), own_links.size());
    visit(*child);
    // `new` does not run what waits for the tree.
    if (node.has(kOnReady) && child == node.value()) {
      own.resize(fact_count);
      own_links.resize(link_count);
    }
  }
  function_ = around;
}

void Collector::name(const Node& node) {
  const Use use = calls_.use_of(node);
  const Node& parent = *node.parent;
  if (use.meaning.sort == Meaning::Sort::kAutoload) {
    add(Effect::kUsesAutoload, use.name, node);
  }
  if (parent.kind == Kind::kAttribute && parent.name == "emit") {
    emit(use, node);
  } else if (parent.kind == Kind::kAttribute && parent.call() != nullptr) {
    if (parent.name == "connect" && !parent.call()->arguments().empty()) {
      hook(use, (*parent.call())[1]);
    } else if (calls_by_name(parent.name) && use.meaning.sort == Meaning::Sort::kField) {
      triggers_[use.name].push_back({use.meaning.declaration, function_, &node});
    }
  }
  member(use, node, !is_assigned(node) || parent.name != "=",
         is_assigned(node) || is_changed_in_place(node));
}

void Collector::member(const Use& use, const Node& node, bool reads, bool writes) {
  using enum Meaning::Sort;
  const Meaning& meaning = use.meaning;
  const Node& site = node.call() != nullptr ? *node.call() : node;
  const std::vector<Link> found = calls_.functions(use, site);
  if (!is_only_connected(node) && !writes) {
    links[function_->index].insert(links[function_->index].end(), found.begin(), found.end());
  }
  if (meaning.sort == kField) {
    field(*game_.field_of(*meaning.declaration), use, node, reads, writes);
  } else if (meaning.sort == kNew && meaning.receiver.script != nullptr) {
    add(Effect::kMakes, meaning.receiver.script->id(), node).owner = meaning.receiver.script;
  } else if (meaning.sort == kNew || meaning.sort == kEngineFunction ||
             (use.is_open() && use.is_called && (found.empty() || !meaning.receiver.known()))) {
    engine_call(use, node);
  } else if (meaning.sort == kEngineProperty && meaning.receiver.is_object()) {
    property(use, node, reads, writes);
  } else if (use.is_open()) {
    const std::vector<const Field*> fields = calls_.possible_fields(use);
    for (const Field* each : fields) {
      field(*each, use, node, reads, writes);
    }
    const bool is_spatial = engine_member("Node2D", use.name) || engine_member("Node3D", use.name);
    if (!use.is_called && found.empty() &&
        (is_spatial || (meaning.receiver.known() && fields.empty()))) {
      property(use, node, reads, writes);
    }
  }
}

void Collector::call(const Node& node) {
  const Node& callee = node[0];
  if (const std::string path = resolver_.loaded_path(node); !path.empty()) {
    add(Effect::kLoads, path, node).owner = game_.script_of(path);
  }
  const std::optional<Use> named = calls_.use_by_name(node);
  const bool is_unknown = named ? named->name.empty() && named->is_called
                                : callee.kind == Kind::kAttribute && calls_by_name(callee.name) &&
                                      (!is_named(callee[0]) || resolver_.meaning(callee[0]).sort !=
                                                                   Meaning::Sort::kFunction);
  if (is_unknown) {
    add(Effect::kCallsUnknown, std::string(function_->owner->script->text(callee)), node);
  }
  if (!named) {
    return;
  }
  const bool writes = callee.name.starts_with("set");
  if (callee.name == "emit_signal") {
    emit(*named, node);
  } else if (callee.name == "connect") {
    hook(*named, *node.children[std::min<std::size_t>(2, node.arguments().size())]);
  } else if (!named->name.empty() || named->is_called) {
    member(*named, node, !writes, writes);
  } else if (const Class* owner = named->meaning.receiver.script; callee.name != "Callable") {
    for (; owner != nullptr; owner = owner->base) {
      for (const Field* each : owner->fields) {
        field(*each, *named, node, !writes, writes);
      }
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
  const Route* route = find_route(receiver, method);
  if (route != nullptr && !among(route->check, "read seed instantiate")) {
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
    return is_assigned(parent) || is_changed_in_place(parent);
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

Fact& Collector::add(Effect effect, std::string text, const Node& node, Follow follow) {
  return facts[function_->index].emplace_back(
      Fact{effect, std::move(text), function_, &node, follow});
}

Fact& Collector::add_on(const Use& use, Effect effect, const Node& node, Follow follow) {
  Fact& fact = add(effect, use.name, node, follow);
  fact.owner = use.meaning.receiver.script;
  fact.on_self = use.is_on_self() && use.meaning.receiver.is_object();
  return fact;
}

}  // namespace gdparity::gdscript
