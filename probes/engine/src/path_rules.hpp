// What the probes of graphs and of grids share, as in world/godot/graphs.gd.
#pragma once

#include <cmath>

#include "scope.hpp"

namespace gdparity::engine {

inline constexpr double kPathWeights[] = {1, 1, 2, 0.5, 0, 1.1, gd::INF, NAN};

/// A port's own costs. `asked` folds every call, so that their order is checked too.
struct PathRules {
  double answer(Int question, Int a, Int b) {
    asked = gd::wrapping_add32(asked * 31, question + a * 1000 + b * 4);
    return costs[(a * 3 + b + question) % costs.size()].as_float();
  }

  Array costs;
  Int asked = 0;
};

/// An element of a list of settings.
inline Int whole(const Value& values, std::size_t index) {
  return values.as_array().at(index).as_int();
}

inline bool has_partial_paths() { return !gd::detail::is_before(3); }

}  // namespace gdparity::engine
