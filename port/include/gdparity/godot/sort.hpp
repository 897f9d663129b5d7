// Array's sorting and searching, for any random-access range.
#pragma once

#include <cstdint>
#include <functional>
#include <iterator>

#include <gdparity/godot/introsort.hpp>

namespace gd {

/// Leaves ties in Godot's order. Whatever `less` answers, it stays in bounds and loses nothing.
template <class Range, class Less>
void sort_custom(Range&& range, Less less) {
  detail::Introsort(std::begin(range), less).sort(std::ssize(range));
}

/// Sorts with `<`.
template <class Range>
void sort(Range&& range) {
  sort_custom(range, std::less<>());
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

/// Searches with `<`.
template <class Range, class T>
std::int64_t bsearch(const Range& range, const T& value, bool before = true) {
  return bsearch_custom(range, value, std::less<>(), before);
}

}  // namespace gd
