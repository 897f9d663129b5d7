#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include <gdparity/godot/vector2.hpp>

namespace gd {
namespace detail {

/// gd::Curve. It is a template so that only its users compile it.
template <class V>
class Graph {
 public:
  enum TangentMode { TANGENT_FREE, TANGENT_LINEAR, TANGENT_MODE_COUNT };

  /// Clamps the position to the domain and the range of values, and gives the point's index.
  std::int64_t add_point(const V& position, AsFloat32 left_tangent = 0, AsFloat32 right_tangent = 0,
                         AsInt32 left_mode = TANGENT_FREE, AsInt32 right_mode = TANGENT_FREE) {
    const V at = position.clamp(low_, high_);
    std::int64_t index = 0;
    if (points_.size() == 1) {
      index = at.x - points_[0].position.x > 0 ? 1 : 0;
    } else if (!points_.empty()) {
      index = index_at(at.x);
      index += index == 0 && at.x < points_[0].position.x ? 0 : 1;
    }
    points_.insert(points_.begin() + index,
                   {at, {left_tangent, left_mode}, {right_tangent, right_mode}});
    aim_linear_tangents(index);
    return index;
  }

  void remove_point(AsInt32 index) {
    points_.erase(points_.begin() + (&edit(index) - points_.data()));
  }
  void clear_points() { set_point_count(0); }
  std::int64_t get_point_count() const { return std::ssize(points_); }

  void set_point_count(AsInt32 count) {
    require(count >= 0, "a curve cannot have a negative number of points");
    while (get_point_count() < count) {
      add_point({});
    }
    points_.resize(count);
    baked_.clear();
  }

  /// As in the engine, this drops every point that is not left of the one before it.
  void clean_dupes() {
    for (int index = 1; index < get_point_count();) {
      if ((point(index - 1).position - point(index).position).x <= kEpsilon<double>) {
        remove_point(index);
      } else {
        ++index;
      }
    }
  }

  V get_point_position(AsInt32 index) const { return point(index).position; }
  double get_point_left_tangent(AsInt32 index) const { return point(index).left.slope; }
  double get_point_right_tangent(AsInt32 index) const { return point(index).right.slope; }
  std::int64_t get_point_left_mode(AsInt32 index) const { return point(index).left.mode; }
  std::int64_t get_point_right_mode(AsInt32 index) const { return point(index).right.mode; }
  void set_point_left_tangent(AsInt32 index, AsFloat32 slope) { edit(index).left = {slope}; }
  void set_point_right_tangent(AsInt32 index, AsFloat32 slope) { edit(index).right = {slope}; }

  void set_point_left_mode(AsInt32 index, AsInt32 mode) {
    edit(index).left.mode = mode;
    aim(points_[index].left, index, index - 1);
  }

  void set_point_right_mode(AsInt32 index, AsInt32 mode) {
    edit(index).right.mode = mode;
    aim(points_[index].right, index, index + 1);
  }

  /// Does not clamp the value.
  void set_point_value(AsInt32 index, AsFloat32 y) {
    edit(index).position.y = float{y};
    aim_linear_tangents(index);
  }

  /// Gives the point's new index.
  std::int64_t set_point_offset(AsInt32 index, AsFloat32 offset) {
    const Point old = point(index);
    remove_point(index);
    const std::int64_t moved = add_point({offset, old.position.y}, old.left.slope, old.right.slope,
                                         old.left.mode, old.right.mode);
    aim_linear_tangents(index);
    aim_linear_tangents(moved);
    return moved;
  }

  double get_min_value() const { return low_.y; }
  double get_max_value() const { return high_.y; }
  double get_value_range() const { return (high_ - low_).y; }
  double get_min_domain() const { return low_.x; }
  double get_max_domain() const { return high_.x; }
  double get_domain_range() const { return (high_ - low_).x; }

  // A limit stays 0.01 from the other one, and leaves no point outside.

  void set_min_value(AsFloat32 least) {
    low_.y = minf(least, high_.y - kLeastRange);
    for (const Point& each : points_) {
      low_.y = minf(low_.y, each.position.y);
    }
  }

  void set_max_value(AsFloat32 most) {
    high_.y = maxf(most, low_.y + kLeastRange);
    for (const Point& each : points_) {
      high_.y = maxf(high_.y, each.position.y);
    }
  }

  void set_min_domain(AsFloat32 least) {
    low_.x = minf(least, high_.x - kLeastRange);
    low_.x = minf(points_.empty() ? low_.x : points_.front().position.x, low_.x);
    baked_.clear();
  }

  void set_max_domain(AsFloat32 most) {
    high_.x = maxf(most, low_.x + kLeastRange);
    high_.x = maxf(points_.empty() ? high_.x : points_.back().position.x, high_.x);
    baked_.clear();
  }

  double sample(AsFloat32 offset) const {
    if (points_.empty()) {
      return 0;
    }
    const std::int64_t index = index_at(offset);
    const Point& from = points_[index];
    const float past = offset - from.position.x.stored();
    if (index + 1 == get_point_count() || (index == 0 && past <= 0)) {
      return from.position.y;
    }
    const Point& to = points_[index + 1];
    const float width = (to.position - from.position).x.stored();
    const float start = from.position.y.stored();
    const float end = to.position.y.stored();
    return nearly_zero(width) ? end
                              : bezier(start, start + times(width / 3, from.right.slope),
                                       end - times(width / 3, to.left.slope), end, past / width);
  }

  std::int64_t get_bake_resolution() const { return resolution_; }

  void set_bake_resolution(AsInt32 resolution) {
    require(resolution >= 1 && resolution <= 1000, "a Curve's bake resolution goes from 1 to 1000");
    resolution_ = resolution;
    baked_.clear();
  }

  void bake() const {
    const float last = static_cast<float>(resolution_ - 1);
    baked_.assign(resolution_, 0);
    for (int index = 1; index < resolution_ - 1; ++index) {
      baked_[index] =
          static_cast<float>(sample(width() * static_cast<float>(index) / last + low_.x.stored()));
    }
    if (!points_.empty()) {
      baked_.front() = points_.front().position.y.stored();
      baked_.back() = points_.back().position.y.stored();
    }
  }

  double sample_baked(AsFloat32 offset) const {
    require(is_finite(offset), "the offset on a curve must be finite");
    if (baked_.empty()) {
      bake();
    }
    const float place =
        times((offset - low_.x.stored()) / width(), static_cast<float>(resolution_ - 1));
    const auto cell = truncate<std::int32_t>(std::floor(place));
    const int index = greater(cell, 0);
    if (index >= resolution_ - 1) {
      return baked_.back();
    }
    return linear(baked_[index], baked_[index + 1],
                  cell < 0 ? 0 : place - static_cast<float>(cell));
  }

 private:
  static constexpr double kLeastRange = 0.01;

  struct Tangent {
    float slope = 0;
    std::int32_t mode = TANGENT_FREE;
  };

  struct Point {
    V position;
    Tangent left, right;
  };

  float width() const { return (high_ - low_).x.stored(); }

  const Point& point(std::int64_t index) const {
    require(index >= 0 && index < get_point_count(), "the curve has no point of that index");
    return points_[index];
  }

  Point& edit(std::int64_t index) {
    baked_.clear();
    return const_cast<Point&>(point(index));
  }

  /// The point that starts the stretch with `offset`. The order of the search settles ties.
  std::int64_t index_at(double offset) const {
    std::int64_t low = 0;
    std::int64_t high = get_point_count() - 1;
    while (high - low > 1) {
      const std::int64_t middle = (low + high) / 2;
      if (points_[middle].position.x > offset) {
        high = middle;
      } else if (points_[middle].position.x < offset && points_[middle + 1].position.x < offset) {
        low = middle;
      } else {
        return middle;
      }
    }
    return offset > points_[high].position.x ? high : low;
  }

  /// Gives a linear tangent the slope from one point to its neighbour, if there is one.
  void aim(Tangent& tangent, std::int64_t from, std::int64_t to) {
    if (tangent.mode == TANGENT_LINEAR && to >= 0 && to < get_point_count()) {
      const V way = (points_[to].position - points_[from].position).normalized();
      tangent.slope = way.y.stored() / way.x.stored();
    }
  }

  void aim_linear_tangents(std::int64_t index) {
    aim(edit(index).left, index, index - 1);
    aim(edit(index).right, index, index + 1);
    if (index > 0) {
      aim(edit(index - 1).right, index, index - 1);
    }
    if (index + 1 < get_point_count()) {
      aim(edit(index + 1).left, index, index + 1);
    }
  }

  std::vector<Point> points_;
  V low_{0, 0};
  V high_{1, 1};
  int resolution_ = 100;
  /// Empty when it is out of date.
  mutable std::vector<float> baked_;
};

}  // namespace detail

/// A value over a domain, both from 0 to 1 until set. gd::Error where Godot logs one, as for an
/// index out of range. `sample_baked` fills a cache: call `bake` before threads share the curve.
using Curve = detail::Graph<Vector2>;

}  // namespace gd
