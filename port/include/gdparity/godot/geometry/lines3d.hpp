// Geometry3D's segments and what they hit. An empty std::optional is GDScript's null, and a hit
// that comes as an array is a point and a normal, or empty.
#pragma once

#include <limits>
#include <optional>

#include <gdparity/godot/geometry/segment.hpp>
#include <gdparity/godot/packed_array.hpp>

namespace gd {
namespace detail {

/// Möller and Trumbore's test, for a line that goes `most` steps from `from`.
inline std::optional<Vector3> hit_triangle(const Vector3& from, const Vector3& step, float most,
                                           const Vector3& a, const Vector3& b, const Vector3& c) {
  const Vector3 across = step.cross(c - a);
  const Vector3 lever = (from - a).cross(b - a);
  const float volume = dot_product(b - a, across);
  const float u = times(1 / volume, dot_product(from - a, across));
  const float v = times(1 / volume, dot_product(step, lever));
  const float steps = 1 / volume * dot_product(c - a, lever);
  const bool misses = nearly_zero(volume) || u < 0 || u > 1 || v < 0 || u + v > 1;
  return !misses && steps > kEpsilon<float> && steps <= most ? std::optional(from + step * steps)
                                                             : std::nullopt;
}

/// How far along each of two segments they are closest, by David Eberly's cases.
inline Vector2 closest_shares(const Vector3& first, const Vector3& second, const Vector3& gap) {
  const float first_square = dot_product(first, first);
  const float second_square = dot_product(second, second);
  const float shared = dot_product(first, second);
  const float first_gap = dot_product(first, gap);
  const float second_gap = dot_product(second, gap);
  const auto on_first = [first_square](float reach) {
    const float share = reach >= first_square ? 1 : reach / first_square;
    return reach <= 0 ? 0 : share;
  };
  const Vector2 at_start(on_first(-first_gap), 0);
  const Vector2 at_end(on_first(shared - first_gap), 1);
  const float determinant = times(first_square, second_square) - times(shared, shared);
  if (!(determinant > kEpsilon<float>)) {
    const Vector2 beyond =
        second_gap >= second_square ? at_end : Vector2(0, second_gap / second_square);
    return second_gap <= 0 ? at_start : beyond;
  }
  const auto from_end_of_first = [&](float end, float reach) {
    const Vector2 beyond = reach < second_square ? Vector2(end, reach / second_square) : at_end;
    return reach <= 0 ? at_start : beyond;
  };
  // Each share is the difference of two products, over the determinant.
  const Vector2 plus = Vector2(shared, first_square) * second_gap;
  const Vector2 minus = Vector2(second_square, shared) * first_gap;
  const Vector2 scaled = plus - minus;
  if (plus.x <= minus.x) {
    return from_end_of_first(0, second_gap);
  }
  if (scaled.x >= determinant) {
    return from_end_of_first(1, shared + second_gap);
  }
  if (plus.y <= minus.y) {
    return at_start;
  }
  return scaled.y >= determinant ? at_end : scaled / determinant;
}

}  // namespace detail

namespace Geometry3D {

inline Vector3 get_closest_point_to_segment(const Vector3& point, const Vector3& s1,
                                            const Vector3& s2) {
  return detail::nearest_on_line(point, s1, s2, true);
}

inline Vector3 get_closest_point_to_segment_uncapped(const Vector3& point, const Vector3& s1,
                                                     const Vector3& s2) {
  return detail::nearest_on_line(point, s1, s2, false);
}

/// One point of the segment from `p1` to `p2`, and one of the other.
template <class Points = PackedVector3Array>
Points get_closest_points_between_segments(const Vector3& p1, const Vector3& p2, const Vector3& q1,
                                           const Vector3& q2) {
  const Vector2 share = detail::closest_shares(p2 - p1, q2 - q1, p1 - q1);
  const Vector2 rest = Vector2::ONE - share;
  return {p1 * rest.x + p2 * share.x, q1 * rest.y + q2 * share.y};
}

/// The weights of `a`, `b` and `c`; all zero for a triangle without area.
inline Vector3 get_triangle_barycentric_coords(const Vector3& point, const Vector3& a,
                                               const Vector3& b, const Vector3& c) {
  const auto along_edges = [&](const Vector3& to) {
    return Vector2((to - a).dot(b - a), (to - a).dot(c - a));
  };
  const double area = along_edges(b).cross(along_edges(c));
  if (area == 0) {
    return {};
  }
  const Vector2 seen = along_edges(point);
  const Vector2 weights = Vector2(seen.cross(along_edges(c)), along_edges(b).cross(seen)) / area;
  return {1 - weights.x.stored() - weights.y.stored(), weights.x, weights.y};
}

inline std::optional<Vector3> ray_intersects_triangle(const Vector3& from, const Vector3& dir,
                                                      const Vector3& a, const Vector3& b,
                                                      const Vector3& c) {
  return detail::hit_triangle(from, dir, std::numeric_limits<float>::infinity(), a, b, c);
}

inline std::optional<Vector3> segment_intersects_triangle(const Vector3& from, const Vector3& to,
                                                          const Vector3& a, const Vector3& b,
                                                          const Vector3& c) {
  return detail::hit_triangle(from, to - from, 1, a, b, c);
}

/// A segment that starts inside does not hit.
template <class Hit = PackedVector3Array>
Hit segment_intersects_sphere(const Vector3& from, const Vector3& to, const Vector3& center,
                              AsFloat32 radius) {
  const float length = detail::magnitude(to - from);
  const Vector3 dir = (to - from) / length;
  const float passes = detail::dot_product(dir, center - from);
  const float miss = detail::magnitude(dir * passes - (center - from));
  const float depth = detail::times(radius, radius) - detail::times(miss, miss);
  const float enters = depth >= detail::kEpsilon<float> ? passes - math::sqrt(depth) : passes;
  if (length < detail::kEpsilon<float> || miss >= radius || enters < 0 || enters > length) {
    return {};
  }
  const Vector3 point = from + dir * enters;
  return {point, (point - center).normalized()};
}

/// The cylinder stands on the z axis, around the origin.
template <class Hit = PackedVector3Array>
Hit segment_intersects_cylinder(const Vector3& from, const Vector3& to, AsFloat32 height,
                                AsFloat32 radius) {
  constexpr float kTolerance = detail::kEpsilon<float>;
  // The upright plane through the segment cuts a rectangle out of the cylinder.
  const float length = detail::magnitude(to - from);
  const Vector3 across = ((to - from) / length).cross(Vector3::BACK);
  const Vector3 facing = across.length() < kTolerance ? Vector3::RIGHT : across / across.length();
  const float offset = detail::dot_product(facing, from);
  const float width = detail::times(radius, radius) - detail::times(offset, offset);
  if (length < kTolerance || offset >= radius || width < kTolerance) {
    return {};
  }
  const Vector2 corner(math::sqrt(width), height * 0.5F);
  const Vector3 side = facing.cross(Vector3::BACK).normalized();
  const auto entry = detail::enter_box(Vector2(side.dot(from), from.z), Vector2(side.dot(to), to.z),
                                       -corner, corner);
  if (!entry) {
    return {};
  }
  const Vector3 point = from + (to - from) * entry->share;
  const Vector3 outward = entry->axis == 0 ? Vector3(point.x, point.y, 0) : Vector3(0, 0, point.z);
  return {point, outward.normalized()};
}

}  // namespace Geometry3D
}  // namespace gd
