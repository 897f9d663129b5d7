#include "init/port/properties.hpp"

#include <algorithm>

#include <gdscript/clock.hpp>

namespace gdparity::commands::port {
namespace {

/// A field by which a recording tells of a call that changes no property.
struct Trace {
  std::string_view owners;
  std::string_view name;
  std::string_view type;
  std::vector<gdscript::Type> elements;
  /// Empty if any game may need it.
  std::string_view calls;
};

/// What the engine makes of an imported file, which no text of the game names. By a base.
constexpr std::pair<std::string_view, std::string_view> kImported[] = {
    {"Resource", "GDScript"},
    {"Texture2D", "CompressedTexture2D"},
    {"AudioStream", "AudioStreamMP3 AudioStreamOggVorbis AudioStreamWAV"}};

bool has_properties(std::string_view engine_class) {
  return gdscript::inherits(engine_class, "Node") || gdscript::inherits(engine_class, "Resource");
}

}  // namespace

Properties::Properties(const PortPlan& plan) : plan_(plan) {
  const gdscript::Game& game = plan.analysis->game();
  for (const auto& entry : game.scripts()) {
    gdscript::walk(entry.second->root(), [&](const gdscript::Node& node) {
      if (node.is_named()) {
        words_.emplace(node.name);
        classes_.emplace(is_of_addon(entry.first) ? "" : node.name);
      }
    });
  }
  for (const gdscript::Function& function : game.functions()) {
    for (const gdscript::Fact& fact : plan.analysis->facts(function)) {
      if (fact.effect == gdscript::Effect::kReadsProperty ||
          fact.effect == gdscript::Effect::kWritesProperty) {
        named_.insert(fact.name);
      }
      reads_clock_ = reads_clock_ || gdscript::clock_field(fact) != nullptr;
      duplicates_ = duplicates_ || fact.name == "Resource.duplicate";
    }
  }
  for (const auto& [path, types] : game.types()) {
    if (!is_of_addon(path)) {
      classes_.insert(types.begin(), types.end());
    }
  }
  for (const auto& [base, made] : kImported) {
    add_words(classes_.contains(base) ? made : "", classes_);
  }
  std::erase_if(classes_, [](const std::string& name) { return !has_properties(name); });
}

void Properties::add_traces(std::string_view engine_class, std::vector<Property>& to) const {
  static const Trace traces[] = {
      {"Object", "metadata", "Dictionary", {{"String"}, {}}, "set_meta remove_meta"},
      {"Node", "groups", "Array", {{"String"}}, "add_to_group remove_from_group"},
      {"Node", "child_nodes", "Array", {{"Node"}}, "get_child get_child_count get_children"},
      {"Node", "added_children", "Array", {{"Node"}}, ""},
      {"Node", "removed_children", "int", {}, ""},
      {"Node", "queued_for_deletion", "bool", {}, ""},
      {"PhysicalBone3D RigidBody2D RigidBody3D SoftBody3D",
       "applied_forces",
       "Array",
       {{.name = "Array", .elements = {{}}}},
       ""},
      {"Node", kSceneChildren, "Dictionary", {{"String"}, {"Node"}}, ""}};
  for (const Trace& trace : traces) {
    // A script's own variable of such a name comes first.
    const auto hides = [&](const gdscript::Field& field) {
      return field.name() == trace.name && field.owner->extends(engine_class);
    };
    const auto is_used = [&](const std::string& call) { return words_.contains(call); };
    if (std::ranges::count(words_of(trace.owners), engine_class) > 0 &&
        (trace.calls.empty() || std::ranges::any_of(words_of(trace.calls), is_used)) &&
        std::ranges::none_of(plan_.analysis->game().fields(), hides)) {
      to.push_back({std::string(trace.name), {.name = trace.type, .elements = trace.elements}});
    }
  }
}

const std::vector<Property>& Properties::of(std::string_view engine_class) const {
  const auto [entry, is_new] = known_.try_emplace(std::string(engine_class));
  std::vector<Property>& properties = entry->second;
  if (!is_new) {
    return properties;
  }
  add_traces(engine_class, properties);
  const bool asks = plan_.properties_of && has_properties(engine_class);
  for (const auto& [name, told] : asks ? plan_.properties_of(engine_class) : Dictionary()) {
    const Array& parts = told.as_array();
    // A property may take any of several classes.
    const gdscript::EngineClass* type = gdscript::engine_class(parts[0].as_text());
    if (parts[2].as_bool() || named_.contains(name.as_text())) {
      properties.push_back({name.as_text(), {type != nullptr ? type->name : "Object"}, parts[1]});
    }
  }
  return properties;
}

}  // namespace gdparity::commands::port
