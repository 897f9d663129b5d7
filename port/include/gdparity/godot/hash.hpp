// GDScript's `hash`, for the C++ types that stand for Godot's.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <tuple>
#include <variant>

#include <gdparity/godot/murmur.hpp>
#include <gdparity/godot/number.hpp>
#include <gdparity/godot/string_hash.hpp>

namespace gd {
namespace detail {

/// Godot's number for the type Array, with which an array's hash starts.
inline constexpr std::uint32_t kArrayType = 28;

/// Thomas Wang's mix of 64 bits into 32.
constexpr std::uint32_t hash_integer(std::int64_t number) {
  auto key = static_cast<std::uint64_t>(number);
  key = key * ((1 << 18) - 1) - 1;
  key = (key ^ key >> 31) * 21;
  key = (key ^ key >> 11) * 65;
  return static_cast<std::uint32_t>(key ^ key >> 22);
}

template <class T, class... Candidates>
concept OneOf = (std::same_as<T, Candidates> || ...);

/// An unsigned 32-bit hash; see gd::hash.
template <class T>
std::uint32_t hash_of(const T& value) {
  if constexpr (OneOf<T, std::nullptr_t, std::monostate>) {
    return 0;
  } else if constexpr (std::same_as<T, bool>) {
    return value ? 1 : 0;
  } else if constexpr (Integer<T>) {
    return hash_integer(to_int(value));
  } else if constexpr (Float<T>) {
    return Murmur().add(to_float(value)).unfinished();
  } else if constexpr (requires { value.hash(); }) {
    return static_cast<std::uint32_t>(value.hash());
  } else if constexpr (std::convertible_to<const T&, std::string_view>) {
    return hash_string(value);
  } else if constexpr (std::convertible_to<const T&, std::u8string_view>) {
    const std::u8string_view text = value;
    return hash_string({reinterpret_cast<const char*>(text.data()), text.size()});
  } else if constexpr (requires { value.components(); }) {
    Murmur murmur;
    for (const auto component : value.components()) {
      murmur.add(component);
    }
    return murmur.finished();
  } else if constexpr (requires { value.has_value(); }) {
    return value.has_value() ? hash_of(*value) : 0;
  } else if constexpr (requires { value.valueless_by_exception(); }) {
    return std::visit([](const auto& held) { return hash_of(held); }, value);
  } else if constexpr (requires { std::begin(value); }) {
    static_assert(
        !requires { typename T::key_type; },
        "Godot hashes a Dictionary in insertion order: use gd::Dictionary");
    static_assert(
        !OneOf<std::iter_value_t<decltype(std::begin(value))>, char, wchar_t, char16_t, char32_t>,
        "gd::hash takes text as UTF-8, in a std::string_view");
    Murmur murmur = Murmur().add(kArrayType);
    for (const auto& element : value) {
      murmur.add(hash_of(element));
    }
    return murmur.finished();
  } else {
    static_assert(
        requires { std::tuple_size<T>::value; }, "gd::hash knows no such Godot type");
    Murmur murmur = Murmur().add(kArrayType);
    std::apply([&murmur](const auto&... elements) { (murmur.add(hash_of(elements)), ...); }, value);
    return murmur.finished();
  }
}

}  // namespace detail

/// From 0 to 2^32 - 1. Text is UTF-8. Any sequence or tuple is an Array, a std::variant is what it
/// holds, and nullptr or an empty std::optional is null. `1` and `1.0` hash differently.
template <class T>
std::int64_t hash(const T& value) {
  return detail::hash_of(value);
}

}  // namespace gd
