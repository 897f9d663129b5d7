#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include <gdparity/godot/geometry/segment.hpp>
#include <gdparity/godot/plane.hpp>

namespace gd {

/// A box along the axes. For a negative size the editor logs an error and computes the same.
struct AABB {
  constexpr AABB() = default;
  constexpr AABB(const Vector3& corner, const Vector3& extent) : position(corner), size(extent) {}

  /// The stored floats.
  constexpr std::array<float, 6> components() const {
    return {position.x.stored(), position.y.stored(), position.z.stored(),
            size.x.stored(),     size.y.stored(),     size.z.stored()};
  }

  /// GDScript's property `end`.
  constexpr Vector3 get_end() const { return position + size; }
  constexpr void set_end(const Vector3& end) { size = end - position; }

  constexpr Vector3 get_center() const { return position + size * 0.5F; }
  constexpr double get_volume() const { return (size * size.y * size.z).x; }
  constexpr bool has_volume() const { return size.x > 0 && size.y > 0 && size.z > 0; }
  constexpr bool has_surface() const { return any_less(Vector3(), size); }

  /// Unlike a Rect2, it holds the points of all its faces.
  constexpr bool has_point(const Vector3& point) const {
    return !any_less(point, position) && !any_less(get_end(), point);
  }

  constexpr bool encloses(const AABB& with) const {
    return count_at_most(position, with.position) + count_at_most(with.get_end(), get_end()) == 6;
  }

  /// Boxes that only touch do not intersect.
  constexpr bool intersects(const AABB& with) const {
    return count_at_most(with.get_end(), position) + count_at_most(get_end(), with.position) == 0;
  }

  /// Boxes that touch share a flat box.
  constexpr AABB intersection(const AABB& with) const {
    const bool apart = any_less(with.get_end(), position) || any_less(get_end(), with.position);
    return apart ? AABB() : between(position.max(with.position), get_end().min(with.get_end()));
  }

  constexpr AABB merge(const AABB& with) const {
    return between(position.min(with.position), get_end().max(with.get_end()));
  }

  constexpr AABB expand(const Vector3& to) const {
    return between(to.min(position), to.max(get_end()));
  }

  constexpr AABB grow(AsFloat32 by) const {
    const Vector3 margin(by, by, by);
    return {position - margin, size + margin * 2.0F};
  }

  AABB abs() const { return {position + size.minf(0), size.abs()}; }

  /// The corner that lies furthest in `direction`.
  constexpr Vector3 get_support(const Vector3& direction) const {
    if (detail::is_before(4)) {
      const auto side = [](double along) { return along > 0 ? 1 : -1; };
      return size / 2 * Vector3(side(direction.x), side(direction.y), side(direction.z)) +
             get_center();
    }
    return corner_at(direction.x > 0, direction.y > 0, direction.z > 0);
  }

  /// gd::Error for an index outside 0 to 7.
  constexpr Vector3 get_endpoint(AsInt32 index) const {
    detail::require(index >= 0 && index < 8, "an AABB's endpoints go from 0 to 7");
    return corner_at((index & 4) != 0, (index & 2) != 0, (index & 1) != 0);
  }

  // Of equal axes these take the first.
  constexpr std::int64_t get_longest_axis_index() const { return size.max_axis_index(); }
  constexpr std::int64_t get_shortest_axis_index() const { return (-size).max_axis_index(); }
  constexpr double get_longest_axis_size() const { return size[get_longest_axis_index()]; }
  constexpr double get_shortest_axis_size() const { return size[get_shortest_axis_index()]; }
  constexpr Vector3 get_longest_axis() const {
    return detail::along_axis(get_longest_axis_index());
  }
  constexpr Vector3 get_shortest_axis() const {
    return detail::along_axis(get_shortest_axis_index());
  }

  constexpr bool intersects_plane(const Plane& plane) const {
    int over = 0;
    for (int index = 0; index < 8; ++index) {
      over += plane.distance_to(get_endpoint(index)) > 0 ? 1 : 0;
    }
    return over > 0 && over < 8;
  }

  /// Where the ray enters, which is `from` if it starts inside.
  std::optional<Vector3> intersects_ray(const Vector3& from, const Vector3& dir) const {
    const Vector3 end = get_end();
    const Vector3 to_start = (position - from) / dir;
    const Vector3 to_end = (end - from) / dir;
    float enters = -1e20F;
    float leaves = 1e20F;
    int face = 0;
    Vector3 firsts;
    Vector3 lasts;
    for (int axis = 0; axis < 3; ++axis) {
      if (dir[axis] == 0) {
        if (from[axis] < position[axis] || from[axis] > end[axis]) {
          return std::nullopt;
        }
        continue;
      }
      float first = to_start[axis].stored();
      float last = to_end[axis].stored();
      firsts[axis] = first;
      lasts[axis] = last;
      if (first > last) {
        std::swap(first, last);
        std::swap(firsts, lasts);
      }
      if (first >= enters) {
        enters = first;
        face = axis;
      }
      leaves = detail::lesser(last, leaves);
    }
    if (leaves < 0 || enters > leaves) {
      return std::nullopt;
    }
    if (detail::is_before(3)) {
      return firsts;  // No point, but what was left of the search.
    }
    if (enters < 0) {
      return from;
    }
    Vector3 point = from + dir * enters;
    point[face] = dir[face] >= 0 ? position[face] : end[face];
    return point;
  }

  /// Where the segment enters, which is `from` if it starts inside.
  std::optional<Vector3> intersects_segment(const Vector3& from, const Vector3& to) const {
    const auto entry = detail::enter_box(from, to, position, get_end());
    return entry ? std::optional(from + (to - from) * entry->share) : std::nullopt;
  }

  bool is_equal_approx(const AABB& to) const {
    return position.is_equal_approx(to.position) && size.is_equal_approx(to.size);
  }

  bool is_finite() const { return position.is_finite() && size.is_finite(); }

  friend constexpr bool operator==(const AABB&, const AABB&) = default;

  Vector3 position;
  Vector3 size;

 private:
  static constexpr AABB between(const Vector3& start, const Vector3& end) {
    return {start, end - start};
  }

  static constexpr bool any_less(const Vector3& a, const Vector3& b) {
    return a.x < b.x || a.y < b.y || a.z < b.z;
  }

  static constexpr int count_at_most(const Vector3& a, const Vector3& b) {
    return (a.x <= b.x ? 1 : 0) + (a.y <= b.y ? 1 : 0) + (a.z <= b.z ? 1 : 0);
  }

  constexpr Vector3 corner_at(bool far_x, bool far_y, bool far_z) const {
    const Vector3 end = get_end();
    return {far_x ? end.x : position.x, far_y ? end.y : position.y, far_z ? end.z : position.z};
  }
};

}  // namespace gd
