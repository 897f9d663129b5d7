// Godot's sort. It is not stable, so the order of ties is part of a game's behaviour: this makes
// the same comparisons in the same order, even with a comparison that is random or inconsistent.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <iterator>
#include <utility>

#include <gdparity/godot/version.hpp>

namespace gd::detail {

template <std::random_access_iterator Iterator, class Less>
class Introsort {
  using Index = std::ptrdiff_t;
  using Element = std::iter_value_t<Iterator>;

  /// Runs up to this long are left to the closing insertion sort.
  static constexpr Index kShortRun = 16;

 public:
  Introsort(Iterator items, Less& less) : items_(items), less_(less) {}

  void sort(Index count) {
    const Index levels = std::bit_width(static_cast<std::size_t>(count));
    split_into_runs(0, count, 2 * (levels - 1));
    for (Index next = 1; next < count; ++next) {
      insert(next);
    }
  }

 private:
  bool less_at(Index a, Index b) { return less_(items_[a], items_[b]); }

  /// Fills the hole from `source`, which becomes the hole.
  void move_hole(Index& hole, Index source) {
    items_[hole] = std::move(items_[source]);
    hole = source;
  }

  void split_into_runs(Index begin, Index end, Index depth_left) {
    if (end - begin <= kShortRun) {
      return;
    }
    if (depth_left == 0) {
      heap_sort(begin, end - begin);
      return;
    }
    const Index cut = partition(begin, end - 1);
    split_into_runs(cut, end, depth_left - 1);
    split_into_runs(begin, cut, depth_left - 1);
  }

  Index median_of(Index a, Index b, Index c) {
    if (less_at(a, b)) {
      return less_at(b, c) ? b : less_at(a, c) ? c : a;
    }
    return less_at(a, c) ? a : less_at(b, c) ? c : b;
  }

  /// Hoare's scheme on [first, last]. The scans stop where the pivot began, wherever it is now,
  /// though not before 4.5; and at the ends, which only an inconsistent comparison reaches.
  Index partition(Index first, Index last) {
    Index pivot = median_of(first, first + (last - first + 1) / 2, last);
    const Index pivot_start = is_before(5) ? -1 : pivot;
    for (Index left = first, right = last;; ++left, --right) {
      while (left != pivot_start && less_at(left, pivot) && left != last) {
        ++left;
      }
      while (right != pivot_start && less_at(pivot, right) && right != first) {
        --right;
      }
      if (left >= right) {
        return left;
      }
      std::iter_swap(items_ + left, items_ + right);
      if (pivot == left || pivot == right) {
        pivot = left + right - pivot;
      }
    }
  }

  void insert(Index hole) {
    Element item = std::move(items_[hole]);
    // Only an item of the first run is tried against the front, and only so can it get there.
    if (hole < kShortRun && less_(item, items_[0])) {
      std::move_backward(items_, items_ + hole, items_ + hole + 1);
      hole = 0;
    } else {
      while (less_(item, items_[hole - 1]) && hole != 1) {
        move_hole(hole, hole - 1);
      }
    }
    items_[hole] = std::move(item);
  }

  void heap_sort(Index root, Index count) {
    for (Index node = count / 2 - 1; node >= 0; --node) {
      settle(root, count, root + node);
    }
    for (Index size = count - 1; size > 0; --size) {
      std::iter_swap(items_ + root, items_ + root + size);
      settle(root, size, root);
    }
  }

  /// Floyd's sift: the hole at `top` sinks to a leaf, and its item then climbs back.
  void settle(Index root, Index size, Index top) {
    const auto first_child = [root](Index node) { return 2 * node - root + 1; };
    const auto parent = [root](Index node) { return (node + root - 1) / 2; };
    Element item = std::move(items_[top]);
    Index hole = top;
    for (Index child = first_child(hole); child < root + size; child = first_child(hole)) {
      const bool take_second = child + 1 < root + size && !less_at(child + 1, child);
      move_hole(hole, take_second ? child + 1 : child);
    }
    while (hole > top && less_(items_[parent(hole)], item)) {
      move_hole(hole, parent(hole));
    }
    items_[hole] = std::move(item);
  }

  Iterator items_;
  Less& less_;
};

}  // namespace gd::detail
