// What Curve2D and Curve3D share.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include <gdparity/godot/curve/bezier_segment.hpp>
#include <gdparity/godot/packed_array.hpp>

namespace gd::detail {

/// gd::Error where Godot logs one and has no answer: for an index out of range, an offset that is
/// not finite, or too few points. What is "baked" or "closest" fills a cache at its first call.
template <class V>
class BezierPath {
 public:
  /// Any `index` out of range adds at the end.
  void add_point(const V& position, const V& in = {}, const V& out = {}, AsInt32 index = -1) {
    const bool within_range = index >= 0 && index < get_point_count();
    points_.insert(within_range ? points_.begin() + index : points_.end(), {position, in, out});
    changed();
  }

  void remove_point(AsInt32 index) {
    points_.erase(points_.begin() + (&edit(index) - points_.data()));
    closed_ = closed_ && points_.size() > 1;
  }

  void clear_points() { set_point_count(0); }
  std::int64_t get_point_count() const { return std::ssize(points_); }

  void set_point_count(AsInt32 count) {
    require(count >= 0, "a curve cannot have a negative number of points");
    points_.resize(count);
    changed();
  }

  V get_point_position(AsInt32 index) const { return point(index).position; }
  V get_point_in(AsInt32 index) const { return point(index).in; }
  V get_point_out(AsInt32 index) const { return point(index).out; }
  void set_point_position(AsInt32 index, const V& position) { edit(index).position = position; }
  void set_point_in(AsInt32 index, const V& handle) { edit(index).in = handle; }
  void set_point_out(AsInt32 index, const V& handle) { edit(index).out = handle; }

  V sample(AsInt32 index, AsFloat32 t) const {
    require(!points_.empty(), kNoPoints);
    if (index < 0) {
      return points_.front().position;
    }
    if (index >= segment_count() && !closed_) {
      return points_.back().position;
    }
    return segment(lesser<std::int64_t>(index, segment_count() - 1)).at(t);
  }

  /// The whole part of `place` is the index, and its fraction is t.
  V samplef(AsFloat32 place) const {
    const auto count = static_cast<float>(get_point_count());
    const float inside = clamped<float>(place, 0, count);
    return sample(inside, math::fmod(inside, 1.0F));
  }

  PackedArray<V> tessellate(AsInt32 max_stages = 5, AsFloat32 tolerance_degrees = 4) const {
    return outline([=](const BezierSegment<V>& each, const auto& add) {
      each.cut_at_bends(max_stages, tolerance_degrees, add);
    });
  }

  PackedArray<V> tessellate_even_length(AsInt32 max_stages = 5,
                                        AsFloat32 tolerance_length = kIsFlat ? 20 : 0.2) const {
    require(points_.size() > 1, kOnePoint);
    return outline([=](const BezierSegment<V>& each, const auto& add) {
      each.cut_evenly(max_stages, tolerance_length, add);
    });
  }

  double get_bake_interval() const { return interval_; }

  void set_bake_interval(AsFloat32 distance) {
    interval_ = distance;
    changed();
  }

  double get_baked_length() const { return points_.empty() ? 0 : baked().back().offset; }

  PackedArray<V> get_baked_points() const {
    PackedArray<V> all;
    for (const Baked& each : baked()) {
      all.push_back(each.position);
    }
    return all;
  }

  V sample_baked(AsFloat32 offset = 0, bool cubic = false) const {
    return is_single(offset) ? points_[0].position : position_at(place_of(offset), cubic);
  }

  V get_closest_point(const V& to_point) const { return closest(to_point).position; }
  double get_closest_offset(const V& to_point) const { return closest(to_point).offset; }

 protected:
  static constexpr bool kIsFlat = sizeof(V) == 2 * sizeof(float);
  static constexpr const char* kNoPoints = "the curve has no points";
  static constexpr const char* kOnePoint = "the curve needs at least two points";

  struct Point {
    V position, in, out;
    float tilt = 0;
  };

  struct Baked {
    V position, forward;
    float offset, tilt;
    /// The way to the next one, for each unit of offset.
    V onward{};
  };

  /// So far from one baked point to the next.
  struct Place {
    std::int64_t index;
    float share;
  };

  const Point& point(std::int64_t index) const {
    require(index >= 0 && index < get_point_count(), "the curve has no point of that index");
    return points_[index];
  }

  Point& edit(std::int64_t index) {
    changed();
    return const_cast<Point&>(point(index));
  }

  void changed() {
    baked_.clear();
    ups_.clear();
  }

  const std::vector<Baked>& baked() const {
    if (baked_.empty() && !points_.empty()) {
      bake();
    }
    return baked_;
  }

  /// Whether the curve is one point, once it is sure that it can be sampled.
  bool is_single(float offset) const {
    require(is_finite(offset), "the offset on a curve must be finite");
    require(!points_.empty(), kNoPoints);
    return points_.size() == 1;
  }

  Place place_of(float wanted) const {
    require(!is_single(wanted), kOnePoint);
    const std::vector<Baked>& all = baked();
    const float offset = clamped(wanted, 0.0F, all.back().offset);
    std::int64_t index = 0;
    for (std::int64_t end = std::ssize(all); end - index > 1;) {
      const std::int64_t middle = (index + end) / 2;
      (offset <= all[middle].offset ? end : index) = middle;
    }
    require(index + 1 < std::ssize(all), "the curve's length is not a number");
    const float length = all[index + 1].offset - all[index].offset;
    // Where two points coincide Godot logs an error, and goes on with their middle.
    return {index, length < std::numeric_limits<float>::epsilon()
                       ? 0.5F
                       : (offset - all[index].offset) / length};
  }

  V position_at(Place place, bool cubic) const {
    const auto nearby = [&](int step) {
      return baked_[clamped<std::int64_t>(place.index + step, 0, std::ssize(baked_) - 1)].position;
    };
    return cubic ? nearby(0).cubic_interpolate(nearby(1), nearby(-1), nearby(2), place.share)
                 : nearby(0).lerp(nearby(1), place.share);
  }

  bool closed_ = false;
  /// A Curve3D's up vectors. Like the baked points, empty when out of date.
  mutable std::vector<V> ups_;

 private:
  std::int64_t segment_count() const { return get_point_count() - (closed_ ? 0 : 1); }
  const Point& after(std::int64_t index) const { return points_[(index + 1) % get_point_count()]; }

  BezierSegment<V> segment(std::int64_t index) const {
    const Point& from = points_[index];
    const Point& to = after(index);
    return {from.position, from.position + from.out, to.position + to.in, to.position};
  }

  /// The curve's points, with those that `cut` adds to each segment.
  template <class Cut>
  PackedArray<V> outline(Cut cut) const {
    if (points_.empty()) {
      return {};
    }
    PackedArray<V> all{points_[0].position};
    for (std::int64_t index = 0; index < segment_count(); ++index) {
      cut(segment(index), [&all](float /*t*/, const V& position) { all.push_back(position); });
      all.push_back(after(index).position);
    }
    return all;
  }

  void bake() const {
    const bool single = points_.size() == 1;
    baked_.push_back(
        {points_[0].position, single ? V() : segment(0).direction_at(0), 0, points_[0].tilt});
    for (std::int64_t index = 0; index < segment_count() && !single; ++index) {
      const BezierSegment<V> each = segment(index);
      const auto add = [&](float t, const V& position, float tilt) {
        Baked& last = baked_.back();
        const float offset = last.offset + magnitude(position - last.position);
        last.onward = (position - last.position) / (offset - last.offset);
        baked_.push_back({position, each.direction_at(t), offset, tilt});
      };
      each.cut_evenly(10, interval_, [&](float t, const V& position) {
        add(t, position, linear(points_[index].tilt, after(index).tilt, t));
      });
      add(1, each.end, after(index).tilt);
    }
  }

  /// The position and offset nearest to a point, on the lines between the baked points.
  Baked closest(const V& to_point) const {
    require(!points_.empty(), kNoPoints);
    const std::vector<Baked>& all = baked();
    Baked best = all[0];
    float least = 0;
    for (std::size_t index = 0; index + 1 < all.size(); ++index) {
      const Baked& from = all[index];
      const float length = all[index + 1].offset - from.offset;
      const float along = clamped(dot_product(to_point - from.position, from.onward), 0.0F, length);
      const V position = from.position + from.onward * along;
      const float square = dot_product(to_point - position, to_point - position);
      if (index == 0 || square < least) {
        least = square;
        best.position = position;
        best.offset = from.offset + along;
      }
    }
    return best;
  }

  std::vector<Point> points_;
  float interval_ = kIsFlat ? 5 : 0.2F;
  mutable std::vector<Baked> baked_;
};

}  // namespace gd::detail
