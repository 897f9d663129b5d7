// What the generated definitions call: conversions between C's types and the library's.
#pragma once

#include <gdparity/godot.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

// clang-format off
#include "math_switch.hpp"
// clang-format on

#include <gdparity/batch.hpp>
#include <gdparity/godot.hpp>
#include <gdparity/portable.hpp>

#include "composite_hash.hpp"
#include "indices.hpp"
#include "path_costs.hpp"
#include "polygons.hpp"
#include "variant_access.hpp"

namespace gd::abi {

/// The library's type with the same layout. The generated code adds the structs.
template <class C>
struct CppType {
  using Type = C;
};

/// A generator that is copied from the caller's struct, and back at the end of the call.
template <class Generator, class C>
class Borrowed : public Generator {
 public:
  Borrowed(C* owner) : Generator(std::bit_cast<Generator>(*owner)), owner_(owner) {}
  Borrowed(const Borrowed&) = delete;
  ~Borrowed() { *owner_ = std::bit_cast<C, Generator>(*this); }

 private:
  C* owner_;
};

template <Number T>
T from_c(T number) {
  return number;
}

inline std::string_view from_c(const char* text, std::size_t size) { return {text, size}; }

template <class C>
auto from_c(C* elements, std::size_t size) {
  using Element = typename CppType<std::remove_const_t<C>>::Type;
  using Qualified = std::conditional_t<std::is_const_v<C>, const Element, Element>;
  return std::span(reinterpret_cast<Qualified*>(elements), size);
}

inline auto from_c(gd_less less) {
  return [less](std::int32_t a, std::int32_t b) { return less.call(less.context, a, b); };
}

template <Number T>
T to_c(T number) {
  return number;
}

inline const char* to_c(std::string text) {
  thread_local std::string kept;
  kept = std::move(text);
  return kept.c_str();
}

/// Keeps a returned array of the library's until the thread gets the next one.
template <class C, class Elements>
const C* to_c_array(Elements elements, std::size_t* size) {
  thread_local Elements kept;
  kept = std::move(elements);
  *size = kept.size();
  if constexpr (std::same_as<C, const char*>) {
    thread_local std::vector<const char*> texts;
    texts.resize(kept.size());
    std::ranges::transform(kept, texts.begin(), &std::string::c_str);
    return texts.data();
  } else {
    static_assert(sizeof(C) == sizeof(*kept.data()));
    return reinterpret_cast<const C*>(kept.data());
  }
}

/// Whether there is a value, which goes to `result` unless that is NULL.
template <class T, class C>
bool to_c_optional(const std::optional<T>& value, C* result) {
  if (value && result != nullptr) {
    *result = std::bit_cast<C>(*value);
  }
  return value.has_value();
}

struct Export {
  std::string_view symbol;
  void* address;
};

inline std::int64_t address_in(std::span<const Export> exports, std::string_view symbol) {
  const auto found = std::ranges::find(exports, symbol, &Export::symbol);
  detail::require(found != exports.end(), "the native library is of another version");
  return reinterpret_cast<std::intptr_t>(found->address);
}

/// Turns gd::Error into a message and a zero result, since no exception may reach C.
template <class Call>
auto guarded(const char** error, Call call) -> decltype(call()) {
  const char* ignored = nullptr;
  const char*& message = error != nullptr ? *error : ignored;
  message = nullptr;
  try {
    return call();
  } catch (const std::exception& thrown) {
    message = to_c(thrown.what());
    return decltype(call())();
  }
}

}  // namespace gd::abi
