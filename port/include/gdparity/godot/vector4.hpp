#pragma once

#include <cstdint>

#include <gdparity/godot/float_vector.hpp>

namespace gd {

/// Four float32s. Takes any number, and gives `double`s back. More methods: float_vector.hpp.
struct Vector4 : detail::FloatVector<Vector4, 4> {
  static const Vector4 ZERO, ONE, INF;

  constexpr Vector4() = default;
  constexpr Vector4(Given first, Given second, Given third, Given fourth)
      : FloatVector(first, second, third, fourth) {}
  /// From a Vector4i.
  constexpr Vector4(const detail::Coordinates<std::int32_t, 4>& v) : Vector4(v.x, v.y, v.z, v.w) {}

  constexpr Vector4 inverse() const { return filled(1) / *this; }

  /// A vector whose squared length underflows becomes zero.
  Vector4 normalized() const { return unit({}); }
};

inline constexpr Vector4 Vector4::ZERO{0, 0, 0, 0};
inline constexpr Vector4 Vector4::ONE{1, 1, 1, 1};
inline constexpr Vector4 Vector4::INF{gd::INF, gd::INF, gd::INF, gd::INF};

}  // namespace gd
