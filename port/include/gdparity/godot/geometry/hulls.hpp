// Geometry3D's convex hulls, each a range of planes that face outward.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/plane.hpp>

namespace gd {
namespace detail {

/// The normal of one of the `sides` of a prism about `axis`.
inline Vector3 side_normal(std::int32_t axis, int side, std::int32_t sides) {
  const double angle = side * (TAU / sides);
  Vector3 normal;
  normal[(axis + 1) % 3] = math::cos(angle);
  normal[(axis + 2) % 3] = math::sin(angle);
  return normal;
}

}  // namespace detail

namespace Geometry3D {

template <class Planes = std::vector<Plane>>
Planes build_box_planes(const Vector3& extents) {
  return {{Vector3::RIGHT, extents.x}, {Vector3::LEFT, extents.x}, {Vector3::UP, extents.y},
          {Vector3::DOWN, extents.y},  {Vector3::BACK, extents.z}, {Vector3::FORWARD, extents.z}};
}

template <class Planes = std::vector<Plane>>
Planes build_cylinder_planes(AsFloat32 radius, AsFloat32 height, AsInt32 sides,
                             AsInt32 axis = Vector3::AXIS_Z) {
  const Vector3 up = detail::along_axis(axis);
  Planes planes;
  planes.reserve(maxi(std::int32_t{sides}, 0) + 2);
  for (int side = 0; side < sides; ++side) {
    planes.emplace_back(detail::side_normal(axis, side, sides), radius);
  }
  planes.emplace_back(up, height * 0.5F);
  planes.emplace_back(-up, height * 0.5F);
  return planes;
}

template <class Planes = std::vector<Plane>>
Planes build_capsule_planes(AsFloat32 radius, AsFloat32 height, AsInt32 sides, AsInt32 lats,
                            AsInt32 axis = Vector3::AXIS_Z) {
  const Vector3 up = detail::along_axis(axis);
  const Vector3 mirror = Vector3::ONE - up * 2;
  Planes planes;
  for (int side = 0; side < sides; ++side) {
    const Vector3 level = detail::side_normal(axis, side, sides);
    planes.emplace_back(level, radius);
    for (int ring = 0; ring < lats; ++ring) {
      const Vector3 normal =
          level.lerp(up, static_cast<float>(ring + 1) / static_cast<float>(lats)).normalized();
      const Vector3 point = up * float{height} * 0.5F + normal * float{radius};
      planes.emplace_back(normal, point);
      planes.emplace_back(normal * mirror, point * mirror);
    }
  }
  return planes;
}

/// A corner comes once for each three planes that meet in it.
template <class Planes = std::vector<Plane>>
PackedVector3Array compute_convex_mesh_points(const Planes& planes) {
  PackedVector3Array corners;
  for (auto i = std::ssize(planes) - 1; i >= 0; --i) {
    for (auto j = i - 1; j >= 0; --j) {
      for (auto k = j - 1; k >= 0; --k) {
        std::optional<Vector3> corner = planes[i].intersect_3(planes[j], planes[k]);
        for (std::ptrdiff_t other = 0; corner && other < std::ssize(planes); ++other) {
          if (other != i && other != j && other != k &&
              planes[other].distance_to(*corner) > detail::kEpsilon<float>) {
            corner.reset();
          }
        }
        if (corner) {
          corners.push_back(*corner);
        }
      }
    }
  }
  return corners;
}

/// The point and the normal where the segment enters; empty if it misses or starts inside.
template <class Planes = std::vector<Plane>>
PackedVector3Array segment_intersects_convex(const Vector3& from, const Vector3& to,
                                             const Planes& planes) {
  const float length = detail::magnitude(to - from);
  const Vector3 dir = (to - from) / length;
  float enters = -1e20F;
  float leaves = 1e20F;
  Vector3 normal;
  for (const Plane& plane : planes) {
    const float climb = detail::dot_product(plane.normal, dir);
    const float reach = -static_cast<float>(plane.distance_to(from)) / climb;
    if (std::abs(climb) <= detail::kEpsilon<float>) {
      if (plane.is_point_over(from) && !detail::is_before(6)) {
        return {};
      }
    } else if (climb > 0) {
      leaves = detail::lesser(reach, leaves);
    } else if (reach > enters) {
      enters = reach;
      normal = plane.normal;
    }
  }
  if (length < detail::kEpsilon<float> || leaves <= enters || enters < 0 || enters > length) {
    return {};
  }
  return {from + dir * enters, normal};
}

/// The part of a polygon that lies under the plane.
template <class Points = PackedVector3Array>
PackedVector3Array clip_polygon(const Points& points, const Plane& plane) {
  const auto is_over = [&](const Vector3& point) {
    return plane.distance_to(point) > detail::kEpsilon<float>;
  };
  const auto is_under = [&](const Vector3& point) {
    return plane.distance_to(point) < -detail::kEpsilon<float>;
  };
  const auto cut = [&](const Vector3& under, const Vector3& over) {
    const float steps = static_cast<float>(plane.distance_to(under)) /
                        detail::dot_product(plane.normal, under - over);
    return under - (under - over) * steps;
  };
  PackedVector3Array clipped;
  bool any_over = false;
  bool any_under = false;
  for (std::ptrdiff_t index = 0; index < std::ssize(points); ++index) {
    const Vector3 before = points[(index == 0 ? std::ssize(points) : index) - 1];
    const Vector3 point = points[index];
    if (is_under(before) && is_over(point)) {
      clipped.push_back(cut(before, point));
    } else if (is_over(before) && is_under(point)) {
      clipped.push_back(cut(point, before));
    }
    if (!is_over(point)) {
      clipped.push_back(point);
    }
    any_over = any_over || is_over(point);
    any_under = any_under || is_under(point);
  }
  if (any_over && !any_under) {
    clipped.clear();
  }
  return clipped;
}

}  // namespace Geometry3D
}  // namespace gd
