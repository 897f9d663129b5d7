#pragma once

#include <array>
#include <optional>
#include <ranges>
#include <tuple>
#include <type_traits>
#include <utility>

#include "gdparity/protocol/value.hpp"

namespace gdparity {

/// How a C++ type travels. Specialise it for your own types, with `static T from(const Value&)`
/// for arguments and `static Value to(const T&)` for results.
template <class T>
struct Convert;

template <class T>
Value to_value(const T& native) {
  return Convert<std::decay_t<const T>>::to(native);
}

template <class T>
T from_value(const Value& value) {
  return Convert<T>::from(value);
}

namespace detail {

/// The results that a Value is made from directly.
template <class T>
struct Direct {
  static Value to(const T& native) { return Value(native); }
};

template <class T>
concept Text = std::convertible_to<const T&, std::string_view>;

template <class T>
concept Map = std::ranges::range<T> && requires {
  typename T::mapped_type;
};

template <class T>
concept Sequence = std::ranges::range<T> && !Text<T> && !Map<T> && !std::same_as<T, Dictionary>;

}  // namespace detail

template <>
struct Convert<Value> : detail::Direct<Value> {
  static Value from(const Value& value) { return value; }
};

template <>
struct Convert<Dictionary> : detail::Direct<Dictionary> {
  static Dictionary from(const Value& value) { return value.as_dictionary(); }
};

template <>
struct Convert<bool> : detail::Direct<bool> {
  static bool from(const Value& value) { return value.as_bool(); }
};

/// A narrower type wraps, as it would in the port itself, so that the mismatch shows.
template <std::integral T>
struct Convert<T> : detail::Direct<T> {
  static T from(const Value& value) { return static_cast<T>(value.as_int()); }
};

template <std::floating_point T>
struct Convert<T> : detail::Direct<T> {
  static T from(const Value& value) { return static_cast<T>(value.as_float()); }
};

template <class T>
requires std::is_enum_v<T>
struct Convert<T> {
  static T from(const Value& value) { return static_cast<T>(value.as_int()); }
  static Value to(T native) { return static_cast<std::int64_t>(native); }
};

/// A `std::string_view` argument is valid during the call.
template <detail::Text T>
struct Convert<T> {
  static T from(const Value& value) { return T(value.as_text()); }
  static Value to(std::string_view native) { return native; }
};

template <class T>
struct Convert<std::optional<T>> {
  static std::optional<T> from(const Value& value) {
    return value.is_null() ? std::nullopt : std::optional<T>(from_value<T>(value));
  }
  static Value to(const std::optional<T>& native) { return native ? to_value(*native) : Value(); }
};

template <detail::Sequence T>
struct Convert<T> {
  using Element = std::ranges::range_value_t<T>;

  static T from(const Value& value) {
    T native;
    for (const Value& element : value.as_array()) {
      native.insert(native.end(), from_value<Element>(element));
    }
    return native;
  }
  static Value to(const T& native) {
    Array elements;
    if constexpr (std::ranges::sized_range<const T>) {
      elements.reserve(std::ranges::size(native));
    }
    for (const auto& element : native) {
      elements.push_back(to_value<Element>(element));
    }
    return elements;
  }
};

/// Any map, in the order in which it iterates.
template <detail::Map T>
struct Convert<T> {
  static T from(const Value& value) {
    T native;
    for (const auto& [key, mapped] : value.as_dictionary()) {
      native[from_value<typename T::key_type>(key)] = from_value<typename T::mapped_type>(mapped);
    }
    return native;
  }
  static Value to(const T& native) {
    Dictionary entries;
    for (const auto& [key, mapped] : native) {
      entries.emplace_back(to_value(key), to_value(mapped));
    }
    return entries;
  }
};

/// A tuple or pair is an Array of mixed types.
template <class T>
requires(!std::ranges::range<T>) && requires { std::tuple_size<T>::value; }
struct Convert<T> {
  static T from(const Value& value) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return T{from_value<std::tuple_element_t<I, T>>(value.as_array().at(I))...};
    }
    (std::make_index_sequence<std::tuple_size_v<T>>{});
  }
  static Value to(const T& native) {
    return std::apply([](const auto&... parts) { return Value(Array{to_value(parts)...}); },
                      native);
  }
};

/// One entry of `dictionary({{"hp", hp}, {"position", position}})`, of any convertible type.
struct Field {
  template <class T>
  Field(std::string_view name, const T& native) : key(name), value(to_value(native)) {}
  Field(std::string_view name, Value&& converted) : key(name), value(std::move(converted)) {}

  std::string_view key;
  /// Mutable so that it can be moved out of an initializer list.
  mutable Value value;
};

/// A Dictionary with text keys, written like GDScript's literal.
Value dictionary(std::initializer_list<Field> fields);

}  // namespace gdparity
