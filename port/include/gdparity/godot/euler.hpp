// Euler angles from a rotation matrix, in each of the six orders.
#pragma once

#include <array>
#include <cstdint>

#include <gdparity/godot/vector3.hpp>

namespace gd {

enum EulerOrder {
  EULER_ORDER_XYZ,
  EULER_ORDER_XZY,
  EULER_ORDER_YXZ,
  EULER_ORDER_YZX,
  EULER_ORDER_ZXY,
  EULER_ORDER_ZYX
};

namespace detail {

/// How the engine reads one order.
struct EulerRule {
  /// The axes; a vector is turned about `inner` first.
  int outer, middle, inner;
  /// Whether a turn about the middle axis alone may exceed a quarter circle.
  bool keeps_plain_turns;
  /// In gimbal lock one angle stands for two: its axis, the cells of its sine and cosine, and its
  /// sign where the middle angle's cell is -1 and 1.
  int locked_axis, sine_cell, cosine_cell;
  float sign_below, sign_above;
};

inline constexpr EulerRule kEulerRules[] = {
    {0, 1, 2, true, 0, 7, 4, 1, 1},  {0, 2, 1, false, 0, 5, 8, -1, -1},
    {1, 0, 2, true, 1, 1, 0, 1, -1}, {1, 2, 0, false, 0, 7, 8, 1, 1},
    {2, 0, 1, false, 1, 2, 0, 1, 1}, {2, 1, 0, false, 2, 1, 4, -1, -1}};

constexpr const EulerRule& euler_rule(std::int32_t order) {
  require(order >= EULER_ORDER_XYZ && order <= EULER_ORDER_ZYX, "the order is no EulerOrder");
  return kEulerRules[order];
}

/// `cells` holds the matrix row by row.
inline Vector3 euler_angles(const std::array<float, 9>& cells, const EulerRule& rule) {
  const float locked = 1 - (is_before(4) ? 0.00001F : 0.00000025F);
  const auto at = [&cells](int row, int column) { return cells[row * 3 + column]; };
  const int i = rule.outer;
  const int j = rule.middle;
  const int k = rule.inner;
  const float handedness = (i + 1) % 3 == j ? 1 : -1;
  const float lean = at(i, k);
  std::array<float, 3> angles{};
  if (!(lean < locked && lean > -locked)) {
    const bool below = lean < locked;
    angles[j] = (below ? -handedness : handedness) * static_cast<float>(PI / 2);
    angles[rule.locked_axis] = (below ? rule.sign_below : rule.sign_above) *
                               math::atan2(cells[rule.sine_cell], cells[rule.cosine_cell]);
  } else if (rule.keeps_plain_turns && at(i, j) == 0 && at(j, i) == 0 && at(j, k) == 0 &&
             at(k, j) == 0 && at(j, j) == 1) {
    angles[j] = math::atan2(handedness * lean, at(i, i));
  } else {
    angles[i] = math::atan2(-handedness * at(j, k), at(k, k));
    angles[j] = math::asin(handedness * lean);
    angles[k] = math::atan2(-handedness * at(i, j), at(i, i));
  }
  return {angles[0], angles[1], angles[2]};
}

}  // namespace detail
}  // namespace gd
