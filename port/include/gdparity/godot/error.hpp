// What happens where Godot stops the script, crashes, or answers differently in a release build.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace gd {

/// Thrown where Godot has no single answer, as on integer division by zero.
class Error : public std::domain_error {
 public:
  using std::domain_error::domain_error;
};

/// What a stub throws. A driver counts the case as not run.
class NotPorted : public std::logic_error {
 public:
  explicit NotPorted(const char* what = "not ported") : logic_error(what) {}
};

namespace detail {

/// Throws gd::Error. A GDExtension is often built without exceptions: there it prints and aborts.
[[noreturn]] inline void fail(const char* message) {
#ifdef __cpp_exceptions
  throw Error(message);
#else
  std::fprintf(stderr, "gd::Error: %s\n", message);
  std::abort();
#endif
}

constexpr void require(bool condition, const char* message) {
  if (!condition) {
    fail(message);
  }
}

/// The constant with this number, of an enum that runs from 0 to `last`.
template <class Enum>
constexpr Enum constant_up_to(Enum last, int number) {
  require(number >= 0 && number <= last, "the number names no constant of this kind");
  return static_cast<Enum>(number);
}

}  // namespace detail
}  // namespace gd
