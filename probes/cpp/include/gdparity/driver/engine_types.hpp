#pragma once

#include <variant>

#include "gdparity/driver/convert.hpp"
#include "gdparity/godot.hpp"

// How the library's types travel. A gd::Dictionary is a map like any other.
namespace gdparity {
namespace detail {

/// GDScript's name for each of the library's types.
// clang-format off
template <class T> inline constexpr const char* kEngineName = nullptr;
template <> inline constexpr const char* kEngineName<gd::Vector2> = "Vector2";
template <> inline constexpr const char* kEngineName<gd::Vector2i> = "Vector2i";
template <> inline constexpr const char* kEngineName<gd::Vector3> = "Vector3";
template <> inline constexpr const char* kEngineName<gd::Vector3i> = "Vector3i";
template <> inline constexpr const char* kEngineName<gd::Rect2> = "Rect2";
template <> inline constexpr const char* kEngineName<gd::Rect2i> = "Rect2i";
template <> inline constexpr const char* kEngineName<gd::Transform2D> = "Transform2D";
template <> inline constexpr const char* kEngineName<gd::Vector4> = "Vector4";
template <> inline constexpr const char* kEngineName<gd::Vector4i> = "Vector4i";
template <> inline constexpr const char* kEngineName<gd::Plane> = "Plane";
template <> inline constexpr const char* kEngineName<gd::Quaternion> = "Quaternion";
template <> inline constexpr const char* kEngineName<gd::AABB> = "AABB";
template <> inline constexpr const char* kEngineName<gd::Basis> = "Basis";
template <> inline constexpr const char* kEngineName<gd::Transform3D> = "Transform3D";
template <> inline constexpr const char* kEngineName<gd::Color> = "Color";
template <> inline constexpr const char* kEngineName<gd::PackedByteArray> = "PackedByteArray";
template <> inline constexpr const char* kEngineName<gd::PackedInt32Array> = "PackedInt32Array";
template <> inline constexpr const char* kEngineName<gd::PackedInt64Array> = "PackedInt64Array";
template <> inline constexpr const char* kEngineName<gd::PackedFloat32Array> = "PackedFloat32Array";
template <> inline constexpr const char* kEngineName<gd::PackedFloat64Array> = "PackedFloat64Array";
template <> inline constexpr const char* kEngineName<gd::PackedStringArray> = "PackedStringArray";
template <> inline constexpr const char* kEngineName<gd::PackedVector2Array> = "PackedVector2Array";
template <> inline constexpr const char* kEngineName<gd::PackedVector3Array> = "PackedVector3Array";
template <> inline constexpr const char* kEngineName<gd::PackedVector4Array> = "PackedVector4Array";
template <> inline constexpr const char* kEngineName<gd::PackedColorArray> = "PackedColorArray";
// clang-format on

/// A value of a fixed number of floats or ints.
template <class T>
concept Geometric = requires(T value) {
  value.components();
  requires kEngineName<T>
  != nullptr;
};

}  // namespace detail

/// `v.x` is GDScript's float or int.
template <class Stored>
struct Convert<gd::Component<Stored>> {
  using Wide = gd::detail::Wide<Stored>;

  static gd::Component<Stored> from(const Value& value) {
    return gd::Component<Stored>(from_value<Wide>(value));
  }
  static Value to(gd::Component<Stored> native) { return static_cast<Wide>(native); }
};

template <detail::Geometric T>
struct Convert<T> {
  using Parts = decltype(T().components());

  static T from(const Value& value) {
    const Array& given = value.as_engine(detail::kEngineName<T>);
    Parts parts;
    for (std::size_t index = 0; index < parts.size(); ++index) {
      parts[index] = from_value<typename Parts::value_type>(given[index]);
    }
    return gd::from_components<T>(parts);
  }
  static Value to(const T& native) {
    static const EngineType* const type = find_engine_type(detail::kEngineName<T>);
    const Parts parts = native.components();
    return EngineValue{type, Array(parts.begin(), parts.end())};
  }
};

template <class Element, class Input>
struct Convert<gd::PackedArray<Element, Input>> {
  using Packed = gd::PackedArray<Element, Input>;
  using Plain = Convert<std::vector<Element>>;

  static Packed from(const Value& value) { return Packed(Plain::from(value)); }
  static Value to(const Packed& native) {
    Value plain = Plain::to(native);
    return Value::engine(detail::kEngineName<Packed>, std::move(plain.as_array()));
  }
};

template <>
struct Convert<std::monostate> {
  static std::monostate from(const Value& /*value*/) { return {}; }
  static Value to(std::monostate /*native*/) { return {}; }
};

/// A std::variant travels as what it holds. An argument becomes the first alternative of its type.
template <class... Held>
struct Convert<std::variant<Held...>> {
  static std::variant<Held...> from(const Value& value) {
    std::variant<Held...> native;
    const auto take = [&]<class T>(const T& blank) {
      const bool fits = to_value(blank).type_name() == value.type_name();
      if (fits) {
        native.template emplace<T>(from_value<T>(value));
      }
      return fits;
    };
    if (!(take(Held{}) || ...)) {
      throw Error("the std::variant has no alternative for " + std::string(value.type_name()));
    }
    return native;
  }
  static Value to(const std::variant<Held...>& native) {
    return std::visit([](const auto& held) { return to_value(held); }, native);
  }
};

}  // namespace gdparity
