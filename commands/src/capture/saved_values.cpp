// What a tapped function keeps of its inputs, for a hook that runs after they have changed.

#include "capture/taps.hpp"

namespace gdparity::commands::capturing {
namespace {

constexpr std::size_t kMostSavedFields = 12;

/// Also in part, as by `at.x = 1`.
bool is_assigned(const gdscript::Node& function, std::string_view name) {
  return has_node(function, [&](const gdscript::Node& node) {
    const gdscript::Node* target = node.kind == gdscript::Kind::kAssign ? &node[0] : nullptr;
    while (target != nullptr && !target->children.empty()) {
      target = target->children.front();
    }
    return target != nullptr && target->is(gdscript::Kind::kName, name);
  });
}

}  // namespace

std::vector<std::pair<std::string, std::string>> CaptureTaps::places_of(
    const gdscript::Field& field, const Tap& tap) const {
  const gdscript::Function& function = *tap.function;
  const gdscript::Game& game = analysis_.game();
  std::vector<std::pair<std::string, std::string>> places;
  // An object that is null here may be one that the call never uses.
  const auto add = [&](const std::string& root, std::string_view object) {
    places.emplace_back(
        root, fmt::format("{0}.{1} if is_instance_valid({0}) else null", object, field.name()));
  };
  const bool is_hidden =
      std::ranges::count(function.node->parameters(), field.name(), &gdscript::Node::name) > 0;
  const bool is_own = function.owner->extends(*field.owner);
  for (const std::string& global : tap.globals) {
    const gdscript::Autoload* autoload = game.find_autoload(global);
    const auto is_named = [&](const gdscript::Fact& fact) {
      return fact.effect == gdscript::Effect::kUsesAutoload && fact.name == global;
    };
    if (field.is_static() && is_own && !is_hidden && game.find_class(global) == field.owner) {
      places.emplace_back(global, field.name());
    } else if (!field.is_static() && autoload != nullptr && autoload->script != nullptr &&
               autoload->script->extends(*field.owner) &&
               std::ranges::any_of(analysis_.facts(function), is_named)) {
      add(global, global);
    }
  }
  if (is_own && !field.is_static() && !function.is_static()) {
    places.emplace_back("self", fmt::format("{}{}", is_hidden ? "self." : "", field.name()));
  }
  for (std::size_t index = 0; index < tap.is_null.size() && !field.is_static(); ++index) {
    const gdscript::Node& parameter = *function.node->parameters()[index];
    const gdscript::Class* type = analysis_.resolver().type_of(parameter).script;
    if (parameter.type != nullptr && parameter.type->name != "Variant" && type != nullptr &&
        type->extends(*field.owner)) {
      add(std::to_string(index), parameter.name);
    }
  }
  return places;
}

// Local variables cost next to nothing. Only a hook, which is rare, makes an Array of them.
void CaptureTaps::add_values(Tap& tap) {
  const gdscript::Node& function = *tap.function->node;
  const bool is_read_later = tap.is_noted || marks_.find(*tap.function)->count > 1;
  std::vector<std::string> values{tap.function->is_static() ? "true" : "self"};
  const auto save = [&](std::string_view expression) {
    values.push_back(fmt::format("_gdparity_was{}", values.size()));
    tap.saving += fmt::format("var {} = {}; ", values.back(), expression);
  };
  for (std::size_t index = 0; index < tap.is_null.size(); ++index) {
    const std::string_view name = function.parameters()[index]->name;
    if (is_read_later && is_assigned(function, name) && !tap.is_null[index]) {
      save(name);
    } else {
      values.emplace_back(tap.is_null[index] ? "null" : name);
    }
  }
  const auto save_field = [&](const std::string& root, const std::string& name,
                              const std::string& expression) {
    const Value saved = Array{root, name};
    if (is_read_later && tap.saved.size() < kMostSavedFields &&
        std::ranges::count(tap.saved, saved) == 0) {
      tap.saved.push_back(saved);
      save(expression);
    }
  };
  for (const gdscript::Fact* fact : tap.reach.facts) {
    if (fact->effect == gdscript::Effect::kWritesField && fact->field->getter == nullptr) {
      for (const auto& [root, expression] : places_of(*fact->field, tap)) {
        save_field(root, fact->name, expression);
      }
    } else if (fact->effect == gdscript::Effect::kWritesProperty && fact->on_self &&
               fact->function == tap.function && !tap.function->is_static() &&
               !fact->name.starts_with("global_") &&
               gdscript::engine_member(tap.function->owner->engine_base, fact->name) != nullptr) {
      save_field("self", fact->name, "self." + fact->name);
    }
  }
  tap.values = fmt::format("[{}]", separated(values, ", "));
  if (tap.is_noted) {
    // Another thread would race for the places.
    tap.saving += R"(var _gdparity_noted = preload("res://.gdparity/capture/noted.tres").values )"
                  "if OS.get_thread_caller_id() == OS.get_main_thread_id() else {}; ";
    tap.first_noted = noted_;
    for (const std::string& value : values) {
      tap.saving += fmt::format("_gdparity_noted[{}] = {}; ", noted_++, value);
    }
  }
}

}  // namespace gdparity::commands::capturing
