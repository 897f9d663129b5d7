// Geometry2D's polygons and point sets. Each takes any random-access range of Vector2.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <vector>

#include <gdparity/godot/geometry/lines2d.hpp>
#include <gdparity/godot/rect.hpp>
#include <gdparity/godot/sort.hpp>

namespace gd {
namespace detail {

/// Twice the triangle's area: positive if the path from `a` over `b` turns left to `c`, with y up.
constexpr double turn_of(const Vector2& a, const Vector2& b, const Vector2& c) {
  return (b - a).cross(c - a);
}

/// The element at `index`, counted round and round a ring, from one lap back.
template <class Ring>
const auto& around(const Ring& ring, std::ptrdiff_t index) {
  return ring[(index + std::ssize(ring)) % std::ssize(ring)];
}

/// Whether the corner at `ring[tip]` can be cut off. If `relaxed`, it may be flat, and may have
/// other corners on its edges.
template <class Points, class Ring>
bool can_cut(const Points& points, const Ring& ring, std::ptrdiff_t tip, bool relaxed) {
  const Vector2 a = points[around(ring, tip - 1)];
  const Vector2 b = points[ring[tip]];
  const Vector2 c = points[around(ring, tip + 1)];
  if (turn_of(a, b, c) < (relaxed ? -kEpsilon<float> : kEpsilon<float>)) {
    return false;
  }
  const auto within_edge = [relaxed](double turn) { return relaxed ? turn > 0 : turn >= 0; };
  for (std::ptrdiff_t other = 2; other < std::ssize(ring) - 1; ++other) {
    const Vector2 point = points[around(ring, tip + other)];
    if (within_edge(turn_of(a, b, point)) && within_edge(turn_of(b, c, point)) &&
        within_edge(turn_of(c, a, point))) {
      return false;
    }
  }
  return true;
}

/// A triangle of a Delaunay triangulation, with the circle through its corners.
struct Circumscribed {
  template <class Points>
  Circumscribed(const Points& points, int a, int b, int c) : corners{a, b, c} {
    const Vector2 first = points[b] - points[a];
    const Vector2 second = points[c] - points[a];
    const Vector2 radius =
        (second * first.length_squared() - first * second.length_squared()).orthogonal() /
        (first.cross(second) * 2);
    center = radius + points[a];
    radius_squared = radius.length_squared();
  }

  std::array<int, 3> corners;
  Vector2 center;
  double radius_squared;
};

/// Adds a point in Bowyer and Watson's way: joins it to the rim of the triangles that it disturbs.
template <class Triangles, class Points>
void add_to_triangulation(Triangles& triangles, const Points& points, int added) {
  std::vector<Vector2i> rim;
  for (auto index = std::ssize(triangles) - 1; index >= 0; --index) {
    const Circumscribed& triangle = triangles[index];
    if (!(points[added].distance_squared_to(triangle.center) < triangle.radius_squared)) {
      continue;
    }
    for (int side = 0; side < 3; ++side) {
      const int from = triangle.corners[side];
      const int to = triangle.corners[(side + 1) % 3];
      const Vector2i edge(lesser(from, to), greater(from, to));
      if (std::erase(rim, edge) == 0) {
        rim.push_back(edge);
      }
    }
    triangles.erase(triangles.begin() + index);
  }
  for (const Vector2i& edge : rim) {
    triangles.emplace_back(points, edge.x.stored(), edge.y.stored(), added);
  }
}

}  // namespace detail

namespace Geometry2D {

/// With y up, so on screen the answer is the other way round.
template <class Points = PackedVector2Array>
bool is_polygon_clockwise(const Points& polygon) {
  float sum = 0;
  for (std::ptrdiff_t index = 0; index < std::ssize(polygon); ++index) {
    const Vector2 next = detail::around(polygon, index + 1);
    sum += detail::times((next - polygon[index]).x.stored(), (next + polygon[index]).y.stored());
  }
  return std::ssize(polygon) >= 3 && sum > 0;
}

/// The edges are inside.
template <class Points = PackedVector2Array>
bool is_point_in_polygon(const Vector2& point, const Points& polygon) {
  if (std::ssize(polygon) < 3) {
    return false;
  }
  Vector2 low(1e20, 1e20);
  Vector2 high = -low;
  for (const Vector2& corner : polygon) {
    low = low.min(corner);
    high = high.max(corner);
  }
  const Vector2 outside = high + (high - low) * Vector2(1.221313, 1.512312);
  bool inside = false;
  for (std::ptrdiff_t index = 0; index < std::ssize(polygon); ++index) {
    const std::optional<Vector2> crossing = segment_intersects_segment(
        polygon[index], polygon[index + 1 < std::ssize(polygon) ? index + 1 : 0], point, outside);
    if (crossing && crossing->is_equal_approx(point)) {
      return true;
    }
    inside = inside != crossing.has_value();
  }
  return inside;
}

/// Counterclockwise with y up. The last point repeats the first.
template <class Points = PackedVector2Array>
PackedVector2Array convex_hull(const Points& points) {
  std::vector<Vector2> sorted(std::begin(points), std::end(points));
  gd::sort(sorted);
  PackedVector2Array hull;
  const auto extend = [&hull](const Vector2& point, std::int64_t kept) {
    while (hull.size() > kept && detail::turn_of(hull[-2], hull[-1], point) <= 0) {
      hull.pop_back();
    }
    hull.push_back(point);
  };
  for (const Vector2& point : sorted) {
    extend(point, 1);
  }
  const std::int64_t lower = hull.size();
  for (auto index = std::ssize(sorted) - 2; index >= 0; --index) {
    extend(sorted[index], lower);
  }
  return hull;
}

/// Three indices for each triangle; none for a polygon that cannot be cut up.
template <class Points = PackedVector2Array>
PackedInt32Array triangulate_polygon(const Points& polygon) {
  float area = 0;
  std::vector<int> ring;
  for (int index = 0; index < std::ssize(polygon); ++index) {
    area += static_cast<float>(detail::around(polygon, index - 1).cross(polygon[index]));
    ring.push_back(index);
  }
  if (!(area * 0.5F > 0)) {
    std::reverse(ring.begin(), ring.end());
  }
  PackedInt32Array triangles;
  bool relaxed = false;
  auto tries = 2 * std::ssize(ring);
  for (auto tip = std::ssize(ring) - 1; std::ssize(ring) > 2;) {
    if (tries-- <= 0) {
      if (relaxed) {
        return {};
      }
      relaxed = true;
      tries = 2 * std::ssize(ring);
    }
    tip = (tip % std::ssize(ring) + 1) % std::ssize(ring);
    if (detail::can_cut(polygon, ring, tip, relaxed)) {
      triangles.append_array(
          {detail::around(ring, tip - 1), ring[tip], detail::around(ring, tip + 1)});
      ring.erase(ring.begin() + tip);
      tries = 2 * std::ssize(ring);
    }
  }
  return triangles;
}

/// Three indices for each triangle.
template <class Points = PackedVector2Array>
PackedInt32Array triangulate_delaunay(const Points& points) {
  const auto count = static_cast<int>(std::ssize(points));
  if (count < 3) {
    return {};
  }
  Rect2 bounds(points[0], Vector2());
  for (int index = 1; index < count; ++index) {
    bounds = bounds.expand(points[index]);
  }
  const double size = maxf(bounds.size.x, bounds.size.y);
  const Vector2 center = bounds.get_center();
  // Three more points make a first triangle around all the others.
  std::vector<Vector2> all(std::begin(points), std::end(points));
  all.insert(all.end(), {center - Vector2(size * 16, size), center - Vector2(0, -size * 16),
                         center + Vector2(size * 16, -size)});
  std::vector<detail::Circumscribed> triangles{{all, count, count + 1, count + 2}};
  for (int index = 0; index < count; ++index) {
    detail::add_to_triangulation(triangles, all, index);
  }
  PackedInt32Array indices;
  for (const detail::Circumscribed& triangle : triangles) {
    if (gd::max(triangle.corners) < count) {
      indices.append_array(triangle.corners);
    }
  }
  return indices;
}

}  // namespace Geometry2D
}  // namespace gd
