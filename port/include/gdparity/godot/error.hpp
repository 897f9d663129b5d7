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

}  // namespace detail
}  // namespace gd
