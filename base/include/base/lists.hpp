#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <vector>

// What range views would do, which not every compiler that we build with has.
namespace gdparity::inline base {

/// What `make` gives for each of the elements.
template <class Made>
std::vector<Made> list_of(auto&& elements, const auto& make) {
  std::vector<Made> list;
  list.reserve(std::size(elements));
  for (auto&& element : elements) {
    list.push_back(std::invoke(make, element));
  }
  return list;
}

/// The first element that passes the test, or null.
auto* find_first(auto& elements, const auto& test) {
  const auto found = std::ranges::find_if(elements, test);
  return found == std::end(elements) ? nullptr : &*found;
}

template <class Sum = std::uint64_t>
Sum sum_of(const auto& elements, const auto& amount) {
  Sum sum{};
  for (const auto& element : elements) {
    sum += std::invoke(amount, element);
  }
  return sum;
}

/// The positions below `count`, sorted. Those that tie keep their order.
std::vector<std::size_t> stable_order(
    std::size_t count, const std::function<bool(std::size_t, std::size_t)>& is_before);

/// A stable sort. The standard one takes a third of a second to compile for each of its uses.
template <class Element, class Order = std::less<>>
void sort_by(std::vector<Element>& list, const auto& key, Order order = {}) {
  const auto is_before = [&](std::size_t a, std::size_t b) {
    return order(std::invoke(key, list[a]), std::invoke(key, list[b]));
  };
  list = list_of<Element>(stable_order(list.size(), is_before),
                          [&](std::size_t position) { return std::move(list[position]); });
}

template <class Element>
void append(std::vector<Element>& list, std::vector<Element> more) {
  std::ranges::move(more, std::back_inserter(list));
}

}  // namespace gdparity::inline base
