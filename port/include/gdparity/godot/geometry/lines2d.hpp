// Geometry2D's points, lines and circles. An empty std::optional is GDScript's null.
#pragma once

#include <optional>
#include <vector>

#include <gdparity/godot/geometry/segment.hpp>
#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/vector2i.hpp>

namespace gd::Geometry2D {

inline bool is_point_in_circle(const Vector2& point, const Vector2& center, AsFloat32 radius) {
  return point.distance_squared_to(center) <= detail::times(radius, radius);
}

inline bool point_is_inside_triangle(const Vector2& point, const Vector2& a, const Vector2& b,
                                     const Vector2& c) {
  const auto side = [&point](const Vector2& from, const Vector2& to) {
    return (from - point).cross(to - point) > 0;
  };
  return side(a, b) == side(b, c) && side(a, b) == side(c, a);
}

/// How far along the segment it first meets the circle, from 0 to 1; or -1.
inline double segment_intersects_circle(const Vector2& from, const Vector2& to,
                                        const Vector2& center, AsFloat32 radius) {
  using detail::dot_product, detail::times;
  const float a = dot_product(to - from, to - from);
  const float b = times(2, dot_product(from - center, to - from));
  const float c = dot_product(from - center, from - center) - times(radius, radius);
  const float root = math::sqrt(times(b, b) - times(4 * a, c));
  for (const float share : {(-b - root) / (2 * a), (-b + root) / (2 * a)}) {
    if (share >= 0 && share <= 1) {
      return share;
    }
  }
  return -1;
}

/// Parallel segments never meet, even where they overlap.
inline std::optional<Vector2> segment_intersects_segment(const Vector2& from_a, const Vector2& to_a,
                                                         const Vector2& from_b,
                                                         const Vector2& to_b) {
  constexpr float kTolerance = detail::kEpsilon<float>;
  const Vector2 along = to_a - from_a;
  // In these coordinates the first segment runs from (0, 0) to (1, 0).
  const Vector2 unit = along / along.length_squared();
  const auto start_y = static_cast<float>(unit.cross(from_b - from_a));
  const auto end_y = static_cast<float>(unit.cross(to_b - from_a));
  if (along.length_squared() <= 0 || (start_y < -kTolerance && end_y < -kTolerance) ||
      (start_y > kTolerance && end_y > kTolerance) || detail::nearly_equal(start_y, end_y)) {
    return std::nullopt;
  }
  const float start_x = detail::dot_product(unit, from_b - from_a);
  const float end_x = detail::dot_product(unit, to_b - from_a);
  const float share = end_x + (start_x - end_x) * end_y / (end_y - start_y);
  return share < 0 || share > 1 ? std::nullopt : std::optional(from_a + along * share);
}

inline std::optional<Vector2> line_intersects_line(const Vector2& from_a, const Vector2& dir_a,
                                                   const Vector2& from_b, const Vector2& dir_b) {
  const auto area = static_cast<float>(dir_a.cross(dir_b));
  if (detail::nearly_zero(area)) {
    return std::nullopt;
  }
  return from_a + dir_a * (static_cast<float>(dir_b.cross(from_a - from_b)) / area);
}

inline Vector2 get_closest_point_to_segment(const Vector2& point, const Vector2& s1,
                                            const Vector2& s2) {
  return detail::nearest_on_line(point, s1, s2, true);
}

inline Vector2 get_closest_point_to_segment_uncapped(const Vector2& point, const Vector2& s1,
                                                     const Vector2& s2) {
  return detail::nearest_on_line(point, s1, s2, false);
}

/// One point of the segment from `p1` to `q1`, and one of the other.
template <class Points = PackedVector2Array>
Points get_closest_points_between_segments(const Vector2& p1, const Vector2& q1, const Vector2& p2,
                                           const Vector2& q2) {
  using detail::dot_product, detail::times;
  constexpr float kTolerance = detail::kEpsilon<float>;
  const Vector2 first = q1 - p1;
  const Vector2 second = q2 - p2;
  const float first_square = dot_product(first, first);
  const float second_square = dot_product(second, second);
  const float first_gap = dot_product(first, p1 - p2);
  const float second_gap = dot_product(second, p1 - p2);
  const auto capped = [](float share) { return detail::clamped(share, 0.0F, 1.0F); };
  const auto at = [&](float s, float t) { return Points{p1 + first * s, p2 + second * t}; };
  if (first_square <= kTolerance) {
    return second_square <= kTolerance ? Points{p1, p2} : at(0, capped(second_gap / second_square));
  }
  const float shared = dot_product(first, second);
  const float determinant = times(first_square, second_square) - times(shared, shared);
  const float s =
      determinant == 0
          ? 0
          : capped((times(shared, second_gap) - times(first_gap, second_square)) / determinant);
  const float t = (times(shared, s) + second_gap) / second_square;
  if (second_square <= kTolerance || t < 0) {
    return at(capped(-first_gap / first_square), 0);
  }
  return t > 1 ? at(capped((shared - first_gap) / first_square), 1) : at(s, t);
}

/// The cells of a line, with both ends.
template <class Cells = std::vector<Vector2i>>
Cells bresenham_line(const Vector2i& from, const Vector2i& to) {
  const Vector2i size = (to - from).abs();
  const Vector2i step = (to - from).sign();
  const int major = size.x > size.y ? 0 : 1;
  const int minor = 1 - major;
  Cells cells{from};
  std::int64_t slack = size[major];
  for (Vector2i cell = from; cell[major] != to[major]; cells.push_back(cell)) {
    cell[major] += step[major];
    slack -= 2 * size[minor];
    if (slack < 0) {
      cell[minor] += step[minor];
      slack += 2 * size[major];
    }
  }
  return cells;
}

}  // namespace gd::Geometry2D
