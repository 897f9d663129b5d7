#pragma once

#include <bit>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/paths/grid.hpp>
#include <gdparity/godot/paths/search.hpp>
#include <gdparity/godot/rect.hpp>

namespace gd {
namespace detail::paths {

GDPARITY_ALWAYS_INLINE float distance_by(std::int32_t heuristic, Step span) {
  const float x = std::fabs(static_cast<float>(span.x));
  const float y = std::fabs(static_cast<float>(span.y));
  switch (heuristic) {
    case GridConstants::HEURISTIC_EUCLIDEAN:
      return math::sqrt(rounded(x * x) + rounded(y * y));
    case GridConstants::HEURISTIC_MANHATTAN:
      return x + y;
    case GridConstants::HEURISTIC_OCTILE:
      return rounded(static_cast<float>(std::numbers::sqrt2 - 1) * std::min(x, y)) + std::max(x, y);
    default:
      return std::max(x, y);
  }
}

/// A grid that finds Godot's paths, among those of equal cost too. gd::Error for a cell outside the
/// region, or before `update`. Override `_estimate_cost` or `_compute_cost` (see search.hpp).
/// A template only so that a file which has no grid does not compile it.
template <class Id = Vector2i>
class AStarGrid : public Costs<Id>, public GridConstants {
 public:
  /// What Godot gives as a Dictionary with these keys.
  struct PointData {
    Id id;
    Vector2 position;
    bool solid;
    double weight_scale;
  };

  Rect2i get_region() const { return region_; }
  void set_region(const Rect2i& region) {
    require(region.size.x >= 0 && region.size.y >= 0, "a grid's size cannot be negative");
    change(region_, region, region != region_);
  }
  Id get_size() const { return region_.size; }
  void set_size(const Id& size) { set_region({region_.position, size}); }
  Vector2 get_offset() const { return offset_; }
  /// A value that is approximately the present one is ignored, as is such a cell size.
  void set_offset(const Vector2& offset) {
    change(offset_, offset, !offset_.is_equal_approx(offset));
  }
  Vector2 get_cell_size() const { return cell_size_; }
  void set_cell_size(const Vector2& size) {
    change(cell_size_, size, !cell_size_.is_equal_approx(size));
  }
  std::int64_t get_cell_shape() const { return shape_; }
  void set_cell_shape(AsInt32 shape) {
    change(shape_, constant_up_to(CELL_SHAPE_ISOMETRIC_DOWN, shape), shape != shape_);
  }

  bool is_jumping_enabled() const { return jumps_; }
  /// Jumping ignores weights, and gives only the points at which it stopped.
  void set_jumping_enabled(bool enabled) { jumps_ = enabled; }
  std::int64_t get_diagonal_mode() const { return diagonal_mode_; }
  void set_diagonal_mode(AsInt32 mode) {
    diagonal_mode_ = constant_up_to(DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES, mode);
  }
  std::int64_t get_default_compute_heuristic() const { return compute_; }
  void set_default_compute_heuristic(AsInt32 kind) {
    compute_ = constant_up_to(HEURISTIC_CHEBYSHEV, kind);
  }
  std::int64_t get_default_estimate_heuristic() const { return estimate_; }
  void set_default_estimate_heuristic(AsInt32 kind) {
    estimate_ = constant_up_to(HEURISTIC_CHEBYSHEV, kind);
  }

  bool is_dirty() const { return dirty_; }
  bool is_in_boundsv(const Id& id) const { return region_.has_point(id); }
  bool is_in_bounds(AsInt32 x, AsInt32 y) const { return is_in_boundsv({x, y}); }

  /// After a change of region, offset, cell size or shape, makes every cell free and of weight 1.
  void update() {
    if (dirty_) {
      search_.require_idle();
      const std::int64_t count = (region_.size.x + 2) * (region_.size.y + 2);
      require(count <= INT32_MAX, "the grid has too many cells");
      grid_.stride = static_cast<Node>(region_.size.x + 2);
      grid_.free.assign(count, 0);
      grid_.free_around.assign(count, 0);
      grid_.weights.assign(count, 1);
      dirty_ = false;
      fill_solid_region(region_, false);
    }
  }

  void clear() {
    search_.require_idle();
    grid_ = {};
    region_ = {};
  }

  bool is_point_solid(const Id& id) const { return !grid_.is_free(node_of(id)); }
  void set_point_solid(const Id& id, bool solid = true) { grid_.set_free(node_of(id), !solid); }
  double get_point_weight_scale(const Id& id) const { return grid_.weights[node_of(id)]; }
  void set_point_weight_scale(const Id& id, AsFloat32 weight_scale) {
    require(!(weight_scale < 0), "a weight scale cannot be negative");
    grid_.weights[node_of(id)] = weight_scale;
  }

  void fill_solid_region(const Rect2i& region, bool solid = true) {
    each_cell(region, [&](const Id& id) { set_point_solid(id, solid); });
  }

  void fill_weight_scale_region(const Rect2i& region, AsFloat32 weight_scale) {
    require(!(weight_scale < 0), "a weight scale cannot be negative");
    each_cell(region, [&](const Id& id) { set_point_weight_scale(id, weight_scale); });
  }

  Vector2 get_point_position(const Id& id) const {
    node_of(id);
    if (shape_ == CELL_SHAPE_SQUARE) {
      return offset_ + Vector2(id) * cell_size_;
    }
    const Id halves = shape_ == CELL_SHAPE_ISOMETRIC_RIGHT ? Id(id.x + id.y, id.y - id.x)
                                                           : Id(id.x - id.y, id.x + id.y);
    const Vector2 half_cell = cell_size_ / 2;
    return offset_ + (half_cell + Vector2(halves) * half_cell);
  }

  std::vector<PointData> get_point_data_in_region(const Rect2i& region) const {
    std::vector<PointData> data;
    each_cell(region, [&](const Id& id) {
      data.push_back({id, get_point_position(id), is_point_solid(id), get_point_weight_scale(id)});
    });
    return data;
  }

  std::vector<Id> get_id_path(const Id& from_id, const Id& to_id, bool allow_partial_path = false) {
    std::vector<Id> path;
    for (const Node node : find_path(node_of(from_id), node_of(to_id), allow_partial_path)) {
      path.push_back(id_of(place_of(node)));
    }
    return path;
  }

  PackedArray<Vector2> get_point_path(const Id& from_id, const Id& to_id,
                                      bool allow_partial_path = false) {
    PackedArray<Vector2> path;
    for (const Id& id : get_id_path(from_id, to_id, allow_partial_path)) {
      path.push_back(get_point_position(id));
    }
    return path;
  }

 private:
  template <class T>
  void change(T& setting, const T& value, bool differs) {
    if (differs) {
      setting = value;
      dirty_ = true;
    }
  }

  void require_updated() const { require(!dirty_, "the grid has changed: call update()"); }

  template <class Visit>
  void each_cell(const Rect2i& region, Visit visit) const {
    require_updated();
    const Rect2i part = region.intersection(region_);
    const Id end = part.get_end();
    for (std::int64_t y = part.position.y; y < end.y; ++y) {
      for (std::int64_t x = part.position.x; x < end.x; ++x) {
        visit(Id(x, y));
      }
    }
  }

  Node node_of(const Id& id) const {
    require_updated();
    require(is_in_boundsv(id), "the cell is outside the grid's region");
    const Id place = id - region_.position + Id::ONE;
    return grid_.offset_of({place.x.stored(), place.y.stored()});
  }

  /// The column and row, counting the border.
  Step place_of(Node node) const {
    return {static_cast<std::int32_t>(node % grid_.stride),
            static_cast<std::int32_t>(node / grid_.stride)};
  }

  Id id_of(Step place) const { return region_.position + Id(place.x - 1, place.y - 1); }

  auto id_pair(Step a, Step b) const {
    return [this, a, b] { return std::pair(id_of(a), id_of(b)); };
  }

  static auto distance(std::int32_t heuristic, Step a, Step b) {
    return [heuristic, a, b] { return distance_by(heuristic, {b.x - a.x, b.y - a.y}); };
  }

  auto estimate(Step place, Step end) {
    return [this, place, end] {
      return this->estimated(id_pair(place, end), distance(estimate_, place, end));
    };
  }

  /// For jumps and a port's own costs.
  GDPARITY_NEVER_INLINE void expand(Node node, float cost, Node goal) {
    search_.leave();
    const Step here = place_of(node);
    for (unsigned exits = grid_.exits(node, diagonal_mode_); exits != 0; exits &= exits - 1) {
      const Step step = kSteps[std::countr_zero(exits)];
      const Node next =
          jumps_ ? grid_.jump(node, step, goal, diagonal_mode_) : node + grid_.offset_of(step);
      if (grid_.is_free(next) && !search_.has_left(next)) {
        const Step there = place_of(next);
        const float weight = jumps_ ? 1 : grid_.weights[next];
        const float length = this->computed(id_pair(here, there), distance(compute_, here, there));
        search_.offer(node, next, cost + rounded(length * weight), estimate(there, place_of(goal)));
      }
    }
  }

  /// The same for single steps at the built-in cost. It first rules out, without a branch, those
  /// that improve nothing: most of them.
  template <int Directions>
  GDPARITY_ALWAYS_INLINE void expand_quickly(Node node, float cost, Step end) {
    const float diagonal = distance_by(compute_, {1, 1});
    float costs[Directions];
    unsigned improving = 0;
    GDPARITY_UNROLL
    for (int index = 0; index < Directions; ++index) {
      const Node next = node + grid_.offset_of(kSteps[index]);
      const float weight = grid_.weights[next];
      costs[index] = cost + (index < 4 ? weight : rounded(diagonal * weight));
      improving |= unsigned{search_.might_improve(next, costs[index])} << index;
    }
    const Step here = place_of(node);
    improving &= grid_.exits(node, diagonal_mode_);
    search_.leave();
    for (; improving != 0; improving &= improving - 1) {
      const int index = std::countr_zero(improving);
      const Step step = kSteps[index];
      const Node next = node + grid_.offset_of(step);
      if (!search_.has_left(next)) {
        search_.offer(node, next, costs[index], estimate({here.x + step.x, here.y + step.y}, end));
      }
    }
  }

  std::vector<Node> find_path(Node from, Node goal, bool partial) {
    if (is_hopeless(from == goal, grid_.is_free(from), grid_.is_free(goal), partial)) {
      return {};
    }
    if (from == goal) {
      return {from};
    }
    this->expect_overrides();
    const Step end = place_of(goal);
    return search_.find(grid_.free.size(), from, goal, partial, estimate(place_of(from), end),
                        [&](Node node, float cost) {
                          if (jumps_ || this->may_override_compute()) {
                            expand(node, cost, goal);
                          } else if (diagonal_mode_ == DIAGONAL_MODE_NEVER) {
                            expand_quickly<4>(node, cost, end);
                          } else {
                            expand_quickly<8>(node, cost, end);
                          }
                        });
  }

  Rect2i region_;
  Vector2 offset_;
  Vector2 cell_size_ = Vector2::ONE;
  CellShape shape_ = CELL_SHAPE_SQUARE;
  std::int32_t diagonal_mode_ = DIAGONAL_MODE_ALWAYS;
  std::int32_t compute_ = HEURISTIC_EUCLIDEAN;
  std::int32_t estimate_ = HEURISTIC_EUCLIDEAN;
  bool jumps_ = false;
  bool dirty_ = false;
  Grid grid_;
  Search<Id> search_;
};

}  // namespace detail::paths

using AStarGrid2D = detail::paths::AStarGrid<>;

}  // namespace gd
