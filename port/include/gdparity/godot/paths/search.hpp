// The A* search that graphs and grids share. Its memory is kept from one path to the next.
#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include <gdparity/godot/error.hpp>
#include <gdparity/godot/number.hpp>
#include <gdparity/godot/paths/frontier.hpp>

namespace gd::detail::paths {

/// A port's costs: derive from AStar2D, AStar3D or AStarGrid2D and override these, as a script
/// does. They are called when Godot calls them, and their results are narrowed to float32.
template <class Id>
class Costs {
 public:
  Costs() = default;
  Costs(const Costs&) = default;
  Costs(Costs&&) noexcept = default;
  Costs& operator=(const Costs&) = default;
  Costs& operator=(Costs&&) noexcept = default;
  virtual ~Costs() = default;

 protected:
  /// For an override that is optional, as a binding's is: it returns one of these to have the
  /// built-in cost for the rest of the search.
  double without_estimate_override() { return lacks(overrides_estimate_); }
  double without_compute_override() { return lacks(overrides_compute_); }

  /// Whether a function is overridden shows when it is first called in a search.
  void expect_overrides() { overrides_estimate_ = overrides_compute_ = true; }
  bool may_override_compute() const { return overrides_compute_; }

  /// `ids` gives the pair to ask about, and `built_in` the cost if there is no override.
  template <class Ids, class BuiltIn>
  GDPARITY_ALWAYS_INLINE float estimated(Ids ids, BuiltIn built_in) {
    return ask(overrides_estimate_, &Costs::_estimate_cost, ids, built_in);
  }

  template <class Ids, class BuiltIn>
  GDPARITY_ALWAYS_INLINE float computed(Ids ids, BuiltIn built_in) {
    return ask(overrides_compute_, &Costs::_compute_cost, ids, built_in);
  }

 private:
  // Private, because a script cannot call them through `super` either.
  virtual double _estimate_cost(Id /*from_id*/, Id /*end_id*/) {
    return without_estimate_override();
  }
  virtual double _compute_cost(Id /*from_id*/, Id /*to_id*/) { return without_compute_override(); }

  static double lacks(bool& overrides) {
    overrides = false;
    return 0;
  }

  template <class Ids, class BuiltIn>
  GDPARITY_ALWAYS_INLINE float ask(const bool& overrides, double (Costs::*function)(Id, Id),
                                   Ids ids, BuiltIn built_in) {
    if (overrides) [[unlikely]] {
      const auto [from, to] = ids();
      const double cost = (this->*function)(from, to);
      if (overrides) {
        return rounded(static_cast<float>(cost));
      }
    }
    return built_in();
  }

  bool overrides_estimate_ = true;
  bool overrides_compute_ = true;
};

/// Whether Godot gives no path without a search. Before 4.6 a path may start on a closed point.
inline bool is_hopeless(bool is_at_goal, bool is_start_open, bool is_goal_open, bool partial) {
  if (is_before(6)) {
    return !is_at_goal && !is_goal_open && (!partial || is_before(4));
  }
  return !is_start_open || (!is_goal_open && !partial);
}

/// `Id` only keeps a file that finds no path from compiling this.
template <class Id>
class Search {
 public:
  /// The nodes from `from` to `goal`, or with `partial` to the one that came closest; else none.
  /// `expand(node, cost)` calls `leave`, and then `offer` for each step from that node.
  template <class Estimate, class Expand>
  GDPARITY_INLINE_CALLS std::vector<Node> find(std::size_t count, Node from, Node goal,
                                               bool partial, Estimate estimate, Expand expand) {
    const Running running(*this);
    frontier_.reset(count, [this](Node node) { to_beat_[node] = kUnseen; });
    to_beat_.resize(std::max(count, to_beat_.size()), kUnseen);
    previous_.resize(to_beat_.size());

    // Godot asks twice for the start's estimate, from 4.3 on.
    frontier_.put(from, {estimate(), 0});
    Closest closest = {from, is_before(3) ? frontier_.best_rank().total() : estimate(), 0};
    while (!frontier_.is_empty()) {
      const Node node = frontier_.best();
      const Rank rank = frontier_.best_rank();
      if (node == goal) {
        return trace(from, goal);
      }
      if (partial && node != from) {
        closest.consider({node, rank.total() - rank.cost(), rank.cost()});
      }
      to_beat_[node] = -std::numeric_limits<float>::infinity();
      expand(node, rank.cost());
    }
    return partial ? trace(from, closest.node) : std::vector<Node>();
  }

  /// What `expand` works out before this runs alongside it.
  GDPARITY_ALWAYS_INLINE void leave() { frontier_.remove_best(); }

  bool has_left(Node node) const { return frontier_.has_left(node); }

  /// A quick test before `offer`. Unless `cost` is NaN, it also fails for a node that has left.
  bool might_improve(Node node, float cost) const { return !(cost >= to_beat_[node]); }

  /// A way to a node that has not left. `estimate` is called only if it is the best so far.
  template <class Estimate>
  GDPARITY_ALWAYS_INLINE void offer(Node from, Node node, float cost, Estimate estimate) {
    if (might_improve(node, cost)) {
      frontier_.put(node, {cost + estimate(), cost});
      to_beat_[node] = cost;
      previous_[node] = from;
    }
  }

  /// Godot's own search would go on in freed memory.
  void require_idle() const {
    require(!running_, "a cost function may not change the map's points or look for a path in it");
  }

 private:
  static constexpr float kUnseen = std::numeric_limits<float>::quiet_NaN();

  struct Running {
    explicit Running(Search& owner) : search(owner) {
      search.require_idle();
      search.running_ = true;
    }
    Running(const Running&) = delete;
    ~Running() { search.running_ = false; }
    Search& search;
  };

  struct Closest {
    Node node;
    float remaining;
    float cost;

    void consider(const Closest& other) {
      if (remaining > other.remaining || (remaining >= other.remaining && cost > other.cost)) {
        *this = other;
      }
    }
  };

  std::vector<Node> trace(Node from, Node end) const {
    std::vector<Node> path = {end};
    while (path.back() != from) {
      path.push_back(previous_[path.back()]);
    }
    std::reverse(path.begin(), path.end());
    return path;
  }

  Frontier<Id> frontier_;
  /// The cost at which each node was reached: NaN before that, and -infinity once it has left.
  std::vector<float> to_beat_;
  std::vector<Node> previous_;
  bool running_ = false;
};

}  // namespace gd::detail::paths
