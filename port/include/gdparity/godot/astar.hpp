#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include <gdparity/godot/geometry/segment.hpp>
#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/paths/graph.hpp>
#include <gdparity/godot/paths/search.hpp>

namespace gd {
namespace detail::paths {

/// A graph that finds Godot's paths, among those of equal cost too. gd::Error for an id that is not
/// there. Override `_estimate_cost`, `_compute_cost` (see search.hpp) or `_filter_neighbor`.
template <class Position>
class AStar : public Costs<std::int64_t> {
 public:
  /// For an id that is there, sets its position and weight.
  void add_point(AsInt id, const Position& position, AsFloat32 weight_scale = 1) {
    search_.require_idle();
    require(id >= 0, "a point's id cannot be negative");
    require(!(weight_scale < 0), "a weight scale cannot be negative");
    if (!graph_.has(id) && get_point_count() >= capacity_ - capacity_ / 4) {
      capacity_ *= 2;
    }
    if (!graph_.has(id)) {
      const Node node = graph_.add(id);
      if (is_before(5)) {
        old_order_.insert(id, node);
      }
    }
    auto& added = edit(id);
    added.position = position;
    added.weight = weight_scale;
    ever_added_ = true;
  }

  void remove_point(AsInt id) {
    search_.require_idle();
    const Node node = graph_.node_of(id);
    if (is_before(5)) {
      old_order_.erase(id, node);
    }
    graph_.remove(node);
    free_id_ = id;
  }

  void clear() {
    search_.require_idle();
    graph_ = {};
    old_order_ = HashOrder<Node>(old_order_.capacity());
    free_id_ = 0;
  }

  /// The first that is free, from the one that was last removed or given.
  std::int64_t get_available_point_id() {
    while (graph_.has(free_id_)) {
      free_id_ = wrapping_add(free_id_, 1);
    }
    return free_id_;
  }

  bool has_point(AsInt id) const { return graph_.has(id); }
  std::int64_t get_point_count() const { return std::ssize(graph_.nodes()); }
  PackedInt64Array get_point_ids() const {
    return is_before(5) ? ids_of(old_order_.nodes()) : ids_of(graph_.nodes());
  }
  PackedInt64Array get_point_connections(AsInt id) const {
    return ids_of(graph_.neighbours(graph_.node_of(id)));
  }
  Position get_point_position(AsInt id) const { return point(id).position; }
  void set_point_position(AsInt id, const Position& position) { edit(id).position = position; }
  bool is_point_disabled(AsInt id) const { return !point(id).enabled; }
  void set_point_disabled(AsInt id, bool disabled = true) { edit(id).enabled = !disabled; }
  double get_point_weight_scale(AsInt id) const { return point(id).weight; }
  void set_point_weight_scale(AsInt id, AsFloat32 weight_scale) {
    require(!(weight_scale < 0), "a weight scale cannot be negative");
    edit(id).weight = weight_scale;
  }
  bool is_neighbor_filter_enabled() const { return filters_; }
  void set_neighbor_filter_enabled(bool enabled) { filters_ = enabled; }

  /// The size that Godot's table would have. Before 4.5 the order of the ids depends on it.
  std::int64_t get_point_capacity() const {
    return is_before(5) ? static_cast<std::int64_t>(old_order_.capacity()) : capacity_;
  }
  void reserve_space(AsInt num_nodes) {
    require(num_nodes > 0 && num_nodes <= INT32_MAX, "reserve_space needs 1 to 2^31 - 1 points");
    if (is_before(5)) {
      require(num_nodes >= get_point_capacity(), "before 4.5, reserve_space cannot shrink");
      return old_order_.resize(static_cast<std::size_t>(+num_nodes));
    }
    const std::int64_t wanted = std::bit_ceil(std::max(static_cast<std::uint32_t>(num_nodes), 4U));
    capacity_ = ever_added_ ? std::max(capacity_, wanted) : wanted;
  }

  void connect_points(AsInt id, AsInt to_id, bool bidirectional = true) {
    search_.require_idle();
    require(+id != +to_id, "a point cannot be connected to itself");
    const Node from = graph_.node_of(id);
    const Node to = graph_.node_of(to_id);
    graph_.link(from, to, graph_.ways(from, to) | ways_of(bidirectional));
  }

  void disconnect_points(AsInt id, AsInt to_id, bool bidirectional = true) {
    search_.require_idle();
    const Node from = graph_.node_of(id);
    const Node to = graph_.node_of(to_id);
    graph_.link(from, to, graph_.ways(from, to) & ~ways_of(bidirectional));
  }

  /// With `bidirectional`, either direction counts.
  bool are_points_connected(AsInt id, AsInt to_id, bool bidirectional = true) const {
    return has_point(id) && has_point(to_id) &&
           (graph_.ways(graph_.node_of(id), graph_.node_of(to_id)) & ways_of(bidirectional)) != 0;
  }

  /// The lowest id among the closest, or -1.
  std::int64_t get_closest_point(const Position& to_position, bool include_disabled = false) const {
    std::int64_t closest = -1;
    double least = kFar;
    for (const Node node : graph_.nodes()) {
      const double distance = to_position.distance_squared_to(graph_[node].position);
      if ((include_disabled || graph_[node].enabled) &&
          (distance < least || (distance == least && graph_.id_of(node) < closest))) {
        least = distance;
        closest = graph_.id_of(node);
      }
    }
    return closest;
  }

  Position get_closest_position_in_segment(const Position& to_position) const {
    Position closest;
    double least = kFar;
    for (const auto& segment : graph_.segments()) {
      const auto& low = graph_[segment.low];
      const auto& high = graph_[segment.high];
      const Position position = nearest_on_line(to_position, low.position, high.position, true);
      const double distance = to_position.distance_squared_to(position);
      if (low.enabled && high.enabled && distance < least) {
        least = distance;
        closest = position;
      }
    }
    return closest;
  }

  PackedInt64Array get_id_path(AsInt from_id, AsInt to_id, bool allow_partial_path = false) {
    return ids_of(find_path(graph_.node_of(from_id), graph_.node_of(to_id), allow_partial_path));
  }

  PackedArray<Position> get_point_path(AsInt from_id, AsInt to_id,
                                       bool allow_partial_path = false) {
    PackedArray<Position> path;
    for (const Node node :
         find_path(graph_.node_of(from_id), graph_.node_of(to_id), allow_partial_path)) {
      path.push_back(graph_[node].position);
    }
    return path;
  }

 private:
  /// True keeps the search from taking this step.
  virtual bool _filter_neighbor(std::int64_t /*from_id*/, std::int64_t /*neighbor_id*/) {
    return false;
  }

  static constexpr float kFar = 1e20F;

  static int ways_of(bool bidirectional) {
    return Graph<Position>::kThere | (bidirectional ? Graph<Position>::kBack : 0);
  }

  auto& edit(std::int64_t id) { return graph_.edit(graph_.node_of(id)); }
  const auto& point(std::int64_t id) const { return graph_[graph_.node_of(id)]; }

  PackedInt64Array ids_of(const std::vector<Node>& nodes) const {
    PackedInt64Array ids;
    ids.reserve(nodes.size());
    for (const Node node : nodes) {
      ids.push_back(graph_.id_of(node));
    }
    return ids;
  }

  auto id_pair(Node a, Node b) const {
    return [this, a, b] { return std::pair(graph_.id_of(a), graph_.id_of(b)); };
  }

  auto distance(Node a, Node b) const {
    return [this, a, b] { return graph_.distance(a, b); };
  }

  auto estimate(Node node, Node goal) {
    return [this, node, goal] { return estimated(id_pair(node, goal), distance(node, goal)); };
  }

  /// For a port's own costs or filter, and for points with many neighbours.
  GDPARITY_NEVER_INLINE void expand(Node node, float cost, Node goal) {
    search_.leave();
    for (const Node next : graph_.neighbours(node)) {
      if (graph_[next].enabled && !search_.has_left(next) &&
          !(filters_ && _filter_neighbor(graph_.id_of(node), graph_.id_of(next)))) {
        const float step = computed(id_pair(node, next), distance(node, next));
        search_.offer(node, next, cost + rounded(step * graph_[next].weight), estimate(next, goal));
      }
    }
  }

  /// The same at the built-in cost. It first rules out, without a branch, the steps that improve
  /// nothing: most of them.
  template <int Parts>
  GDPARITY_ALWAYS_INLINE void expand_quickly(Node node, float cost, Node goal) {
    Node targets[4 * Parts];
    float costs[4 * Parts];
    unsigned improving = 0;
    GDPARITY_UNROLL
    for (int index = 0; index < 4 * Parts; ++index) {
      const auto& steps = graph_.steps(index / 4, node);
      targets[index] = steps.to[index % 4];
      costs[index] = cost + steps.cost[index % 4];
      improving |= unsigned{search_.might_improve(targets[index], costs[index])} << index;
      GDPARITY_PREFETCH(&graph_[targets[index]]);
      GDPARITY_PREFETCH(&graph_.steps(0, targets[index]));
    }
    search_.leave();
    for (; improving != 0; improving &= improving - 1) {
      const int index = std::countr_zero(improving);
      const Node next = targets[index];
      if (!search_.has_left(next)) {
        GDPARITY_PREFETCH(&graph_.steps(Parts - 1, next));
        search_.offer(node, next, costs[index], estimate(next, goal));
      }
    }
  }

  std::vector<Node> find_path(Node from, Node goal, bool partial) {
    if (is_hopeless(from == goal, graph_[from].enabled, graph_[goal].enabled, partial)) {
      return {};
    }
    if (from == goal) {
      return {from};
    }
    expect_overrides();
    return search_.find(graph_.node_limit(), from, goal, partial, estimate(from, goal),
                        [&](Node node, float cost) {
                          if (filters_ || may_override_compute() || !graph_.has_steps(node)) {
                            expand(node, cost, goal);
                          } else if (graph_.uses_second_part()) {
                            expand_quickly<2>(node, cost, goal);
                          } else {
                            expand_quickly<1>(node, cost, goal);
                          }
                        });
  }

  Graph<Position> graph_;
  Search<Position> search_;
  HashOrder<Node> old_order_{64};
  std::int64_t free_id_ = 0;
  std::int64_t capacity_ = 16;
  bool ever_added_ = false;
  bool filters_ = false;
};

}  // namespace detail::paths

using AStar2D = detail::paths::AStar<Vector2>;
using AStar3D = detail::paths::AStar<Vector3>;

}  // namespace gd
