// The points that a search has reached and not yet left. Which of two equal paths Godot finds
// follows from how its binary heap moves ties, so this heap makes the same moves.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <gdparity/godot/inlining.hpp>

namespace gd::detail::paths {

/// A point's number, from 0 up.
using Node = std::uint32_t;

/// Two float32s: the estimated cost of a whole path, and the cost so far.
class Rank {
 public:
  Rank() = default;
  Rank(float total, float cost)
      : bits_(std::uint64_t{std::bit_cast<std::uint32_t>(total)} << 32 |
              ~std::bit_cast<std::uint32_t>(cost)) {}

  float total() const { return std::bit_cast<float>(high()); }
  float cost() const { return std::bit_cast<float>(low()); }

  /// Neither is negative or NaN. Such ranks compare as their bits do.
  bool is_plain() const { return high() <= kInfinity && low() <= kInfinity; }

  /// Of equal totals, the one that has come farther is better.
  template <bool Plain>
  bool is_worse_than(Rank other) const {
    if constexpr (Plain) {
      return bits_ > other.bits_;
    } else {
      return total() > other.total() || (!(total() < other.total()) && cost() < other.cost());
    }
  }

 private:
  static constexpr std::uint32_t kInfinity = 0x7F800000;

  std::uint32_t high() const { return static_cast<std::uint32_t>(bits_ >> 32); }
  std::uint32_t low() const { return ~static_cast<std::uint32_t>(bits_); }

  std::uint64_t bits_ = 0;
};

/// `Id` only keeps a file that finds no path from compiling this.
template <class Id>
class Frontier {
  using Place = std::uint32_t;

 public:
  /// Forgets every node, and makes room for `count`. `forget` is told each one that was seen.
  template <class Forget>
  GDPARITY_NEVER_INLINE void reset(std::size_t count, Forget forget) {
    for (Place place = 1; place <= size_; ++place) {
      left_.push_back(nodes_[place]);
    }
    for (const Node node : left_) {
      places_[node] = kUnseen;
      forget(node);
    }
    left_.clear();
    size_ = 0;
    plain_ = true;
    if (places_.size() < count) {
      places_.resize(count, kUnseen);
      ranks_.resize(count + 2);
      nodes_.resize(count + 1);
    }
  }

  bool is_empty() const { return size_ == 0; }
  bool has_left(Node node) const { return places_[node] == kLeft; }
  Node best() const { return nodes_[1]; }
  Rank best_rank() const { return ranks_[1]; }

  /// Adds a node, or gives one that is here a new rank.
  GDPARITY_ALWAYS_INLINE void put(Node node, Rank rank) {
    const bool is_new = places_[node] == kUnseen;
    size_ += is_new ? 1 : 0;
    const std::size_t place = is_new ? size_ : places_[node];
    plain_ = plain_ && rank.is_plain();
    plain_ ? climb<true>(place, node, rank) : climb<false>(place, node, rank);
  }

  GDPARITY_ALWAYS_INLINE void remove_best() {
    const Node node = best();
    plain_ ? refill_top<true>() : refill_top<false>();
    places_[node] = kLeft;
    left_.push_back(node);
  }

 private:
  // Places in the heap count from 1.
  static constexpr Place kUnseen = 0;
  static constexpr Place kLeft = ~Place{0};

  GDPARITY_ALWAYS_INLINE void set(std::size_t place, Node node, Rank rank) {
    ranks_[place] = rank;
    nodes_[place] = node;
    places_[node] = static_cast<Place>(place);
  }

  template <bool Plain>
  GDPARITY_ALWAYS_INLINE void climb(std::size_t hole, Node node, Rank rank) {
    for (; hole > 1 && ranks_[hole / 2].template is_worse_than<Plain>(rank); hole /= 2) {
      set(hole, nodes_[hole / 2], ranks_[hole / 2]);
    }
    set(hole, node, rank);
  }

  /// 1 if the node after `place` is at least as good.
  template <bool Plain>
  GDPARITY_ALWAYS_INLINE std::size_t next_wins(std::size_t place) const {
    return !ranks_[place + 1].template is_worse_than<Plain>(ranks_[place]);
  }

  /// The hole sinks to a leaf, and the last node climbs from there. No branch on the way down
  /// depends on a rank, as the processor could not predict it.
  template <bool Plain>
  GDPARITY_ALWAYS_INLINE void refill_top() {
    const std::size_t last = size_--;
    std::size_t hole = 1;
    // One turn for each level in which every node has two children.
    for (std::size_t levels = last / 4; levels != 0; levels /= 2) {
      const std::size_t child = 2 * hole + next_wins<Plain>(2 * hole);
      set(hole, nodes_[child], ranks_[child]);
      hole = child;
    }
    // Where there is no child, the last node stands in for one.
    const std::size_t first = std::min(2 * hole, last);
    const std::size_t child = first + (next_wins<Plain>(first) & std::size_t{first + 1 < last});
    set(hole, nodes_[child], ranks_[child]);
    climb<Plain>(child < last ? child : hole, nodes_[last], ranks_[last]);
  }

  std::vector<Rank> ranks_;
  std::vector<Node> nodes_;
  std::vector<Place> places_;
  std::vector<Node> left_;
  std::size_t size_ = 0;
  bool plain_ = true;
};

}  // namespace gd::detail::paths
