#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace gdparity {

/// What the parts of an engine type are.
enum class Part : std::uint8_t { kByte, kInt32, kInt64, kFloat32, kFloat64, kText, kNested };

/// One of Godot's value types beyond null, bool, int, float, String, Array and Dictionary.
struct EngineType {
  std::string_view name;
  /// Its number in Godot's `Variant.Type`.
  std::uint8_t variant_id;
  Part part;
  /// How many parts it has; 0 for a packed array, which has any number.
  std::uint8_t size;
  /// The type of each element where `part` is `kNested`.
  std::string_view element = {};

  bool is_packed() const { return size == 0; }
};

std::span<const EngineType> engine_types();

/// The type with this GDScript name, or null.
const EngineType* find_engine_type(std::string_view name);

}  // namespace gdparity
