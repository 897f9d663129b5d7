// Godot's numerics for C, and for any language that can call C. Link gdparity::c.
//
// `gd::Vector2::move_toward` is `gd_vector2_move_toward`, `gd::roundi` is `gd_roundi`, and so on;
// godot_functions.h lists them all. Text is UTF-8, and a `_size` counts elements or bytes.
// A function with an `error` parameter has no answer for some inputs. It then returns zero and
// sets `*error` to a message, and otherwise to NULL. `error` itself may be NULL.
// A returned string, message or array is valid until the same thread gets the next one. An array's
// length is stored in `*result_size`.
#ifndef GDPARITY_GODOT_H
#define GDPARITY_GODOT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#ifdef GDPARITY_GODOT_VERSION
#include <stdio.h>
#include <stdlib.h>
#endif

#if !defined(_WIN32)
#define GDPARITY_API __attribute__((visibility("default")))
#elif defined(gdparity_c_EXPORTS)
#define GDPARITY_API __declspec(dllexport)
#else
#define GDPARITY_API __declspec(dllimport)
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// Says whether the element with index `a` comes before the one with index `b`.
typedef struct gd_less {
  bool (*call)(void* context, int32_t a, int32_t b);
  void* context;
} gd_less;

/// Stores an answer about two points, or returns false to end the search with an error. `from` and
/// `to` are the addresses of two `int64_t`, or in a grid of two `gd_vector2i`.
typedef bool (*gd_path_question)(void* context, const void* from, const void* to, double* answer);

/// What a script would override in an A* class. NULL keeps the built-in one. A neighbor is left out
/// if the filter's answer is not zero.
typedef struct gd_path_costs {
  gd_path_question compute_cost;
  gd_path_question estimate_cost;
  gd_path_question filter_neighbor;
  void* context;
} gd_path_costs;

#include <gdparity/godot_functions.h>

// With -DGDPARITY_GODOT_VERSION=4.4, the program calls gd_set_godot_version as it starts.
#ifdef GDPARITY_GODOT_VERSION
#define GDPARITY_SPELLED_(text) #text
#define GDPARITY_SPELLED(text) GDPARITY_SPELLED_(text)
#ifndef _MSC_VER
__attribute__((constructor(101)))
#endif
static void
gd_start(void) {
  const char* version = GDPARITY_SPELLED(GDPARITY_GODOT_VERSION);
  const char* error = NULL;
  gd_set_godot_version(version, sizeof GDPARITY_SPELLED(GDPARITY_GODOT_VERSION) - 1, &error);
  if (error != NULL) {
    fprintf(stderr, "GDPARITY_GODOT_VERSION is %s: %s\n", version, error);
    abort();
  }
}
#ifdef _MSC_VER
#pragma section(".CRT$XCT", read)
__declspec(allocate(".CRT$XCT")) static void (*const volatile gd_started)(void) = gd_start;
#endif
#endif

#ifdef __cplusplus
}
#endif

#endif
