// Bowyer and Watson's method in space, on points snapped to a lattice and in fixed point.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numbers>
#include <vector>

#include <gdparity/godot/aabb.hpp>
#include <gdparity/godot/geometry/wide_fixed.hpp>
#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/sort.hpp>
#include <gdparity/godot/vector3i.hpp>

namespace gd {
namespace detail {

template <class Exact>
class Tetrahedra {
 public:
  using Corners = std::array<int, 4>;

  template <class Points>
  static PackedInt32Array of(const Points& points) {
    const auto count = static_cast<int>(std::ssize(points));
    Tetrahedra all(points);
    for (int index = 0; index < count; ++index) {
      // Of equal points only the last counts.
      if (std::count(&all.points_[index], &all.points_[count], all.points_[index]) == 1) {
        all.add(index);
      }
    }
    PackedInt32Array indices;
    for (const Solid& solid : all.solids_) {
      if (gd::max(solid.corners) < count && !is_flat(points, solid.corners)) {
        indices.append_array(solid.corners);
      }
    }
    return indices;
  }

 private:
  using Triple = std::array<Exact, 3>;
  static constexpr int kLattice = 65536;
  static constexpr int kCells = 16;

  /// The engine tries a sphere only for points in the grid cells that it was filed under.
  struct Solid {
    Corners corners;
    Triple center;
    Exact radius_squared;
    Vector3i first_cell, last_cell;
  };

  struct Face {
    std::array<int, 3> corners;
    bool shared = false;
  };

  template <class Points>
  explicit Tetrahedra(const Points& points) {
    const auto count = static_cast<int>(std::ssize(points));
    AABB bounds(count > 0 ? points[0] : Vector3(), Vector3());
    for (int index = 1; index < count; ++index) {
      bounds = bounds.expand(points[index]);
    }
    const double longest = bounds.get_longest_axis_size();
    stretch_ = Vector3::ONE * longest / bounds.size;
    for (const Vector3& point : points) {
      points_.push_back(Vector3(Vector3i((point - bounds.position) / longest * kLattice)) /
                        kLattice);
    }
    for (const Vector3& way :
         {Vector3(0, 1, 0), Vector3(0, -1, 1), Vector3(1, -1, -1), -Vector3::ONE}) {
      points_.push_back(Vector3::ONE / 2 + way * (std::numbers::sqrt2 * 100));
    }
    solids_.push_back(solid_of({count, count + 1, count + 2, count + 3}));
    solids_[0].first_cell = {};
    solids_[0].last_cell = Vector3i::ONE * (kCells - 1);
  }

  static Exact dot(const Triple& a, const Triple& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }
  static Triple gap(const Triple& a, const Triple& b) {
    return {b[0] - a[0], b[1] - a[1], b[2] - a[2]};
  }
  static Triple cross(const Triple& a, const Triple& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
  }

  Triple exact(int index) const {
    return {Exact(points_[index].x), Exact(points_[index].y), Exact(points_[index].z)};
  }

  Vector3i cell_of(const Vector3& point) const {
    return Vector3i(point * stretch_ * kCells).clampi(0, kCells - 1);
  }

  Solid solid_of(const Corners& corners) const {
    const Triple origin = exact(corners[0]);
    const Triple a = gap(origin, exact(corners[1]));
    const Triple b = gap(origin, exact(corners[2]));
    const Triple c = gap(origin, exact(corners[3]));
    const std::array<Triple, 3> normals{cross(b, c), cross(c, a), cross(a, b)};
    const auto weighed = [&](const Triple& weights, int axis) {
      return dot(weights, {normals[0][axis], normals[1][axis], normals[2][axis]});
    };
    const Exact scale = Exact(1) / (weighed({a[0], b[0], c[0]}, 0) / Exact(6) * Exact(12));
    const Triple squares{dot(a, a), dot(b, b), dot(c, c)};
    const Triple radius{scale * weighed(squares, 0), scale * weighed(squares, 1),
                        scale * weighed(squares, 2)};
    const Triple center{origin[0] + radius[0], origin[1] + radius[1], origin[2] + radius[2]};
    const Vector3 middle(center[0].to_double(), center[1].to_double(), center[2].to_double());
    const Vector3 reach = Vector3::ONE * (math::sqrt(dot(radius, radius).to_double()) + 0.0001);
    return {corners, center, dot(radius, radius), cell_of(middle - reach), cell_of(middle + reach)};
  }

  void add(int index) {
    const Vector3i cell = cell_of(points_[index]);
    std::vector<Face> faces;
    std::erase_if(solids_, [&](const Solid& solid) {
      if (cell.max(solid.first_cell) != cell || cell.min(solid.last_cell) != cell) {
        return false;
      }
      const Triple away = gap(exact(index), solid.center);
      const bool disturbed = dot(away, away) < solid.radius_squared - Exact(1e-10);
      for (int left_out = 3; disturbed && left_out >= 0; --left_out) {
        note_face(faces, solid.corners, left_out);
      }
      return disturbed;
    });
    for (const Face& face : faces) {
      if (!face.shared) {
        solids_.push_back(solid_of({face.corners[0], face.corners[1], face.corners[2], index}));
      }
    }
  }

  static void note_face(std::vector<Face>& faces, const Corners& corners, int left_out) {
    Face face{
        {corners[(left_out + 1) % 4], corners[(left_out + 2) % 4], corners[(left_out + 3) % 4]}};
    gd::sort(face.corners);
    for (Face& known : faces) {
      if (known.corners == face.corners) {
        known.shared = true;
        return;
      }
    }
    faces.push_back(face);
  }

  template <class Points>
  static bool is_flat(const Points& points, const Corners& corners) {
    for (int first = 0; first < 4; ++first) {
      const auto at = [&](int step) { return points[corners[(first + step) % 4]]; };
      if (absf(Plane(at(0), at(1), at(2)).distance_to(at(3))) < 0.001) {
        return true;
      }
    }
    return false;
  }

  std::vector<Vector3> points_;
  Vector3 stretch_;
  std::vector<Solid> solids_;
};

}  // namespace detail

namespace Geometry3D {

/// Four indices for each tetrahedron.
template <class Points = PackedVector3Array, class Exact = detail::WideFixed>
PackedInt32Array tetrahedralize_delaunay(const Points& points) {
  return detail::Tetrahedra<Exact>::of(points);
}

}  // namespace Geometry3D
}  // namespace gd
