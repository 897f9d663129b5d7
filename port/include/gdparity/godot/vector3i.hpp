#pragma once

#include <cstdint>

#include <gdparity/godot/integer_vector.hpp>
#include <gdparity/godot/vector3.hpp>

namespace gd {

/// Three int32s. Takes any number, and gives `int64_t`s back. More methods: integer_vector.hpp.
struct Vector3i : detail::IntegerVector<Vector3i, Vector3, 3> {
  static const Vector3i ZERO, ONE, MIN, MAX, LEFT, RIGHT, UP, DOWN, FORWARD, BACK;

  constexpr Vector3i() = default;
  constexpr Vector3i(Given first, Given second, Given third)
      : IntegerVector(first, second, third) {}
  constexpr explicit Vector3i(const Vector3& v) : Vector3i(whole(v.x), whole(v.y), whole(v.z)) {}
};

inline constexpr Vector3i Vector3i::ZERO{0, 0, 0};
inline constexpr Vector3i Vector3i::ONE{1, 1, 1};
inline constexpr Vector3i Vector3i::MIN{INT32_MIN, INT32_MIN, INT32_MIN};
inline constexpr Vector3i Vector3i::MAX{INT32_MAX, INT32_MAX, INT32_MAX};
inline constexpr Vector3i Vector3i::LEFT{Vector3::LEFT};
inline constexpr Vector3i Vector3i::RIGHT{Vector3::RIGHT};
inline constexpr Vector3i Vector3i::UP{Vector3::UP};
inline constexpr Vector3i Vector3i::DOWN{Vector3::DOWN};
inline constexpr Vector3i Vector3i::FORWARD{Vector3::FORWARD};
inline constexpr Vector3i Vector3i::BACK{Vector3::BACK};

}  // namespace gd
