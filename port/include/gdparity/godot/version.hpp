// Which Godot's bits the library gives. Define GDPARITY_GODOT_VERSION for the port, as in
// -DGDPARITY_GODOT_VERSION=4.4; without it they are those of 4.6.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include <gdparity/godot/error.hpp>

#define GDPARITY_SPELLED_(text) #text
#define GDPARITY_SPELLED(text) GDPARITY_SPELLED_(text)

namespace gd {
namespace detail {

/// 4 for "4.4" or "4.4.1".
constexpr int minor_of(std::string_view version) {
  int minor = 0;
  const std::string_view digits = version.starts_with("4.") ? version.substr(2, 2) : "";
  for (const char digit : digits.substr(0, digits.find('.'))) {
    minor = digit >= '0' && digit <= '9' && minor >= 0 ? minor * 10 + (digit - '0') : -1;
  }
  require(minor >= 2, "the version of Godot must be 4.2 or later, spelled like 4.4");
  return minor;
}

inline constexpr int kDefaultMinor = 6;

/// A variable, so that libraries which were built without the definition follow it too.
inline int godot_minor = kDefaultMinor;

#ifdef GDPARITY_GODOT_VERSION
constexpr int kDefinedMinor = minor_of(GDPARITY_SPELLED(GDPARITY_GODOT_VERSION));
[[maybe_unused]] static const int kMinorAtStart = godot_minor = kDefinedMinor;
#else
constexpr int kDefinedMinor = kDefaultMinor;
#endif

/// Whether the chosen Godot is older than 4.`minor`. Never let it alone decide a `const` bool or
/// integer: the compiler would fold that, and `set_godot_version` would not reach it.
constexpr bool is_before(int minor) {
  return (std::is_constant_evaluated() ? kDefinedMinor : godot_minor) < minor;
}

}  // namespace detail

/// What the definition does, but not for constant expressions. Call it before any thread uses the
/// library.
inline void set_godot_version(std::string_view version) {
  detail::godot_minor = detail::minor_of(version);
}

/// Like "4.6".
inline std::string get_godot_version() { return "4." + std::to_string(detail::godot_minor); }

}  // namespace gd
