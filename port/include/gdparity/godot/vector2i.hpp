#pragma once

#include <cstdint>

#include <gdparity/godot/integer_vector.hpp>
#include <gdparity/godot/vector2.hpp>

namespace gd {

/// Two int32s. Takes any number, and gives `int64_t`s back. More methods: integer_vector.hpp.
struct Vector2i : detail::IntegerVector<Vector2i, Vector2, 2> {
  static const Vector2i ZERO, ONE, MIN, MAX, LEFT, RIGHT, UP, DOWN;

  constexpr Vector2i() = default;
  constexpr Vector2i(Given first, Given second) : IntegerVector(first, second) {}
  constexpr explicit Vector2i(const Vector2& v) : Vector2i(whole(v.x), whole(v.y)) {}

  constexpr double aspect() const { return Vector2(*this).aspect(); }
};

inline constexpr Vector2i Vector2i::ZERO{0, 0};
inline constexpr Vector2i Vector2i::ONE{1, 1};
inline constexpr Vector2i Vector2i::MIN{INT32_MIN, INT32_MIN};
inline constexpr Vector2i Vector2i::MAX{INT32_MAX, INT32_MAX};
inline constexpr Vector2i Vector2i::LEFT{-1, 0};
inline constexpr Vector2i Vector2i::RIGHT{1, 0};
inline constexpr Vector2i Vector2i::UP{0, -1};
inline constexpr Vector2i Vector2i::DOWN{0, 1};

}  // namespace gd
