#include "rewrite/unseen_effects.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "index/words.hpp"
#include "rewrite/routes.hpp"

namespace gdparity::gdscript {
namespace {

constexpr std::string_view kDeferring =
    "call_deferred set_deferred call_deferred_thread_group set_deferred_thread_group create_tween "
    "create_timer change_scene_to_file change_scene_to_node change_scene_to_packed "
    "reload_current_scene";

/// These change a Node in a way that none of its fields shows.
constexpr std::string_view kHiddenInNodes =
    "set_name set_process set_physics_process set_process_input set_process_shortcut_input "
    "set_process_unhandled_input set_process_unhandled_key_input set_multiplayer_authority "
    "set_block_signals move_child move_to_front";

/// Reading one of these moves its position.
constexpr std::string_view kStreams = "DirAccess FileAccess PacketPeer StreamPeer XMLParser";

bool drops_result(const Node& call) { return call.parent->kind == Kind::kBlock; }

/// The guard decides. This only spares the calls that are common and cannot be meant.
bool may_hide_state(const Type& receiver, const Node& call) {
  const std::string_view method = call[0].name;
  if (receiver.known() && (receiver.is_class || !receiver.is_object())) {
    return false;
  }
  // No case holds a singleton, and Godot fails on a cast to one.
  if (const EngineClass* owner = engine_class(receiver.name);
      owner != nullptr && owner->is_singleton) {
    return false;
  }
  const bool is_stream = std::ranges::any_of(
      split(kStreams, ' '), [&](std::string_view each) { return inherits(receiver.name, each); });
  if (!drops_result(call) && !is_stream && leaves_object_alone(method)) {
    return false;
  }
  if (among(method, kHiddenInNodes)) {
    return true;
  }
  const bool is_of_cells = method.find("cell") != std::string_view::npos ||
                           among(method, "clear clear_layer set_pattern");
  if (inherits(receiver.name, "Node") && !is_of_cells) {
    return false;
  }
  if (receiver.known() && !among(receiver.name, "Node Node2D Node3D")) {
    return receiver.name != "RandomNumberGenerator" && engine_member("Object", method) == nullptr &&
           (receiver.script == nullptr || !among(receiver.name, "Object RefCounted Resource"));
  }
  for (const std::string_view owner :
       split("Array Dictionary Signal Callable Node String Vector2 Vector3", ' ')) {
    if (method != "clear" && engine_member(owner, method) != nullptr) {
      return false;
    }
  }
  // Godot may know this receiver's script, and then types an Array that is written as an argument.
  return !decides_inferred_type(call) &&
         std::ranges::none_of(call.arguments(), [](const Node* argument) {
           return argument->kind == Kind::kArray || argument->kind == Kind::kDictionary;
         });
}

/// Hands the receiver of `name` to a function of the guard, which gives it back.
void pass_receiver(const Node& name, std::string_view function, const std::string& more,
                   std::string_view type, Edits& edits) {
  const std::string open = (type.empty() ? "" : "(") + preloaded(function) + '(';
  const std::string close = more + (type.empty() ? ")" : fmt::format(") as {})", type));
  if (name.kind == Kind::kAttribute) {
    edits.wrap(name[0], open, close);
  } else {
    edits.wrap(name, open + "self" + close + ".");
  }
}

/// Whether a name is a method or property by which the code changes one of the engine's singletons.
bool changes_singleton(const Resolver& resolver, const Node& name) {
  if (name.kind != Kind::kAttribute || name[0].kind != Kind::kName ||
      resolver.meaning(name[0]).sort != Meaning::Sort::kType ||
      resolver.meaning(name[0]).declaration != nullptr) {
    return false;
  }
  const EngineClass* owner = engine_class(name[0].name);
  return owner != nullptr && owner->is_singleton &&
         (name.is_target() || (name.call() != nullptr && drops_result(*name.call()) &&
                               !leaves_object_alone(name.name)));
}

}  // namespace

bool acts_later(std::string_view method) { return among(method, kDeferring); }

bool changes_container(std::string_view method) {
  return std::ranges::any_of(split("Array Dictionary PackedByteArray", ' '), [&](auto owner) {
    const EngineMember* member = engine_member(owner, method);
    return member != nullptr && member->changes_value;
  });
}

bool leaves_object_alone(std::string_view method) {
  std::string_view rest = method;
  return among(take_until(rest, '_'),
               "get is has are can find search sample to tr create duplicate instantiate new "
               "emit connect disconnect bind unbind");
}

void guard_unseen_effect(const Resolver& resolver, const Node& name, bool is_routed,
                         const std::function<std::string()>& place, Edits& edits) {
  if (name.call() == nullptr && !name.is_target()) {
    return;
  }
  const Node& call = *name.parent;
  const bool has_receiver = name.kind == Kind::kAttribute;
  const Meaning& meaning = resolver.meaning(name);
  const Type& receiver = meaning.receiver;
  if (meaning.declaration != nullptr || receiver.name == kGlobalScope ||
      (has_receiver ? name[0].is(Kind::kName, "super") : name.name == "super")) {
    return;
  }
  const bool is_engines = meaning.sort == Meaning::Sort::kEngineFunction ||
                          meaning.sort == Meaning::Sort::kEngineProperty;
  const auto name_and_place = [&] { return fmt::format(R"(, &"{}", {})", name.name, place()); };
  // The driver keeps the tree paused, so it could not see that the game pauses it.
  if (name.is_target() ? name.name == "paused" && receiver.name == "SceneTree"
                       : acts_later(name.name)) {
    // The null ends the call, and keeps the static type of what it stands for.
    const Node& needed = has_receiver ? name[0] : call.arguments().empty() ? call : call[1];
    edits.wrap(needed, "((",
               fmt::format(R"() if {}(&"{}", {}) else null))", preloaded("may_defer"), name.name,
                           place()));
  } else if (is_routed ||
             (!has_receiver && (!is_engines || resolver.game().function_of(name).is_static()))) {
    return;
  } else if (changes_singleton(resolver, name) && name.is_target()) {
    pass_receiver(name, "engine_property", name_and_place(), {}, edits);
  } else if (changes_singleton(resolver, name)) {
    edits.wrap(name, preloaded("engine_method("));
    edits.replace(name[0].end, name.end, name_and_place() + ").call");
  } else if (name.is_target()) {
    if (name.name == "name" && (!receiver.known() || inherits(receiver.name, "Node"))) {
      pass_receiver(name, "changed", name_and_place(), {}, edits);
    }
  } else if (among(name.name, "connect disconnect")) {
    const std::string_view type = receiver.is_object() ? "Object" : "Signal";
    pass_receiver(name, "connecting", {}, decides_inferred_type(call) ? type : "", edits);
  } else if (may_hide_state(receiver, call)) {
    pass_receiver(name, "changed", name_and_place(), drops_result(call) ? "" : receiver.name,
                  edits);
  }
}

}  // namespace gdparity::gdscript
