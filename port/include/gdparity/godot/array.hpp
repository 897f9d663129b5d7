// Array's methods that differ from the standard library's. The array is the first argument. Where
// Godot gives null, these give `T{}`; a position that is not there changes nothing.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

#include <gdparity/godot/equality.hpp>

namespace gd {
namespace detail {

template <class T>
concept Elements = !BothText<T, T> && requires(const T& items) {
  std::begin(items)[0];
};

template <class Items>
using ElementOf = std::iter_value_t<decltype(std::begin(std::declval<const Items&>()))>;

// A packed array has rules of its own for NaN and for negative positions.

template <class Items, class T>
auto equal_to(const T& value) {
  return [wanted = ElementOf<Items>(value)](const ElementOf<Items>& element) {
    return detail::same(element, wanted) && (!IsPacked<Items> || element == wanted);
  };
}

template <class Items>
std::int64_t position_in(const Items& items, std::int64_t position) {
  return position < 0 && !IsPacked<Items> ? position + std::ssize(items) : position;
}

}  // namespace detail

template <detail::Elements Items>
bool is_empty(const Items& items) {
  return std::empty(items);
}

/// Negative bounds count from the end. Bounds that run against the step give nothing.
template <detail::Elements Items>
Items slice(const Items& items, AsInt32 begin, AsInt32 end = INT32_MAX, AsInt32 step = 1) {
  const std::int64_t size = std::ssize(items);
  const std::int64_t last =
      std::clamp<std::int64_t>(end < 0 ? end + size : std::int64_t{end}, -1, size);
  std::int64_t at = begin < 0 ? begin + size : std::int64_t{begin};
  at = step > 0 ? std::max<std::int64_t>(at, 0) : std::min(at, size - 1);
  Items result;
  for (; step > 0 ? at < last : step < 0 && at > last; at += step) {
    result.push_back(std::begin(items)[at]);
  }
  return result;
}

/// The index, or -1, which a negative `from` always gives for an Array.
template <detail::Elements Items, class Test>
std::int64_t find_custom(const Items& items, Test test, AsInt32 from = 0) {
  std::int64_t at =
      from + (from < 0 && detail::IsPacked<Items> && !detail::is_before(6) ? std::ssize(items) : 0);
  for (; at >= 0 && at < std::ssize(items); ++at) {
    if (test(std::begin(items)[at])) {
      return at;
    }
  }
  return -1;
}

/// For an Array, a `from` that is not there means the last element.
template <detail::Elements Items, class Test>
std::int64_t rfind_custom(const Items& items, Test test, AsInt32 from = -1) {
  std::int64_t at = from + (from < 0 ? std::ssize(items) : 0);
  if (at < 0 || at >= std::ssize(items)) {
    at = detail::IsPacked<Items> && !detail::is_before(6) ? -1 : std::ssize(items) - 1;
  }
  while (at >= 0 && !test(std::begin(items)[at])) {
    --at;
  }
  return at;
}

/// An Array finds NaN, and in one of Variants 1 is not 1.0.
template <detail::Elements Items, class T>
std::int64_t find(const Items& items, const T& value, AsInt32 from = 0) {
  return gd::find_custom(items, detail::equal_to<Items>(value), from);
}

template <detail::Elements Items, class T>
std::int64_t rfind(const Items& items, const T& value, AsInt32 from = -1) {
  return gd::rfind_custom(items, detail::equal_to<Items>(value), from);
}

template <detail::Elements Items, class T>
bool has(const Items& items, const T& value) {
  return gd::find(items, value) >= 0;
}

template <detail::Elements Items, class T>
std::int64_t count(const Items& items, const T& value) {
  return std::count_if(std::begin(items), std::end(items), detail::equal_to<Items>(value));
}

template <detail::Elements Items>
auto pop_at(Items& items, AsInt32 position) {
  const std::int64_t at = detail::position_in(items, position);
  if (at < 0 || at >= std::ssize(items)) {
    return detail::ElementOf<Items>{};
  }
  detail::ElementOf<Items> element = std::move(items.begin()[at]);
  items.erase(items.begin() + at);
  return element;
}

template <detail::Elements Items>
auto pop_back(Items& items) {
  return gd::pop_at(items, std::ssize(items) - 1);
}

template <detail::Elements Items>
auto pop_front(Items& items) {
  return gd::pop_at(items, 0);
}

template <detail::Elements Items>
void remove_at(Items& items, AsInt32 position) {
  gd::pop_at(items, position);
}

/// Removes the first match only, where std::erase removes all.
template <detail::Elements Items, class T>
void erase(Items& items, const T& value) {
  if (const std::int64_t at = gd::find(items, value); at >= 0) {
    items.erase(items.begin() + at);
  }
}

template <detail::Elements Items, class T>
void insert(Items& items, AsInt32 position, const T& value) {
  if (const std::int64_t at = detail::position_in(items, position);
      at >= 0 && at <= std::ssize(items)) {
    items.insert(items.begin() + at, detail::ElementOf<Items>(value));
  }
}

/// From left to right. The sum has the type that `combine` returns, whatever it starts as.
template <detail::Elements Items, class Combine, class Start>
auto reduce(const Items& items, Combine combine, const Start& start) {
  using Sum = std::decay_t<decltype(combine(start, *std::begin(items)))>;
  Sum sum(start);
  for (const auto& element : items) {
    sum = combine(std::move(sum), element);
  }
  return sum;
}

/// Starts with the first element.
template <detail::Elements Items, class Combine>
auto reduce(const Items& items, Combine combine) {
  using Sum = std::decay_t<decltype(combine(*std::begin(items), *std::begin(items)))>;
  Sum sum = std::empty(items) ? Sum{} : Sum(*std::begin(items));
  for (std::int64_t at = 1; at < std::ssize(items); ++at) {
    sum = combine(std::move(sum), std::begin(items)[at]);
  }
  return sum;
}

// These call the function in order and no more often than Godot, which matters if it draws.

template <detail::Elements Items, class Test>
Items filter(const Items& items, Test test) {
  Items kept;
  for (const auto& element : items) {
    if (test(element)) {
      kept.push_back(element);
    }
  }
  return kept;
}

template <detail::Elements Items, class Change>
auto map(const Items& items, Change change) {
  std::vector<std::decay_t<decltype(change(*std::begin(items)))>> changed;
  changed.reserve(std::size(items));
  for (const auto& element : items) {
    changed.push_back(change(element));
  }
  return changed;
}

template <detail::Elements Items, class Test>
bool any(const Items& items, Test test) {
  return gd::find_custom(items, test) >= 0;
}

template <detail::Elements Items, class Test>
bool all(const Items& items, Test test) {
  return !gd::any(items, [&test](const auto& element) { return !test(element); });
}

}  // namespace gd
