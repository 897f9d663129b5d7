#pragma once

#include <cstdint>
#include <vector>

#include <gdparity/godot/color.hpp>
#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/sort.hpp>

namespace gd {
namespace detail {

/// From black to white, until it is changed. As in Godot, the points are sorted when one is next
/// sampled, read or set: only after that may several threads read it. gd::Error for an index that
/// is not there. A template only so that a file which has no gradient does not compile it.
template <class Shade = Color>
class Gradient {
 public:
  enum InterpolationMode {
    GRADIENT_INTERPOLATE_LINEAR,
    GRADIENT_INTERPOLATE_CONSTANT,
    GRADIENT_INTERPOLATE_CUBIC
  };
  enum ColorSpace {
    GRADIENT_COLOR_SPACE_SRGB,
    GRADIENT_COLOR_SPACE_LINEAR_SRGB,
    GRADIENT_COLOR_SPACE_OKLAB
  };

  std::int64_t get_interpolation_mode() const { return mode_; }
  void set_interpolation_mode(AsInt32 mode) { mode_ = mode; }
  std::int64_t get_interpolation_color_space() const { return space_; }
  /// Linear sRGB rests on the C library's powf, and Oklab also on its cbrtf.
  void set_interpolation_color_space(AsInt32 space) { space_ = space; }

  std::int64_t get_point_count() const { return std::ssize(points_); }
  double get_offset(AsInt32 point) const { return sorted_point(point).offset; }
  Shade get_color(AsInt32 point) const { return sorted_point(point).color; }
  void set_color(AsInt32 point, const Shade& color) { sorted_point(point).color = color; }
  void set_offset(AsInt32 point, AsFloat32 offset) {
    sorted_point(point).offset = offset;
    is_sorted_ = false;
  }

  void add_point(AsFloat32 offset, const Shade& color) {
    points_.push_back({offset, color});
    is_sorted_ = false;
  }

  /// This does not sort first. The last point cannot be removed.
  void remove_point(AsInt32 point) {
    require_point(point);
    require(points_.size() > 1, "a gradient's last point cannot be removed");
    points_.erase(points_.begin() + point);
  }

  void reverse() {
    for (Point& point : points_) {
      point.offset = 1 - point.offset;
    }
    is_sorted_ = false;
    sort();
  }

  auto get_offsets() const { return collect<PackedFloat32Array>(&Point::offset); }
  auto get_colors() const { return collect<PackedArray<Shade>>(&Point::color); }

  /// This and `set_colors` add or drop points to fit.
  template <class Range = PackedFloat32Array>
  void set_offsets(const Range& given) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it converts other ranges.
    const PackedFloat32Array offsets(given);
    points_.resize(offsets.size());
    for (std::int64_t index = 0; index < offsets.size(); ++index) {
      points_[index].offset = offsets[index].stored();
    }
    is_sorted_ = false;
  }

  template <class Range = PackedArray<Shade>>
  void set_colors(const Range& given) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it converts other ranges.
    const PackedArray<Shade> colors(given);
    is_sorted_ = is_sorted_ && colors.size() <= get_point_count();
    points_.resize(colors.size());
    for (std::int64_t index = 0; index < colors.size(); ++index) {
      points_[index].color = colors[index];
    }
  }

  Shade sample(AsFloat32 offset) const {
    if (points_.empty()) {
      return {};
    }
    sort();
    // Which of several points at the offset is hit depends on just this bisection.
    std::int64_t low = 0;
    for (std::int64_t high = get_point_count() - 1; low <= high;) {
      const std::int64_t middle = (low + high) / 2;
      if (points_[middle].offset > offset) {
        high = middle - 1;
      } else if (points_[middle].offset < offset) {
        low = middle + 1;
      } else {
        return points_[middle].color;
      }
    }
    if (low == 0 || low == get_point_count() || mode_ == GRADIENT_INTERPOLATE_CONSTANT) {
      return points_[low == 0 ? 0 : low - 1].color;
    }
    const float start = points_[low - 1].offset;
    return from_space(between(low, (offset - start) / (points_[low].offset - start)));
  }

 private:
  struct Point {
    float offset = 0;
    Shade color;
  };

  void sort() const {
    if (!is_sorted_) {
      sort_custom(points_, [](const Point& a, const Point& b) { return a.offset < b.offset; });
      is_sorted_ = true;
    }
  }

  void require_point(std::int64_t index) const {
    require(index >= 0 && index < get_point_count(), "the gradient has no such point");
  }

  Point& sorted_point(std::int32_t index) const {
    require_point(index);
    sort();
    return points_[index];
  }

  template <class Packed, class Member>
  Packed collect(Member member) const {
    Packed values;
    for (const Point& point : points_) {
      values.push_back(point.*member);
    }
    return values;
  }

  /// Between the point `next` and the one before it, in the color space.
  Shade between(std::int64_t next, float weight) const {
    const Shade from = in_space(next - 1);
    const Shade to = in_space(next);
    if (mode_ != GRADIENT_INTERPOLATE_CUBIC) {
      return from.lerp(to, weight);
    }
    const Shade before = next > 1 ? in_space(next - 2) : from;
    const Shade after = next + 1 < get_point_count() ? in_space(next + 1) : to;
    const auto channel = [&](int index) {
      return cubic(from.components()[index], to.components()[index], before.components()[index],
                   after.components()[index], weight);
    };
    return {channel(0), channel(1), channel(2), channel(3)};
  }

  Shade in_space(std::int64_t index) const {
    const Shade& color = points_[index].color;
    if (space_ != GRADIENT_COLOR_SPACE_OKLAB) {
      return space_ == GRADIENT_COLOR_SPACE_LINEAR_SRGB ? color.srgb_to_linear() : color;
    }
    const Shade linear = color.srgb_to_linear();
    const Vector3 lab = OkHsl::to_oklab({linear.r, linear.g, linear.b});
    return {lab.x, lab.y, lab.z, color.a};
  }

  Shade from_space(const Shade& mixed) const {
    if (space_ != GRADIENT_COLOR_SPACE_OKLAB) {
      return space_ == GRADIENT_COLOR_SPACE_LINEAR_SRGB ? mixed.linear_to_srgb() : mixed;
    }
    const Vector3 linear = OkHsl::from_oklab(mixed.r.stored(), {mixed.g, mixed.b});
    return Shade(linear.x, linear.y, linear.z, mixed.a).linear_to_srgb();
  }

  mutable std::vector<Point> points_ = {{0, {0, 0, 0}}, {1, {1, 1, 1}}};
  mutable bool is_sorted_ = true;
  std::int32_t mode_ = GRADIENT_INTERPOLATE_LINEAR;
  std::int32_t space_ = GRADIENT_COLOR_SPACE_SRGB;
};

}  // namespace detail

using Gradient = detail::Gradient<>;

}  // namespace gd
