// The points and connections of AStar2D and AStar3D. Godot keeps each list in the order of
// insertion and fills a gap with the last entry. That order decides ties, so it is kept here too.
#pragma once

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include <gdparity/godot/error.hpp>
#include <gdparity/godot/float_vector.hpp>
#include <gdparity/godot/paths/frontier.hpp>
#include <gdparity/godot/paths/hash_order.hpp>

namespace gd::detail::paths {

/// `Key` only keeps a file that has no graph from compiling the two maps.
template <class Position, class Key = std::int64_t>
class Graph {
  static constexpr Node kOutdated = ~Node{0};

 public:
  /// What a search reads.
  struct Point {
    Position position;
    float weight = 1;
    bool enabled = true;
  };

  /// A connection, from the point with the lower id to the other.
  struct Segment {
    Node low;
    Node high;
    int ways;
  };

  /// Steps from a point to its enabled neighbours, at their built-in cost. Spare ones lead back to
  /// the point.
  struct alignas(32) Steps {
    Node to[4] = {kOutdated};
    float cost[4] = {};
  };

  /// Brings a point's steps up to date, unless it has more than fit into two parts.
  GDPARITY_ALWAYS_INLINE bool has_steps(Node node) {
    return steps_[0][node].to[0] != kOutdated || list_steps(node);
  }

  const Steps& steps(int part, Node node) const { return steps_[part][node]; }
  bool uses_second_part() const { return uses_second_part_; }

  float distance(Node a, Node b) const {
    return magnitude(points_[b].position - points_[a].position);
  }

  /// For changing a point's position, weight or state.
  Point& edit(Node node) {
    outdate_around(node);
    return points_[node];
  }

  bool has(std::int64_t id) const { return nodes_.contains(id); }

  Node node_of(std::int64_t id) const {
    const auto found = nodes_.find(id);
    require(found != nodes_.end(), "the graph has no point with this id");
    return found->second;
  }

  std::int64_t id_of(Node node) const { return records_[node].id; }
  const Point& operator[](Node node) const { return points_[node]; }
  const std::vector<Node>& neighbours(Node node) const { return records_[node].neighbours; }
  /// Every node is below this.
  std::size_t node_limit() const { return points_.size(); }
  const std::vector<Node>& nodes() const { return order_; }
  const std::vector<Segment>& segments() const { return segments_; }

  Node add(std::int64_t id) {
    if (unused_.empty()) {
      unused_.push_back(static_cast<Node>(points_.size()));
      points_.emplace_back();
      records_.emplace_back();
      steps_[0].emplace_back();
      steps_[1].emplace_back();
    }
    const Node node = unused_.back();
    unused_.pop_back();
    records_[node] = {id, order_.size(), {}, {}};
    order_.push_back(node);
    nodes_.emplace(id, node);
    return node;
  }

  void remove(Node node) {
    outdate_around(node);
    for (const auto* others : {&records_[node].neighbours, &records_[node].one_way_sources}) {
      for (const Node other : *others) {
        set_ways(node, other, 0);
        drop(records_[other].neighbours, node);
        drop(records_[other].one_way_sources, node);
      }
    }
    const std::size_t place = records_[node].place;
    records_[order_.back()].place = place;
    order_[place] = order_.back();
    order_.pop_back();
    nodes_.erase(id_of(node));
    points_[node] = {};
    unused_.push_back(node);
  }

  static constexpr int kThere = 1;
  static constexpr int kBack = 2;

  /// Which of kThere and kBack lead between the two.
  int ways(Node from, Node to) const {
    const auto found = segment_places_.find(pair_of(from, to));
    return found == segment_places_.end() ? 0 : as_seen(from, to, segments_[found->second].ways);
  }

  /// Leaves exactly the `wanted` ways between the two.
  void link(Node from, Node to, int wanted) {
    const int before = ways(from, to);
    outdate(from);
    outdate(to);
    update(records_[from].neighbours, to, (before & kThere) != 0, (wanted & kThere) != 0);
    update(records_[to].neighbours, from, (before & kBack) != 0, (wanted & kBack) != 0);
    update(records_[to].one_way_sources, from, before == kThere, wanted == kThere);
    update(records_[from].one_way_sources, to, before == kBack, wanted == kBack);
    set_ways(from, to, wanted);
  }

 private:
  struct List : std::vector<Node> {
    HashOrder<Node> old_order{4};
  };

  struct Record {
    std::int64_t id = 0;
    std::size_t place = 0;
    List neighbours;
    /// The points that lead here and are no neighbours.
    List one_way_sources;
  };

  void outdate(Node node) { steps_[0][node].to[0] = kOutdated; }

  void outdate_around(Node node) {
    outdate(node);
    for (const auto* others : {&records_[node].neighbours, &records_[node].one_way_sources}) {
      for (const Node other : *others) {
        outdate(other);
      }
    }
  }

  GDPARITY_NEVER_INLINE bool list_steps(Node node) {
    if (records_[node].neighbours.size() > 8) {
      return false;
    }
    steps_[0][node] = steps_[1][node] = {{node, node, node, node}};
    int count = 0;
    for (const Node next : records_[node].neighbours) {
      if (points_[next].enabled) {
        Steps& part = steps_[count / 4][node];
        part.to[count % 4] = next;
        part.cost[count++ % 4] = rounded(distance(node, next) * points_[next].weight);
      }
    }
    uses_second_part_ = uses_second_part_ || count > 4;
    return true;
  }

  static Key pair_of(Node a, Node b) { return Key{std::min(a, b)} << 32 | std::max(a, b); }

  int as_seen(Node from, Node to, int ways) const {
    return id_of(from) < id_of(to) ? ways : (ways & kThere) << 1 | (ways & kBack) >> 1;
  }

  static void take_old_order(List& list) {
    static_cast<std::vector<Node>&>(list) = list.old_order.nodes();
  }

  void drop(List& list, Node node) const {
    const auto found = std::find(list.begin(), list.end(), node);
    if (found != list.end() && is_before(5)) {
      list.old_order.erase(id_of(node), node);
      take_old_order(list);
    } else if (found != list.end()) {
      *found = list.back();
      list.pop_back();
    }
  }

  void update(List& list, Node node, bool listed, bool wanted) const {
    if (wanted && !listed && is_before(5)) {
      list.old_order.insert(id_of(node), node);
      take_old_order(list);
    } else if (wanted && !listed) {
      list.push_back(node);
    } else if (listed && !wanted) {
      drop(list, node);
    }
  }

  /// A segment that is set again moves to the end, even if it is unchanged.
  void set_ways(Node from, Node to, int ways) {
    if (const auto found = segment_places_.find(pair_of(from, to));
        found != segment_places_.end()) {
      const Segment last = segments_.back();
      segments_[found->second] = last;
      segment_places_.at(pair_of(last.low, last.high)) = found->second;
      segments_.pop_back();
      segment_places_.erase(found);
    }
    if (ways != 0) {
      const bool ascends = id_of(from) < id_of(to);
      segment_places_.emplace(pair_of(from, to), segments_.size());
      segments_.push_back({ascends ? from : to, ascends ? to : from, as_seen(from, to, ways)});
    }
  }

  std::vector<Point> points_;
  std::vector<Record> records_;
  std::vector<Steps> steps_[2];
  bool uses_second_part_ = false;
  std::vector<Node> order_;
  std::vector<Node> unused_;
  std::vector<Segment> segments_;
  std::unordered_map<Key, Node> nodes_;
  std::unordered_map<Key, std::size_t> segment_places_;
};

}  // namespace gd::detail::paths
