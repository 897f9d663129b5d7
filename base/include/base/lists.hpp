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

template <class Element>
void append(std::vector<Element>& list, std::vector<Element> more) {
  std::ranges::move(more, std::back_inserter(list));
}

}  // namespace gdparity::inline base
