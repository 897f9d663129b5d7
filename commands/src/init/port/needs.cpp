#include "init/port/needs.hpp"

#include <algorithm>

#include "init/port/values.hpp"

namespace gdparity::commands::port {
namespace {

void add_whole(const gdscript::Class* owner, Needs& needs) {
  while (owner != nullptr && needs.whole.insert(owner).second) {
    owner = owner->base;
  }
}

void add_named(const gdscript::Type& type, Needs& needs) {
  const gdscript::Type bare{type.name, type.script};
  if (bare.is_object() && std::ranges::count(needs.named, bare) == 0) {
    needs.named.push_back(bare);
  }
  for (const gdscript::Type& element : type.elements) {
    add_named(element, needs);
  }
}

void add_uses(const gdscript::Function& function, const gdscript::Resolver& resolver,
              Needs& needs) {
  add_whole(function.owner, needs);
  // The other members of a class are no part of the function that starts its fields.
  if (function.node->kind == Kind::kClass) {
    return;
  }
  gdscript::walk(*function.node, [&](const gdscript::Node& node) {
    if (node.is_named()) {
      const gdscript::Meaning& meaning = resolver.meaning(node);
      const gdscript::Node* used = meaning.declaration;
      const bool is_in_enum =
          used != nullptr && used->kind == Kind::kEnumValue && !used->parent->name.empty();
      if (meaning.sort == gdscript::Meaning::Sort::kNew) {
        add_whole(meaning.receiver.script, needs);
      } else if (used != nullptr && !is_in_enum && !resolver.type_of(*used).is_class) {
        add_whole(&resolver.game().class_of(*used), needs);
      }
      if (meaning.sort == gdscript::Meaning::Sort::kAutoload) {
        add_whole(resolver.type_of(node).script, needs);
      } else if (!resolver.type_of(node).is_class &&
                 meaning.sort != gdscript::Meaning::Sort::kType) {
        add_named(resolver.type_of(node), needs);
      }
    } else if (node.type != nullptr) {
      add_named(resolver.named_type(node.type->name, *function.owner), needs);
    }
  });
}

/// A signal's handler may change a global that no case carries.
void add_globals(const gdscript::Reach& reach, const gdscript::Game& game, Needs& needs) {
  using enum gdscript::Effect;
  for (const gdscript::Fact* fact : reach.facts) {
    if (fact->effect == kWritesField && fact->field->is_static()) {
      add_whole(fact->field->owner, needs);
    }
    for (const gdscript::Autoload& autoload : game.autoloads()) {
      const bool is_its_own = autoload.script != nullptr && fact->on_self &&
                              autoload.script->extends(*fact->function->owner);
      if (is_its_own || (fact->effect == kUsesAutoload && fact->name == autoload.name)) {
        add_whole(autoload.script, needs);
      }
    }
  }
}

}  // namespace

Needs needs_of(const PortPlan& plan) {
  const gdscript::Analysis& analysis = *plan.analysis;
  Needs needs;
  std::vector<bool> is_seen(analysis.game().functions().size());
  for (const PlannedProbe& probe : plan.probes) {
    add_whole(probe.self, needs);
    for (const PlannedGlobal& global : probe.globals) {
      add_whole(global.script, needs);
    }
    for (const PlannedParameter& parameter : probe.parameters) {
      add_named(parameter.type, needs);
    }
    add_globals(analysis.reach(*probe.function, gdscript::Follow::kHandlers), analysis.game(),
                needs);
    for (const gdscript::Function* function :
         analysis.reach(*probe.function, gdscript::Follow::kCalls).functions) {
      if (!is_seen[function->index]) {
        is_seen[function->index] = true;
        add_uses(*function, analysis.resolver(), needs);
      }
    }
  }
  const Values values(plan);
  for (const PlannedTable& table : plan.tables) {
    for (const auto& [key, value] : table.values) {
      const gdscript::Node* constant = values.declaration(*table.script, key.as_text());
      if (constant != nullptr && !table.name.empty()) {
        add_whole(&analysis.game().class_of(*constant), needs);
      }
    }
  }
  return needs;
}

}  // namespace gdparity::commands::port
