// Array's sorting and searching, for any random-access range.
#pragma once

#include <cstdint>
#include <iterator>
#include <optional>

#include <gdparity/godot/introsort.hpp>
#include <gdparity/godot/order.hpp>

namespace gd {
namespace detail {

/// Goes through the elements once, keeping the best so far unless the next one `beats` it.
template <class Range, class Beats>
auto extreme(const Range& range, Beats beats) {
  auto best = std::begin(range);
  using Element = std::iter_value_t<decltype(best)>;
  if (best == std::end(range)) {
    return Element{};
  }
  for (auto next = std::next(best); next != std::end(range); ++next) {
    const std::optional<bool> wins = beats(*next, *best);
    if (!wins.has_value()) {
      return Element{};
    }
    best = *wins ? next : best;
  }
  return Element(*best);
}

}  // namespace detail

/// Leaves ties in Godot's order. Whatever `less` answers, it stays in bounds and loses nothing.
template <class Range, class Less>
void sort_custom(Range&& range, Less less) {
  detail::Introsort(std::begin(range), less).sort(std::ssize(range));
}

/// Sorts with GDScript's `<`.
template <class Range>
void sort(Range&& range) {
  sort_custom(range, detail::Ascending());
}

/// Where `value` belongs in a sorted range: before the elements equal to it, or else after them.
template <class Range, class T, class Less>
std::int64_t bsearch_custom(const Range& range, const T& value, Less less, bool before = true) {
  // Written out because on unsorted data the answer depends on which elements are tried.
  std::int64_t low = 0;
  for (std::int64_t high = std::ssize(range); low < high;) {
    const std::int64_t middle = (low + high) / 2;
    const auto& element = std::begin(range)[middle];
    if (before ? less(element, value) : !less(value, element)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/// Searches with GDScript's `<`.
template <class Range, class T>
std::int64_t bsearch(const Range& range, const T& value, bool before = true) {
  return bsearch_custom(range, value, detail::Ascending(), before);
}

/// `Array.min`: the first of the smallest. Where Godot gives null, for an empty array or elements
/// that it cannot compare, this gives `T{}`.
template <class Range>
auto min(const Range& range) {
  return detail::extreme(range, [](const auto& a, const auto& b) { return detail::is_less(a, b); });
}

/// `Array.max`: the first of the largest, or `T{}` as for `min`.
template <class Range>
auto max(const Range& range) {
  return detail::extreme(range, [](const auto& a, const auto& b) { return detail::is_less(b, a); });
}

}  // namespace gd
