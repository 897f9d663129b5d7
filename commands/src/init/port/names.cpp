#include "init/port/names.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"

namespace gdparity::commands::port {
namespace {

/// "hp", then "hp_", "hp_2" and so on.
std::string attempt(const std::string& wanted, int number) {
  return number == 0 ? wanted
                     : wanted + (wanted.ends_with('_') ? "" : "_") +
                           (number == 1 ? "" : std::to_string(number));
}

/// A name all in capitals could be a macro.
std::string title(std::string_view name) {
  const bool is_mixed = name[0] >= 'A' && name[0] <= 'Z' && name.find('_') == name.npos &&
                        name.find_first_of("abcdefghijklmnopqrstuvwxyz") != name.npos;
  return is_mixed ? std::string(name) : pascal_case(name);
}

std::string title_from_file(const gdscript::Class& owner) {
  std::string stem = fs::path(owner.script->path()).stem().string();
  std::ranges::replace_if(
      stem, [](char c) { return !is_digit(c) && (lower_case(c) < 'a' || lower_case(c) > 'z'); },
      '_');
  return pascal_case(stem);
}

}  // namespace

bool is_in_library(std::string_view engine_class) {
  static const Words classes = words_of(
      "RandomNumberGenerator AStar2D AStar3D AStarGrid2D FastNoiseLite Curve Curve2D Curve3D "
      "Gradient");
  return classes.contains(engine_class);
}

std::optional<Type> base_of(const Type& type) {
  if (type.script != nullptr && type.script->base != nullptr) {
    return Type::of(*type.script->base);
  }
  const gdscript::EngineClass* base = gdscript::engine_class(type.name);
  base = type.script == nullptr && base != nullptr ? base->base : base;
  while (base != nullptr && is_in_library(base->name)) {
    base = base->base;
  }
  return base == nullptr ? std::nullopt : std::optional(Type{base->name});
}

const gdscript::Function* overridden(const gdscript::Game& game,
                                     const gdscript::Function& function) {
  const gdscript::Class* base = function.owner->base;
  const gdscript::Node* found = base != nullptr ? base->find(function.name()) : nullptr;
  const bool overrides = found != nullptr && found->kind == Kind::kFunction &&
                         function.node->parent == function.owner->node && !function.is_static() &&
                         !found->has(gdscript::kStatic) && function.name() != "_init";
  return overrides ? &game.function_of(*found) : nullptr;
}

Names::Names(const gdscript::Game& game, const Properties& properties, const NameStyle& style)
    : game_(game), properties_(properties), style_(style) {
  name_globals();
  for (const gdscript::Class& owner : game_.classes()) {
    name_members(owner);
  }
}

std::string Names::claim_global(const std::string& wanted) {
  for (int number = 0;; ++number) {
    std::string name = number == 0 ? wanted : wanted + std::to_string(number + 1);
    std::string folded = lower_case(name);
    std::erase(folded, '_');
    if (!style_.reserved.contains(name) && gdscript::engine_class(name) == nullptr &&
        folded_globals_.insert(folded).second) {
      globals_.insert(name);
      return name;
    }
  }
}

// What GDScript itself knows by name chooses first.
void Names::name_globals() {
  for (const gdscript::Autoload& autoload : game_.autoloads()) {
    names_[&autoload] = claim_global(title(autoload.name));
  }
  for (const gdscript::Class& owner : game_.classes()) {
    if (owner.outer == nullptr && !owner.name().empty()) {
      names_[&owner] = claim_global(title(owner.name()));
    }
  }
  for (const gdscript::Autoload& autoload : game_.autoloads()) {
    if (autoload.script != nullptr && !names_.contains(autoload.script)) {
      names_[autoload.script] = claim_global(of(autoload) + "Autoload");
    }
  }
  const auto name_class = [&](const auto& again, const gdscript::Class& owner) -> std::string {
    if (!names_.contains(&owner)) {
      const std::string wanted = owner.outer == nullptr
                                     ? title_from_file(owner)
                                     : again(again, *owner.outer) + title(owner.name());
      const bool is_engines = gdscript::engine_class(wanted) != nullptr;
      names_[&owner] = claim_global(is_engines ? wanted + "Script" : wanted);
    }
    return names_[&owner];
  };
  for (const gdscript::Class& owner : game_.classes()) {
    name_class(name_class, owner);
  }
  for (const gdscript::Class& owner : game_.classes()) {
    const std::string name = names_[&owner];
    if (std::ranges::any_of(owner.fields, &gdscript::Field::is_static)) {
      names_[&owner.fields] = claim_global(name + "Statics");
      globals_.insert(snake_case(statics(owner)));
    }
    for (const gdscript::Enum* values : owner.enums) {
      if (!values->name.empty()) {
        const std::string own = title(values->name);
        names_[values] = claim_global(own.starts_with(name) && own != name ? own : name + own);
      }
    }
  }
  clock_ = claim_global("TimeStatics");
  globals_.insert(snake_case(clock_));
}

std::string Names::claim(const std::string& wanted, Words& taken) const {
  for (int number = 0;; ++number) {
    std::string name = attempt(wanted, number);
    if (!style_.reserved.contains(name) && !(style_.minds_hiding && globals_.contains(name)) &&
        taken.insert(name).second) {
      return name;
    }
  }
}

void Names::name_members(const gdscript::Class& owner) {
  if (!members_.try_emplace(&owner).second) {
    return;
  }
  Words taken;
  if (owner.base != nullptr) {
    name_members(*owner.base);
    taken = members(*owner.base);
  }
  for (auto type = base_of(Type::of(owner)); type && type->script == nullptr;
       type = base_of(*type)) {
    for (const Property& each : properties_.of(type->name)) {
      taken.insert(property(type->name, each.name));
    }
  }
  // C# lets no member have its class's name, and an override has no choice.
  const auto reserve = [&](const auto& again, const gdscript::Class& each) -> void {
    taken.insert(names_[&each]);
    for (const gdscript::Class* derived : each.derived) {
      again(again, *derived);
    }
  };
  reserve(reserve, owner);
  for (const bool is_private : {false, true}) {
    for (const gdscript::Node* member : owner.node->children) {
      if (member->name.starts_with('_') == is_private) {
        name_member(owner, *member, taken);
      }
    }
  }
  for (const gdscript::Node* member : owner.node->children) {
    if (member->kind == Kind::kSignal) {
      emitters_[member] = claim(style_.member("emit_" + std::string(member->name)), taken);
    }
    for (const gdscript::Node* part : member->children) {
      if (member->kind == Kind::kVariable && part->kind == Kind::kFunction) {
        const std::string verb = part->has(gdscript::kSetter) ? "set_" : "get_";
        names_[part] = claim(style_.member(verb + std::string(member->name)), taken);
      }
    }
  }
  members_[&owner] = std::move(taken);
}

void Names::name_member(const gdscript::Class& owner, const gdscript::Node& member, Words& taken) {
  if (member.kind == Kind::kEnum) {
    Words own;
    for (const gdscript::Node* value : member.children) {
      names_[value] = claim(style_.constant(value->name), member.name.empty() ? taken : own);
    }
  } else if (member.kind == Kind::kConstant) {
    names_[&member] = claim(style_.constant(member.name), taken);
  } else if (member.kind == Kind::kVariable || member.kind == Kind::kSignal) {
    names_[&member] = claim(style_.member(member.name), taken);
  } else if (member.kind == Kind::kFunction) {
    const gdscript::Function* first = overridden(game_, game_.function_of(member));
    // A constructor or a static function that its base has too is told apart by its class.
    const bool hides = owner.base != nullptr && owner.base->find(member.name) != nullptr;
    const std::string wanted = std::string(member.name) + (hides ? '_' + names_[&owner] : "");
    names_[&member] = first != nullptr ? of(*first->node) : claim(style_.member(wanted), taken);
  }
}

std::string Names::of(const Type& type) const {
  if (type.enumeration != nullptr) {
    return names_.at(type.enumeration);
  }
  return type.script != nullptr  ? names_.at(type.script)
         : type.name == "Object" ? "GodotObject"
                                 : std::string(type.name);
}

std::string Names::property(std::string_view engine_class, std::string_view name) const {
  std::string plain(name == kSceneChildren ? "scene_children" : name);
  std::ranges::replace(plain, '/', '_');
  Words taken = {std::string(engine_class)};
  return claim(style_.member(plain), taken);
}

std::vector<std::string> Names::parameters(const gdscript::Node& function, std::size_t count,
                                           const gdscript::Class& owner) const {
  Words taken = style_.minds_hiding ? members(owner) : Words();
  const auto declared = function.parameters();
  std::vector<std::string> result;
  for (std::size_t index = 0; index < count; ++index) {
    const std::string_view name = index < declared.size() ? declared[index]->name : "argument";
    result.push_back(claim(style_.parameter(name), taken));
  }
  return result;
}

}  // namespace gdparity::commands::port
