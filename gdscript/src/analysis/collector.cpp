#include "analysis/collector.hpp"

#include "index/words.hpp"
#include "rewrite/routes.hpp"

namespace gdparity::gdscript {

Collector::Collector(const Resolver& resolver)
    : facts(resolver.game().functions().size()),
      links(facts.size()),
      resolver_(resolver),
      game_(resolver.game()),
      calls_(resolver),
      declared_(game_),
      routes_(declared_) {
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
    add(Effect::kUnguarded, route, node);
  }
  if (node.is_named()) {
    name(node);
  } else if (node.kind == Kind::kCall) {
    call(node);
  } else if (node.kind == Kind::kAwait) {
    add(Effect::kAwaits, "await", node);
  } else if (node.kind == Kind::kGetNode) {
    add(Effect::kNeedsScene, std::string(node.name), node);
  } else if (node.kind == Kind::kAssign && node[0].is_named() &&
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
  const bool reads = !node.is_target() || parent.name != "=";
  const bool writes = node.is_target() || is_changed_in_place(node);
  member(use, node, reads, writes);
  // What was taken for a vector or an Array may be the game's own object after all.
  const Type& receiver = use.meaning.receiver;
  if (receiver.known() && receiver.script == nullptr && !declared_.meaning(node).receiver.known()) {
    Use open = use;
    open.meaning = {};
    link(open, node, writes);
    for (const Field* each : calls_.possible_fields(open)) {
      field(*each, open, node, reads, writes);
    }
  }
}

void Collector::call(const Node& node) {
  const Node& callee = node[0];
  if (const std::string path = resolver_.loaded_path(node); !path.empty()) {
    add(Effect::kLoads, path, node).owner = game_.script_of(path);
  }
  for (const Node* argument : node.arguments()) {
    if (callee.name == "str") {
      link_virtual(resolver_.type_of(*argument), "_to_string", node);
    } else if (among(callee.name, "add_child add_sibling")) {
      link_virtual(resolver_.type_of(*argument), "_enter_tree", node);
      link_virtual(resolver_.type_of(*argument), "_ready", node);
    }
  }
  const std::optional<Use> named = calls_.use_by_name(node);
  const bool is_unknown = named ? named->name.empty() && named->is_called
                                : callee.kind == Kind::kAttribute && calls_by_name(callee.name) &&
                                      resolver_.meaning(callee[0]).sort != Meaning::Sort::kFunction;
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
