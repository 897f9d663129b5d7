// Tells a driver where the port makes each draw, for `gdparity explain`.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <type_traits>
#include <version>
#ifdef __cpp_lib_source_location
#include <source_location>
#endif

// Places are compiled into code that does not ship: a driver's, and that of a debug build. The
// drawing functions then take one more argument, so they are other symbols than those without, and
// one program may hold both kinds. No type's layout changes.
#ifndef GDPARITY_PLACES
#if defined(GDPARITY_IN_DRIVER) || defined(_DEBUG) || \
    (defined(__GNUC__) && !defined(__OPTIMIZE__) && !defined(NDEBUG))
#define GDPARITY_PLACES 1
#else
#define GDPARITY_PLACES 0
#endif
#endif

namespace gd::detail {

/// The result of a draw that gives no number.
inline constexpr double kNoNumber = std::numeric_limits<double>::quiet_NaN();

struct DrawPlace;

struct Draw {
  const DrawPlace& place;
  const char* call;
  /// An array stands as its size.
  std::initializer_list<double> bounds;
  double result;
};

/// A driver sets it for the length of one request.
inline thread_local void (*draw_listener)(const Draw&) = nullptr;

struct DrawPlace {
  const char* file = "";
  std::uint_least32_t line = 0;

  template <class Result, class... Bounds>
  constexpr Result drawn(Result result, const char* call, Bounds... bounds) const {
    if (!std::is_constant_evaluated() && draw_listener != nullptr) [[unlikely]] {
      draw_listener({*this, call, {static_cast<double>(bounds)...}, static_cast<double>(result)});
    }
    return result;
  }
};

}  // namespace gd::detail

#if !GDPARITY_PLACES
#define GDPARITY_PLACE
#define GDPARITY_AND_PLACE
#define GDPARITY_SAME_PLACE
#define GDPARITY_DRAWN(result, ...) (result)
#else
#ifdef __cpp_lib_source_location
#define GDPARITY_PLACE                                                          \
  ::gd::detail::DrawPlace place = {std::source_location::current().file_name(), \
                                   std::source_location::current().line()}
#else  // clang 14
#define GDPARITY_PLACE ::gd::detail::DrawPlace place = {__builtin_FILE(), __builtin_LINE()}
#endif
#define GDPARITY_AND_PLACE , GDPARITY_PLACE
#define GDPARITY_SAME_PLACE , place
#define GDPARITY_DRAWN(...) place.drawn(__VA_ARGS__)
#endif
