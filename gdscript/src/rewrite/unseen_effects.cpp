#include "rewrite/unseen_effects.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "index/words.hpp"

namespace gdparity::gdscript {
namespace {

constexpr std::string_view kDeferring =
    "call_deferred set_deferred call_deferred_thread_group set_deferred_thread_group create_tween "
    "create_timer change_scene_to_file change_scene_to_node change_scene_to_packed "
    "reload_current_scene";

/// The guard decides. This only spares the calls that are common and cannot be meant.
bool may_hide_state(const Type& receiver, const Node& call) {
  const std::string_view method = call[0].name;
  if (receiver.known() && (receiver.is_class || !receiver.is_object())) {
    return false;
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
  for (const std::string_view owner : {"Array", "Dictionary", "Signal", "Callable", "Node"}) {
    if (method != "clear" && engine_member(owner, method) != nullptr) {
      return false;
    }
  }
  // Godot may know this receiver's script, and then types an Array that is written as an argument.
  return std::ranges::none_of(call.arguments(), [](const Node* argument) {
    return argument->kind == Kind::kArray || argument->kind == Kind::kDictionary;
  });
}

}  // namespace

void guard_unseen_effect(const Resolver& resolver, const Node& callee, bool is_routed,
                         const std::function<std::string()>& place, Edits& edits) {
  const Node& call = *callee.parent;
  // The driver keeps the tree paused, so it could not see that the game pauses it.
  const bool pauses = callee.is(Kind::kAttribute, "paused") && call.kind == Kind::kAssign &&
                      &call[0] == &callee && resolver.type_of(callee[0]).name == "SceneTree";
  if (!pauses && callee.call() == nullptr) {
    return;
  }
  const bool defers = pauses || among(callee.name, kDeferring);
  // A call whose result is dropped is made for its effect.
  if (!defers && (is_routed || call.parent->kind != Kind::kBlock)) {
    return;
  }
  const bool has_receiver = callee.kind == Kind::kAttribute;
  const Meaning& meaning = resolver.meaning(callee);
  if (meaning.declaration != nullptr || meaning.receiver.name == kGlobalScope ||
      (has_receiver ? callee[0].is(Kind::kName, "super") : callee.name == "super")) {
    return;
  }
  if (defers) {
    // The null ends the call, and keeps the static type of what it stands for.
    const Node& needed = has_receiver ? callee[0] : call.arguments().empty() ? call : call[1];
    edits.wrap(needed, "((",
               fmt::format(R"() if preload("{}").may_defer(&"{}", {}) else null))", kGuardScript,
                           callee.name, place()));
  } else if ((has_receiver || (meaning.sort == Meaning::Sort::kEngineFunction &&
                               !resolver.game().function_of(callee).is_static())) &&
             may_hide_state(meaning.receiver, call)) {
    const std::string open = fmt::format("preload(\"{}\").changed(", kGuardScript);
    const std::string close = fmt::format(", &\"{}\", {})", callee.name, place());
    if (has_receiver) {
      edits.wrap(callee[0], open, close);
    } else {
      edits.wrap(callee, open + "self" + close + ".");
    }
  }
}

}  // namespace gdparity::gdscript
