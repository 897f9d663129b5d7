#pragma once

#include <optional>

#include <gdscript/game.hpp>

namespace gdparity::gdscript {

struct EngineMember {
  enum class Sort : std::uint8_t { kProperty, kFunction, kSignal, kConstant };

  Sort sort = Sort::kProperty;
  std::string_view owner;
  std::string_view type;  ///< As "int", "Array[Node]", "Node.ProcessMode", "Variant" or "void".
  std::vector<std::string_view> parameters;
  bool changes_value = false;  ///< As `append` does.
  std::optional<std::int64_t> number;
};

/// Value types and the classes that rules use have all their members. The others have those that
/// give an object.
struct EngineClass {
  std::string_view name;
  const EngineClass* base = nullptr;
  bool is_singleton = false;
  std::unordered_map<std::string_view, EngineMember> members;
  std::unordered_map<std::string_view, Enum> enums;
};

/// The class that holds the global functions, constants and enums.
inline constexpr std::string_view kGlobalScope = "@";

/// What Godot 4.6 has, or null. Members and enums may be inherited.
const EngineClass* engine_class(std::string_view name);
const EngineMember* engine_member(std::string_view owner, std::string_view name);
const Enum* engine_enum(std::string_view owner, std::string_view name);

/// Whether `name` is `base` or descends from it.
bool inherits(std::string_view name, std::string_view base);

/// Whether a function of this name draws from a generator, and whether it is an Array's method.
bool is_draw(std::string_view name);
bool is_draw_of_array(std::string_view name);

}  // namespace gdparity::gdscript
