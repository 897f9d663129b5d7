// GDScript's `<` between the elements of an Array or the keys of a Dictionary. C++'s own would
// order a std::variant by its type, and string literals by their addresses.
#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>

#include <gdparity/godot/number.hpp>

namespace gd::detail {

template <class A, class B>
concept BothNumbers = Number<A> && Number<B> && std::same_as<A, bool>
== std::same_as<B, bool>;

/// C++20 would also make a string_view of nullptr.
template <class T>
concept IsText = std::convertible_to<const T&, std::string_view> && !std::is_null_pointer_v<T>;

template <class A, class B>
concept BothText = IsText<A> && IsText<B>;

template <class T>
concept IsVariant = requires(const T& value) {
  value.valueless_by_exception();
};

/// Nothing where Godot cannot compare the two, as with null, or a number against text.
template <class A, class B>
constexpr std::optional<bool> is_less(const A& a, const B& b) {
  [[maybe_unused]] const auto held_less = []<class X, class Y>(const X& x, const Y& y) {
    constexpr bool kAlike =
        std::same_as<X, Y> && !std::same_as<X, std::monostate> && !std::is_null_pointer_v<X>;
    if constexpr (kAlike || BothNumbers<X, Y> || BothText<X, Y>) {
      return detail::is_less(x, y);
    } else {
      return std::optional<bool>();
    }
  };
  if constexpr (requires { a.is_less_than(b); }) {
    return a.is_less_than(b);
  } else if constexpr (requires { b.is_less_than(a); }) {
    return B(a).is_less_than(b);
  } else if constexpr (IsVariant<A> && IsVariant<B>) {
    return std::visit(held_less, a, b);
  } else if constexpr (IsVariant<A>) {
    return std::visit([&](const auto& held) { return held_less(held, b); }, a);
  } else if constexpr (IsVariant<B>) {
    return std::visit([&](const auto& held) { return held_less(a, held); }, b);
  } else if constexpr (BothNumbers<A, B>) {
    return static_cast<Wide<A, B>>(a) < static_cast<Wide<A, B>>(b);
  } else if constexpr (BothText<A, B>) {
    return std::string_view(a) < std::string_view(b);
  } else {
    return a < b;
  }
}

/// For sorting and searching, where values that cannot be compared count as tied.
struct Ascending {
  constexpr bool operator()(const auto& a, const auto& b) const {
    return detail::is_less(a, b).value_or(false);
  }
};

}  // namespace gd::detail
