#pragma once

#include <cstdint>

#include <gdparity/godot/integer_vector.hpp>
#include <gdparity/godot/vector4.hpp>

namespace gd {

/// Four int32s. Takes any number, and gives `int64_t`s back. More methods: integer_vector.hpp.
struct Vector4i : detail::IntegerVector<Vector4i, Vector4, 4> {
  static const Vector4i ZERO, ONE, MIN, MAX;

  constexpr Vector4i() = default;
  constexpr Vector4i(Given first, Given second, Given third, Given fourth)
      : IntegerVector(first, second, third, fourth) {}
  constexpr explicit Vector4i(const Vector4& v)
      : Vector4i(whole(v.x), whole(v.y), whole(v.z), whole(v.w)) {}
};

inline constexpr Vector4i Vector4i::ZERO{0, 0, 0, 0};
inline constexpr Vector4i Vector4i::ONE{1, 1, 1, 1};
inline constexpr Vector4i Vector4i::MIN{INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN};
inline constexpr Vector4i Vector4i::MAX{INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX};

}  // namespace gd
