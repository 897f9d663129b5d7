// How Godot compares the elements of an Array and the keys of a Dictionary.
#pragma once

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string_view>
#include <variant>

#include <gdparity/godot/order.hpp>

namespace gd::detail {

template <class Items>
concept IsPacked = requires(Items& items) {
  items.append_array(items);
};

/// Like `==`, but an int never equals a float, and NaN equals NaN. Only where two Arrays or
/// Dictionaries are compared does a float that `is_element` of them keep its usual rule.
template <class T>
bool same(const T& a, const T& b, [[maybe_unused]] bool is_element = false) {
  if constexpr (Float<T>) {
    return a == b || (!is_element && std::isnan(a) && std::isnan(b));
  } else if constexpr (BothText<T, T>) {
    return std::string_view(a) == std::string_view(b);
  } else if constexpr (requires { a.is_same_as(b); }) {
    return a.is_same_as(b, is_element);
  } else if constexpr (requires { a.components(); }) {
    const auto parts = a.components();
    return std::equal(parts.begin(), parts.end(), b.components().begin(),
                      [](double x, double y) { return detail::same(x, y); });
  } else if constexpr (IsVariant<T>) {
    const auto same_held = [&]<class Held>(const Held& held) {
      return std::holds_alternative<Held>(b) && detail::same(held, std::get<Held>(b), is_element);
    };
    return std::visit(same_held, a);
  } else if constexpr (requires { std::begin(a)[0]; }) {
    return std::equal(
        std::begin(a), std::end(a), std::begin(b), std::end(b),
        [](const auto& x, const auto& y) { return detail::same(x, y, !IsPacked<T>); });
  } else {
    return a == b;
  }
}

}  // namespace gd::detail
