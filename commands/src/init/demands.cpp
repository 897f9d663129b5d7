#include "init/demands.hpp"

#include <algorithm>

#include <gdscript/rewrite.hpp>

namespace gdparity::commands {
namespace {

/// Setting one of these sets others, so only the first that a function names is varied.
bool is_of_transform(std::string_view property) {
  constexpr std::string_view kParts[] = {"transform", "basis", "rotation_degrees", "quaternion"};
  return property.starts_with("global_") || std::ranges::count(kParts, property) > 0;
}

bool may_act_unseen(const gdscript::Fact* fact) {
  using enum gdscript::Effect;
  if (fact->effect == kEngineCall) {
    const gdscript::EngineClass* owner =
        gdscript::engine_class(fact->name.substr(0, fact->name.find('.')));
    return owner != nullptr && owner->is_singleton && !owner->name.starts_with("Geometry");
  }
  if (fact->effect == kWritesField) {
    return !fact->on_self && fact->owner != nullptr && !fact->owner->resources.empty();
  }
  return fact->effect == kNeedsTree || fact->effect == kMayLeave || fact->effect == kEmits ||
         (fact->effect == kWritesProperty && !fact->on_self);
}

bool names_a_force(const gdscript::Function* function) {
  return function->node->kind != gdscript::Kind::kClass &&
         has_node(*function->node, [](const gdscript::Node& node) {
           return node.kind == gdscript::Kind::kString
                      ? gdscript::is_force(gdscript::string_value(node))
                      : gdscript::is_force(node.name);
         });
}

}  // namespace

Demands::Demands(const gdscript::Analysis& analysis, const gdscript::Reach& reach)
    : analysis_(analysis), functions_(reach.functions.begin(), reach.functions.end()) {
  using enum gdscript::Effect;
  for (const gdscript::Fact* fact : reach.facts) {
    const gdscript::Class* owner = fact->function->owner;
    if (fact->effect == kReadsField || fact->effect == kWritesField) {
      add_field(*fact);
    } else if (fact->effect == kReadsProperty || fact->effect == kWritesProperty) {
      properties_.push_back(fact);
    } else if (fact->effect == kNeedsScene && reads_children(fact->name) &&
               fact->owner != nullptr) {
      parents_.push_back(fact->owner);
    } else if (fact->effect == kNeedsTree ||
               (fact->effect == kNeedsScene && !is_typed_field(*fact))) {
      in_tree_.insert(fact->owner != nullptr ? fact->owner : owner);
    } else if (fact->effect == kUsesAutoload) {
      autoloads_.insert(analysis.game().find_autoload(fact->name));
    }
  }
  // A signal's handler runs within the call, and would read the real clock.
  add_clock(reach.first(kEmits) != nullptr
                ? analysis.reach(*reach.functions.front(), gdscript::Follow::kHandlers)
                : reach);
  add_duplicated();
  instantiates_ = std::ranges::any_of(reach.facts, [](const gdscript::Fact* fact) {
    return fact->effect == kEngineCall && fact->name.ends_with(".instantiate");
  });
  acts_unseen_ = std::ranges::any_of(reach.facts, may_act_unseen);
  if (reach.first(kNeedsScene) != nullptr || reach.first(kNeedsTree) != nullptr) {
    add_autoloads_by_path();
  }
}

// The walk is not in the constructor, since only a probe without objects asks.
bool Demands::acts_unseen() const {
  return acts_unseen_ || std::ranges::any_of(functions_, names_a_force);
}

void Demands::add_clock(const gdscript::Reach& reach) {
  for (const gdscript::Fact* fact : reach.facts) {
    if (const gdscript::ClockField* field = gdscript::clock_field(*fact)) {
      clock_.insert(field->name);
    }
  }
}

// A port can copy only the references that a case carries.
void Demands::add_duplicated() {
  for (const gdscript::Function* function : functions_) {
    for (const gdscript::Fact& fact : analysis_.facts(*function)) {
      if (fact.effect == gdscript::Effect::kEngineCall && fact.name == "Resource.duplicate") {
        const gdscript::Node& callee =
            fact.node->kind == gdscript::Kind::kCall ? (*fact.node)[0] : *fact.node;
        if (const gdscript::Class* original =
                analysis_.resolver().meaning(callee).receiver.script) {
          add_copied(*original);
        }
      }
    }
  }
}

void Demands::add_copied(const gdscript::Class& original) {
  for (const gdscript::Class* owner = &original; owner != nullptr; owner = owner->base) {
    for (const gdscript::Field* field : owner->fields) {
      const gdscript::Type& type = analysis_.resolver().type_of(*field->node);
      if (field->node->has(gdscript::kExported) &&
          (type.is_object() || std::ranges::any_of(type.elements, &gdscript::Type::is_object))) {
        used_.insert(field);
      }
    }
  }
  for (const gdscript::Class* derived : original.derived) {
    add_copied(*derived);
  }
}

// As in `root.get_node("Stats")`.
void Demands::add_autoloads_by_path() {
  for (const gdscript::Function* function : functions_) {
    for (const gdscript::Fact& fact : analysis_.facts(*function)) {
      const gdscript::Node* call = fact.node->call();
      if (fact.effect != gdscript::Effect::kNeedsScene || call == nullptr ||
          call->arguments().empty()) {
        continue;
      }
      const gdscript::Constant path = analysis_.resolver().constant((*call)[1]);
      if (const auto* text = std::get_if<std::string>(&path)) {
        autoloads_.insert(analysis_.game().find_autoload(text->substr(text->rfind('/') + 1)));
      }
    }
  }
}

// An @onready field whose class is known can be given an object, with no scene.
bool Demands::is_typed_field(const gdscript::Fact& fact) const {
  const gdscript::Node* field =
      (fact.owner != nullptr ? fact.owner : fact.function->owner)->find(fact.name);
  return field != nullptr && !is_any_node(analysis_.resolver().type_of(*field));
}

void Demands::add_field(const gdscript::Fact& fact) {
  const gdscript::Field& field = *fact.field;
  // What has a getter is stored only if that reads it.
  if (field.getter != nullptr && fact.function != field.getter) {
    const std::vector<gdscript::Fact>& facts = analysis_.facts(*field.getter);
    if (std::ranges::count(facts, &field, &gdscript::Fact::field) == 0) {
      return;
    }
  }
  used_.insert(&field);
  if (fact.effect == gdscript::Effect::kWritesField) {
    written_.insert(&field);
  }
  if (field.is_static() && std::ranges::count(statics_, field.owner) == 0) {
    statics_.push_back(field.owner);
  }
}

std::vector<const gdscript::Field*> Demands::fields_of(const gdscript::Class& owner,
                                                       bool are_static) const {
  std::vector<const gdscript::Field*> fields;
  if (owner.base != nullptr && !are_static) {
    fields = fields_of(*owner.base, false);
  }
  std::ranges::copy_if(owner.fields, std::back_inserter(fields), [&](const gdscript::Field* field) {
    return field->is_static() == are_static && used_.contains(field);
  });
  return fields;
}

std::vector<std::pair<std::string, gdscript::Type>> Demands::properties_of(
    const gdscript::Type& type) const {
  const gdscript::Resolver& resolver = analysis_.resolver();
  std::vector<std::pair<std::string, gdscript::Type>> found;
  bool is_placed = false;
  bool is_placed_whole = false;
  for (const gdscript::Fact* fact : properties_) {
    const gdscript::Node& node = *fact->node;
    const bool is_its =
        fact->owner != nullptr
            ? type.script != nullptr && type.script->extends(*fact->owner)
            : node.kind == gdscript::Kind::kAttribute &&
                  gdscript::inherits(type.name, resolver.meaning(node).receiver.name);
    const bool is_whole = is_of_transform(fact->name);
    const bool places =
        is_whole || fact->name == "position" || fact->name == "rotation" || fact->name == "scale";
    if (!is_its || (is_whole && is_placed) || (places && is_placed_whole) || fact->name == "name" ||
        fact->name == "resource_path" ||
        std::ranges::count(found, fact->name, &decltype(found)::value_type::first) > 0) {
      continue;
    }
    const gdscript::EngineMember* member = gdscript::engine_member(type.name, fact->name);
    // A plain Node is what `$Path` gives, and may be of any class.
    if (member == nullptr && fact->owner == nullptr &&
        resolver.meaning(node).receiver.name != type.name) {
      continue;
    }
    const bool is_assigned =
        node.parent->kind == gdscript::Kind::kAssign && &(*node.parent)[0] == &node;
    gdscript::Type held = member != nullptr ? gdscript::Resolver::engine_type(member->type)
                          : is_assigned     ? resolver.type_of((*node.parent)[1])
                                            : gdscript::Type();
    if (held.known() && !held.is_object()) {
      found.emplace_back(fact->name, std::move(held));
      is_placed = is_placed || places;
      is_placed_whole = is_placed_whole || is_whole;
    }
  }
  return found;
}

bool Demands::needs_tree(const gdscript::Class& owner) const {
  return owner.extends("Node") && std::ranges::any_of(in_tree_, [&](const gdscript::Class* each) {
           return owner.extends(*each);
         });
}

const gdscript::Class* Demands::as_parent(const gdscript::Class& owner) const {
  const auto parent = std::ranges::find_if(
      parents_, [&](const gdscript::Class* each) { return owner.extends(*each); });
  return parent != parents_.end() ? *parent : nullptr;
}

}  // namespace gdparity::commands
