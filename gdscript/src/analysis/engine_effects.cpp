#include <fmt/format.h>

#include "analysis/collector.hpp"
#include "index/words.hpp"

namespace gdparity::gdscript {
namespace {

/// Members of some classes and their descendants. "*" stands for all members.
struct EngineRule {
  std::string_view owners;
  std::string_view names;
  Effect effect;
  std::string_view gives = {};  ///< The facts' names, where they are not the member's.
};

constexpr std::string_view kTurn = "cosf sinf";

constexpr EngineRule kEngineRules[] = {
    {"Node",
     "get_node get_node_or_null has_node find_child find_children find_parent get_child "
     "get_children get_child_count get_parent get_owner owner get_index add_sibling reparent",
     Effect::kNeedsScene},
    {"Node",
     "get_tree get_viewport get_window create_tween get_path get_path_to multiplayer "
     "get_multiplayer is_multiplayer_authority rpc rpc_id get_process_delta_time "
     "get_physics_process_delta_time",
     Effect::kNeedsTree},
    {"CanvasItem",
     "get_viewport_rect get_viewport_transform get_canvas_transform get_world_2d "
     "get_global_mouse_position get_local_mouse_position",
     Effect::kNeedsTree},
    {"Node3D",
     "get_world_3d global_transform global_position global_basis global_rotation "
     "get_global_transform get_global_position to_global to_local look_at",
     Effect::kNeedsTree},
    {"Engine", "get_main_loop get_singleton", Effect::kNeedsTree},
    {"Timer", "start", Effect::kNeedsTree},
    {"SceneTree", "*", Effect::kNeedsTree},
    {"PhysicsBody2D PhysicsBody3D",
     "move_and_slide move_and_collide test_move is_on_floor is_on_wall is_on_ceiling "
     "get_floor_normal get_slide_collision get_slide_collision_count get_gravity "
     "get_colliding_bodies",
     Effect::kNeedsPhysics},
    {"Area2D Area3D",
     "get_overlapping_areas get_overlapping_bodies has_overlapping_areas has_overlapping_bodies "
     "overlaps_area overlaps_body",
     Effect::kNeedsPhysics},
    {"RayCast2D RayCast3D ShapeCast2D ShapeCast3D",
     "is_colliding get_collider get_collision_point get_collision_normal force_raycast_update "
     "force_shapecast_update",
     Effect::kNeedsPhysics},
    {"PhysicsServer2D PhysicsServer3D PhysicsDirectSpaceState2D PhysicsDirectSpaceState3D "
     "PhysicsDirectBodyState2D PhysicsDirectBodyState3D NavigationServer2D NavigationServer3D",
     "*", Effect::kNeedsPhysics},
    {"Time",
     "get_ticks_msec get_ticks_usec get_unix_time_from_system get_date_dict_from_system "
     "get_date_string_from_system get_datetime_dict_from_system get_datetime_string_from_system "
     "get_time_dict_from_system get_time_string_from_system get_time_zone_from_system",
     Effect::kUnrepeatable},
    {"Engine",
     "get_frames_drawn get_frames_per_second get_physics_frames get_process_frames "
     "get_physics_interpolation_fraction",
     Effect::kUnrepeatable},
    {"OS",
     "get_entropy get_environment get_memory_info get_process_id get_processor_count "
     "get_static_memory_usage get_thread_caller_id get_unique_id get_locale get_locale_language",
     Effect::kUnrepeatable},
    {"Input Performance Thread WorkerThreadPool Crypto", "*", Effect::kUnrepeatable},
    {"Object", "get_instance_id", Effect::kUnrepeatable},
    {"FileAccess", "get_modified_time get_access_time", Effect::kUnrepeatable},
    {"ResourceUID", "create_id", Effect::kUnrepeatable},
    {"@ RandomNumberGenerator", "randi randf randfn randi_range randf_range rand_weighted",
     Effect::kDraws},
    {"Array", "pick_random shuffle", Effect::kDraws},
    {"@", "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp log pow",
     Effect::kCLibrary},
    {"@", "db_to_linear", Effect::kCLibrary, "exp"},
    {"@", "linear_to_db", Effect::kCLibrary, "log"},
    {"@", "ease", Effect::kCLibrary, "pow"},
    {"@", "randfn", Effect::kCLibrary, "cos log"},
    {"RandomNumberGenerator", "randfn", Effect::kCLibrary, "cosf log"},
    {"Vector2 Vector3 Transform2D Node2D",
     "angle angle_to angle_to_point signed_angle_to slerp get_rotation interpolate_with "
     "looking_at get_angle_to look_at",
     Effect::kCLibrary, "atan2f"},
    {"Vector2 Vector3 Transform2D Transform3D Basis Quaternion",
     "from_angle from_euler rotated rotated_local slerp interpolate_with", Effect::kCLibrary,
     kTurn},
    {"Transform2D", "looking_at", Effect::kCLibrary, kTurn},
    {"Node2D", "to_global to_local look_at get_angle_to", Effect::kCLibrary, kTurn},
    {"Transform2D Transform3D Basis Quaternion", "get_skew interpolate_with get_angle angle_to",
     Effect::kCLibrary, "acosf"},
    {"Basis Quaternion Transform3D Curve3D",
     "slerp slerpni interpolate_with spherical_cubic_interpolate "
     "spherical_cubic_interpolate_in_time sample_baked_up_vector sample_baked_with_rotation",
     Effect::kCLibrary, "acosf sin sinf"},
    {"Basis Quaternion", "get_euler", Effect::kCLibrary, "asinf atan2f"},
    {"Curve2D", "sample_baked_with_rotation", Effect::kCLibrary, "atan2f cosf sinf"},
    {"Color", "srgb_to_linear linear_to_srgb", Effect::kCLibrary, "powf"},
    {"Color", "from_ok_hsl ok_hsl_h ok_hsl_s ok_hsl_l", Effect::kCLibrary,
     "atan2f cbrtf cosf powf sinf"},
};

/// The rules by each of their names.
const std::vector<const EngineRule*>& rules_named(std::string_view name) {
  static const auto rules = [] {
    std::unordered_map<std::string_view, std::vector<const EngineRule*>> all{{"", {}}};
    for (const EngineRule& rule : kEngineRules) {
      for (const std::string_view each : split(rule.names, ' ')) {
        all[each].push_back(&rule);
      }
    }
    return all;
  }();
  return rules.at(rules.contains(name) ? name : "");
}

bool covers(const EngineRule& rule, std::string_view owner) {
  for (const EngineClass* at = engine_class(owner); at != nullptr; at = at->base) {
    if (among(at->name, rule.owners)) {
      return true;
    }
  }
  // `$Ray.is_colliding()` is on a plain Node, for all that is known.
  return rule.names != "*" && rule.owners != kGlobalScope &&
         (owner.empty() || (owner == "Node" && rule.effect == Effect::kNeedsPhysics));
}

std::string qualified(std::string_view owner, std::string_view name) {
  return owner.empty() || owner == kGlobalScope ? std::string(name)
                                                : fmt::format("{}.{}", owner, name);
}

}  // namespace

Effects effects_of_engine_property(std::string_view owner, std::string_view name) {
  Effects effects;
  for (const std::string_view key : {name, std::string_view("*")}) {
    for (const EngineRule* rule : rules_named(key)) {
      if (!covers(*rule, owner)) {
        continue;
      }
      for (const std::string_view given : split(rule->gives, ' ')) {
        effects.emplace_back(rule->effect, given);
      }
      if (rule->gives.empty()) {
        const bool is_of_node = rule->effect <= Effect::kNeedsPhysics && key != "*";
        const bool is_draw = owner.empty() && among(kGlobalScope, rule->owners);
        effects.emplace_back(rule->effect, qualified(is_of_node ? ""
                                                     : is_draw  ? "RandomNumberGenerator"
                                                                : owner,
                                                     name));
      }
    }
  }
  return effects;
}

Effects effects_of_engine_call(std::string_view owner, std::string_view name) {
  Effects effects = effects_of_engine_property(owner, name);
  if (!owner.empty()) {
    const EngineMember* member = engine_member(owner, name);
    effects.emplace_back(Effect::kEngineCall, qualified(member ? member->owner : owner, name));
  }
  return effects;
}

}  // namespace gdparity::gdscript
