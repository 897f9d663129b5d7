#pragma once

#include <concepts>
#include <tuple>

#include <gdparity/godot/transform2d.hpp>
#include <gdparity/godot/transform3d.hpp>

namespace gd {

/// The vector, shape, transform or color whose `components()` are `parts`.
template <class T>
constexpr T from_components(const decltype(T().components())& parts) {
  if constexpr (std::same_as<T, Transform2D>) {
    return {{parts[0], parts[1]}, {parts[2], parts[3]}, {parts[4], parts[5]}};
  } else if constexpr (std::same_as<T, AABB>) {
    return {{parts[0], parts[1], parts[2]}, {parts[3], parts[4], parts[5]}};
  } else if constexpr (std::same_as<T, Basis> || std::same_as<T, Transform3D>) {
    const Basis basis({parts[0], parts[3], parts[6]}, {parts[1], parts[4], parts[7]},
                      {parts[2], parts[5], parts[8]});
    if constexpr (std::same_as<T, Basis>) {
      return basis;
    } else {
      return {basis, {parts[9], parts[10], parts[11]}};
    }
  } else {
    return std::make_from_tuple<T>(parts);
  }
}

}  // namespace gd
