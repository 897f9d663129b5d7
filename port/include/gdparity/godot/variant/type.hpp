// Godot's types by number, and how the plain ones are laid out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include <gdparity/godot/from_components.hpp>
#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/rect.hpp>
#include <gdparity/godot/vector2i.hpp>
#include <gdparity/godot/vector3i.hpp>
#include <gdparity/godot/vector4i.hpp>

namespace gd {

/// `Variant.Type`.
// clang-format off
enum VariantType : std::uint8_t {
  TYPE_NIL, TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_STRING, TYPE_VECTOR2, TYPE_VECTOR2I, TYPE_RECT2,
  TYPE_RECT2I, TYPE_VECTOR3, TYPE_VECTOR3I, TYPE_TRANSFORM2D, TYPE_VECTOR4, TYPE_VECTOR4I,
  TYPE_PLANE, TYPE_QUATERNION, TYPE_AABB, TYPE_BASIS, TYPE_TRANSFORM3D, TYPE_PROJECTION, TYPE_COLOR,
  TYPE_STRING_NAME, TYPE_NODE_PATH, TYPE_RID, TYPE_OBJECT, TYPE_CALLABLE, TYPE_SIGNAL,
  TYPE_DICTIONARY, TYPE_ARRAY, TYPE_PACKED_BYTE_ARRAY, TYPE_PACKED_INT32_ARRAY,
  TYPE_PACKED_INT64_ARRAY, TYPE_PACKED_FLOAT32_ARRAY, TYPE_PACKED_FLOAT64_ARRAY,
  TYPE_PACKED_STRING_ARRAY, TYPE_PACKED_VECTOR2_ARRAY, TYPE_PACKED_VECTOR3_ARRAY,
  TYPE_PACKED_COLOR_ARRAY, TYPE_PACKED_VECTOR4_ARRAY, TYPE_MAX
};
// clang-format on

namespace detail {

/// How many containers may stand around a value in bytes or in text. It is Godot's limit too.
inline constexpr int kMaxNesting = 1024;

/// The same for `str` and `var_to_str`, which leave out what lies deeper.
inline constexpr int kMaxPrintedNesting = 100;

struct Layout {
  std::string_view name;
  /// The numbers in a value, or in an element of a packed array; 0 if it is not made of numbers.
  std::size_t parts = 0;
  bool is_integer = false;
  std::size_t part_size = 4;
  /// Of a packed array.
  VariantType element = TYPE_NIL;
};

inline constexpr Layout kLayouts[] = {{"Nil"},
                                      {"bool"},
                                      {"int"},
                                      {"float"},
                                      {"String"},
                                      {"Vector2", 2},
                                      {"Vector2i", 2, true},
                                      {"Rect2", 4},
                                      {"Rect2i", 4, true},
                                      {"Vector3", 3},
                                      {"Vector3i", 3, true},
                                      {"Transform2D", 6},
                                      {"Vector4", 4},
                                      {"Vector4i", 4, true},
                                      {"Plane", 4},
                                      {"Quaternion", 4},
                                      {"AABB", 6},
                                      {"Basis", 9},
                                      {"Transform3D", 12},
                                      {"Projection", 16},
                                      {"Color", 4},
                                      {"StringName"},
                                      {"NodePath"},
                                      {"RID"},
                                      {"Object"},
                                      {"Callable"},
                                      {"Signal"},
                                      {"Dictionary"},
                                      {"Array"},
                                      {"PackedByteArray", 1, true, 1, TYPE_INT},
                                      {"PackedInt32Array", 1, true, 4, TYPE_INT},
                                      {"PackedInt64Array", 1, true, 8, TYPE_INT},
                                      {"PackedFloat32Array", 1, false, 4, TYPE_FLOAT},
                                      {"PackedFloat64Array", 1, false, 8, TYPE_FLOAT},
                                      {"PackedStringArray", 0, false, 0, TYPE_STRING},
                                      {"PackedVector2Array", 2, false, 4, TYPE_VECTOR2},
                                      {"PackedVector3Array", 3, false, 4, TYPE_VECTOR3},
                                      {"PackedColorArray", 4, false, 4, TYPE_COLOR},
                                      {"PackedVector4Array", 4, false, 4, TYPE_VECTOR4}};

constexpr bool is_packed(VariantType type) { return type > TYPE_ARRAY; }
constexpr bool is_object_like(VariantType type) { return type >= TYPE_RID && type <= TYPE_SIGNAL; }

constexpr bool is_vector(VariantType type) { return kLayouts[type].name.starts_with("Vector"); }

/// The type, counted from `first`, at whose place `T` stands in the list; or TYPE_NIL.
template <class T, class... Listed>
constexpr VariantType listed_type(int first) {
  const bool is_listed = ((std::same_as<T, Listed> || (++first, false)) || ...);
  return is_listed ? static_cast<VariantType>(first) : TYPE_NIL;
}

/// The type of a value with `components()`.
template <class T>
inline constexpr VariantType kShapeType =
    listed_type<T, Vector2, Vector2i, Rect2, Rect2i, Vector3, Vector3i, Transform2D, Vector4,
                Vector4i, Plane, Quaternion, AABB, Basis, Transform3D, void, Color>(TYPE_VECTOR2);

template <class T>
inline constexpr VariantType kPackedType =
    listed_type<T, PackedByteArray, PackedInt32Array, PackedInt64Array, PackedFloat32Array,
                PackedFloat64Array, PackedStringArray, PackedVector2Array, PackedVector3Array,
                PackedColorArray, PackedVector4Array>(TYPE_PACKED_BYTE_ARRAY);

/// A view of a vector or the like, or of a packed array of numbers or vectors: its parts one after
/// another, as `var_to_bytes` has them.
struct Flat {
  const Layout& layout() const { return kLayouts[type]; }
  std::size_t parts() const { return bytes.size() / layout().part_size; }
  std::size_t elements() const { return parts() / layout().parts; }

  template <class Stored>
  Stored stored(std::size_t part) const {
    Stored number;
    std::memcpy(&number, bytes.data() + part * sizeof number, sizeof number);
    return number;
  }

  std::int64_t integer(std::size_t part) const {
    const std::size_t size = layout().part_size;
    return size == 1   ? stored<std::uint8_t>(part)
           : size == 4 ? stored<std::int32_t>(part)
                       : stored<std::int64_t>(part);
  }

  /// Converts an integer.
  double real(std::size_t part) const {
    return layout().is_integer       ? to_float(integer(part))
           : layout().part_size == 4 ? stored<float>(part)
                                     : stored<double>(part);
  }

  /// Gives an element of a packed array to a writer; see `describe`.
  template <class Writer>
  void describe_element(std::size_t index, Writer& writer) const {
    const std::size_t size = layout().parts * layout().part_size;
    if (layout().parts > 1) {
      writer.flat(Flat{layout().element, bytes.substr(index * size, size)});
    } else if (layout().is_integer) {
      writer.integer(integer(index));
    } else {
      writer.real(real(index));
    }
  }

  VariantType type;
  std::string_view bytes;
};

template <class Parts>
Flat flat_of(VariantType type, const Parts& parts) {
  return {type,
          {reinterpret_cast<const char*>(parts.data()),
           static_cast<std::size_t>(parts.size()) * sizeof(*parts.data())}};
}

/// What `Array[int]` or `Dictionary[String, int]` may hold. TYPE_NIL is anything.
struct Typing {
  bool is_typed() const { return key != TYPE_NIL || value != TYPE_NIL; }

  VariantType key = TYPE_NIL;
  VariantType value = TYPE_NIL;
};

}  // namespace detail

constexpr std::string_view type_string(AsInt type) {
  return type >= 0 && type < TYPE_MAX ? detail::kLayouts[type].name : "<invalid type>";
}

}  // namespace gd
