#include "gdparity/protocol/engine_type.hpp"

#include <algorithm>

namespace gdparity {
namespace {

constexpr EngineType kTypes[] = {
    {"Vector2", 5, Part::kFloat32, 2},
    {"Vector2i", 6, Part::kInt32, 2},
    {"Rect2", 7, Part::kFloat32, 4},
    {"Rect2i", 8, Part::kInt32, 4},
    {"Vector3", 9, Part::kFloat32, 3},
    {"Vector3i", 10, Part::kInt32, 3},
    {"Transform2D", 11, Part::kFloat32, 6},
    {"Vector4", 12, Part::kFloat32, 4},
    {"Vector4i", 13, Part::kInt32, 4},
    {"Plane", 14, Part::kFloat32, 4},
    {"Quaternion", 15, Part::kFloat32, 4},
    {"AABB", 16, Part::kFloat32, 6},
    {"Basis", 17, Part::kFloat32, 9},
    {"Transform3D", 18, Part::kFloat32, 12},
    {"Projection", 19, Part::kFloat32, 16},
    {"Color", 20, Part::kFloat32, 4},
    {"StringName", 21, Part::kText, 1},
    {"NodePath", 22, Part::kText, 1},
    {"PackedByteArray", 29, Part::kByte, 0},
    {"PackedInt32Array", 30, Part::kInt32, 0},
    {"PackedInt64Array", 31, Part::kInt64, 0},
    {"PackedFloat32Array", 32, Part::kFloat32, 0},
    {"PackedFloat64Array", 33, Part::kFloat64, 0},
    {"PackedStringArray", 34, Part::kText, 0},
    {"PackedVector2Array", 35, Part::kNested, 0, "Vector2"},
    {"PackedVector3Array", 36, Part::kNested, 0, "Vector3"},
    {"PackedColorArray", 37, Part::kNested, 0, "Color"},
    {"PackedVector4Array", 38, Part::kNested, 0, "Vector4"},
};

}  // namespace

std::span<const EngineType> engine_types() { return kTypes; }

const EngineType* find_engine_type(std::string_view name) {
  const auto* found = std::ranges::find(kTypes, name, &EngineType::name);
  return found == std::end(kTypes) ? nullptr : found;
}

}  // namespace gdparity
