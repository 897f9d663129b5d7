// The two results of Geometry2D that have several arrays, in forms that C can take.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include <gdparity/godot/geometry.hpp>

namespace gd::abi {

/// The corners of one part after the other. `sizes` gets how many each has, and then zeros.
inline PackedVector2Array convex_parts(std::span<const Vector2> polygon,
                                       std::span<std::int32_t> sizes) {
  detail::require(sizes.size() >= polygon.size(), "sizes must be as long as the polygon");
  std::ranges::fill(sizes, 0);
  PackedVector2Array corners;
  auto size = sizes.begin();
  for (const PackedVector2Array& part : Geometry2D::decompose_polygon_in_convex(polygon)) {
    corners.append_array(part);
    *size++ = static_cast<std::int32_t>(part.size());
  }
  return corners;
}

inline Vector2i atlas_size(std::span<const Vector2> sizes, std::span<Vector2> points) {
  detail::require(points.size() == sizes.size(), "points must be as long as sizes");
  const Geometry2D::Atlas atlas = Geometry2D::make_atlas(sizes);
  std::ranges::copy(atlas.points, points.begin());
  return atlas.size;
}

}  // namespace gd::abi
