// Hertel and Mehlhorn's partition: cut a polygon into triangles, then join those that stay convex.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include <gdparity/godot/geometry/polygons.hpp>

namespace gd {
namespace detail {

template <class Polygon>
class ConvexParts {
 public:
  static std::vector<Polygon> of(const Polygon& polygon) {
    for (std::ptrdiff_t index = 0; index < polygon.size(); ++index) {
      if (turn_of(around(polygon, index - 1), polygon[index], around(polygon, index + 1)) < 0) {
        return joined(triangles_of(polygon));
      }
    }
    return {polygon};
  }

 private:
  struct Corner {
    Vector2 point;
    bool is_ear = false;
    double cosine = 0;
  };

  /// An ear holds no point of the whole polygon, not even one that has been cut off.
  static void rate(std::vector<Corner>& ring, std::ptrdiff_t index, const Polygon& polygon) {
    const Vector2 a = around(ring, index - 1).point;
    const Vector2 b = ring[index].point;
    const Vector2 c = around(ring, index + 1).point;
    const auto unit = [](const Vector2& v) { return v.length() == 0 ? Vector2() : v.normalized(); };
    const auto blocks = [&](const Vector2& point) {
      return point != a && point != b && point != c &&
             !(turn_of(a, point, b) > 0 || turn_of(b, point, c) > 0 || turn_of(c, point, a) > 0);
    };
    ring[index].cosine = unit(a - b).dot(unit(c - b));
    ring[index].is_ear =
        turn_of(a, b, c) > 0 && std::none_of(polygon.begin(), polygon.end(), blocks);
  }

  /// Cuts off the sharpest ear, again and again. Gives nothing if the ears run out.
  static std::vector<Polygon> triangles_of(const Polygon& polygon) {
    if (polygon.size() == 3) {
      return {polygon};
    }
    std::vector<Corner> ring;
    for (const Vector2& point : polygon) {
      ring.push_back({point});
    }
    for (std::ptrdiff_t index = 0; index < polygon.size(); ++index) {
      rate(ring, index, polygon);
    }
    std::vector<Polygon> triangles;
    while (ring.size() > 3) {
      std::ptrdiff_t ear = -1;
      for (std::ptrdiff_t index = 0; index < std::ssize(ring); ++index) {
        if (ring[index].is_ear && (ear < 0 || ring[index].cosine > ring[ear].cosine)) {
          ear = index;
        }
      }
      if (ear < 0) {
        return {};
      }
      triangles.push_back(
          {around(ring, ear - 1).point, ring[ear].point, around(ring, ear + 1).point});
      ring.erase(ring.begin() + ear);
      rate(ring, ear % std::ssize(ring), polygon);
      rate(ring, (ear == 0 ? std::ssize(ring) : ear) - 1, polygon);
    }
    triangles.push_back({ring[2].point, ring[0].point, ring[1].point});
    return triangles;
  }

  static std::vector<Polygon> joined(std::vector<Polygon> parts) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
      for (std::ptrdiff_t edge = 0; edge < parts[part].size();) {
        edge = join_across(parts, part, edge) ? 0 : edge + 1;
      }
    }
    return parts;
  }

  /// Joins a part with the first later one that shares the edge, if the two are convex together.
  static bool join_across(std::vector<Polygon>& parts, std::size_t part, std::ptrdiff_t edge) {
    const Polygon& own = parts[part];
    const Vector2 from = own[edge];
    const Vector2 to = around(own, edge + 1);
    for (auto other = parts.begin() + part + 1; other != parts.end(); ++other) {
      for (std::ptrdiff_t shared = 0; shared < other->size(); ++shared) {
        if ((*other)[shared] != to || around(*other, shared + 1) != from) {
          continue;
        }
        if (!(turn_of(around(own, edge - 1), from, around(*other, shared + 2)) > 0 &&
              turn_of(around(*other, shared - 1), to, around(own, edge + 2)) > 0)) {
          return false;
        }
        Polygon both;
        for (std::ptrdiff_t step = 1; step < own.size(); ++step) {
          both.push_back(around(own, edge + step));
        }
        for (std::ptrdiff_t step = 1; step < other->size(); ++step) {
          both.push_back(around(*other, shared + step));
        }
        parts[part] = std::move(both);
        parts.erase(other);
        return true;
      }
    }
    return false;
  }
};

}  // namespace detail

namespace Geometry2D {

/// No parts for a polygon that cannot be cut up, for which Godot also logs an error.
template <class Points = PackedVector2Array, class Polygon = PackedVector2Array>
std::vector<Polygon> decompose_polygon_in_convex(const Points& polygon) {
  Polygon ring(polygon);
  double area = 0;
  for (std::ptrdiff_t index = 0; index < ring.size(); ++index) {
    area += ring[index].cross(detail::around(ring, index + 1));
  }
  if (area < 0) {
    std::reverse(ring.begin(), ring.end());
  }
  return ring.size() < 3 ? std::vector<Polygon>() : detail::ConvexParts<Polygon>::of(ring);
}

}  // namespace Geometry2D
}  // namespace gd
