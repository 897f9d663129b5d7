#include "scope.hpp"

namespace gdparity::engine {
namespace {

using gd::Vector2, gd::Vector2i, gd::Vector3, gd::Vector3i;

template <class V>
void add_common(const Scope& scope) {
  ADD_METHOD(scope, V, min_axis_index);
  ADD_METHOD(scope, V, max_axis_index);
  ADD_METHOD(scope, V, length);
  ADD_METHOD(scope, V, length_squared);
  ADD_METHOD(scope, V, distance_to);
  ADD_METHOD(scope, V, distance_squared_to);
  ADD_METHOD(scope, V, abs);
  ADD_METHOD(scope, V, sign);
  ADD_METHOD(scope, V, min);
  ADD_METHOD(scope, V, max);
  ADD_METHOD(scope, V, clamp);
  ADD_METHOD(scope, V, snapped);
  scope.add("operators.order",
            [](V a, V b) { return list(a == b, a != b, a<b, a <= b, a> b, a >= b); });
  scope.add("operators.component", [](V v, Int axis, double amount) {
    const auto scaled = v[axis] * 100;
    v[axis] += amount;
    v.y *= amount;
    return list(scaled, v);
  });
}

template <class V>
void add_float(const Scope& scope) {
  add_common<V>(scope);
  ADD_METHOD(scope, V, dot);
  ADD_METHOD(scope, V, cross);
  ADD_METHOD(scope, V, normalized);
  ADD_METHOD(scope, V, direction_to);
  ADD_METHOD(scope, V, is_normalized);
  ADD_METHOD(scope, V, is_zero_approx);
  ADD_METHOD(scope, V, is_finite);
  ADD_METHOD(scope, V, floor);
  ADD_METHOD(scope, V, ceil);
  ADD_METHOD(scope, V, round);
  ADD_METHOD(scope, V, snappedf);
  ADD_METHOD(scope, V, posmod);
  ADD_METHOD(scope, V, posmodv);
  ADD_METHOD(scope, V, minf);
  ADD_METHOD(scope, V, maxf);
  ADD_METHOD(scope, V, clampf);
  ADD_METHOD(scope, V, limit_length);
  ADD_METHOD(scope, V, move_toward);
  ADD_METHOD(scope, V, project);
  ADD_METHOD(scope, V, lerp);
  ADD_METHOD(scope, V, slerp);
  ADD_METHOD(scope, V, angle_to);
  ADD_METHOD(scope, V, cubic_interpolate);
  ADD_METHOD(scope, V, cubic_interpolate_in_time);
  ADD_METHOD(scope, V, bezier_interpolate);
  ADD_METHOD(scope, V, bezier_derivative);
  scope.add("is_equal_approx", [](V v, V gap) { return v.is_equal_approx(v + gap); });
  scope.add("slide", [](V v, V n) { return v.slide(n.normalized()); });
  scope.add("bounce", [](V v, V n) { return v.bounce(n.normalized()); });
  scope.add("reflect", [](V v, V n) { return v.reflect(n.normalized()); });
  scope.add("operators.vector", [](V a, V b) { return list(a + b, a - b, a * b, a / b, -a, +a); });
  scope.add("operators.number",
            [](V v, double x, Int n) { return list(v * x, x * v, v / x, v * n, n * v, v / n); });
}

template <class V>
void add_integer(const Scope& scope) {
  add_common<V>(scope);
  ADD_METHOD(scope, V, mini);
  ADD_METHOD(scope, V, maxi);
  ADD_METHOD(scope, V, clampi);
  ADD_METHOD(scope, V, snappedi);
  scope.add("operators.vector", [](V a, V b) { return list(a + b, a - b, a * b, -a, +a); });
  scope.add("operators.number",
            [](V v, double x, Int n) { return list(v * x, x * v, v / x, v * n, n * v); });
  scope.add("operators.division", [](V a, V b, Int n) { return list(a / b, a % b, a / n, a % n); });
}

void add_2d(const Scope& real, const Scope& whole) {
  add_float<Vector2>(real);
  add_integer<Vector2i>(whole);
  ADD_METHOD(real, Vector2, angle);
  ADD_METHOD(real, Vector2, angle_to_point);
  ADD_METHOD(real, Vector2, aspect);
  ADD_METHOD(real, Vector2, orthogonal);
  ADD_METHOD(real, Vector2, rotated);
  ADD_METHOD(whole, Vector2i, aspect);
  real.add("from_angle", Vector2::from_angle);
  real.add("constructors",
           [](double x, Int y, Vector2i v) { return list(Vector2(x, y), Vector2(v)); });
  whole.add("constructors",
            [](double x, Int y, Vector2 v) { return list(Vector2i(x, y), Vector2i(v)); });
  real.add("constants", [](Int index) {
    using V = Vector2;
    return std::array{V::ZERO, V::ONE, V::INF, V::LEFT, V::RIGHT, V::UP, V::DOWN}.at(index);
  });
  whole.add("constants", [](Int index) {
    using V = Vector2i;
    return std::array{V::ZERO, V::ONE, V::MIN, V::MAX, V::LEFT, V::RIGHT, V::UP, V::DOWN}.at(index);
  });
}

void add_3d(const Scope& real, const Scope& whole) {
  add_float<Vector3>(real);
  add_integer<Vector3i>(whole);
  ADD_METHOD(real, Vector3, inverse);
  ADD_METHOD(real, Vector3, signed_angle_to);
  ADD_METHOD(real, Vector3, octahedron_encode);
  real.add("octahedron_decode", Vector3::octahedron_decode);
  real.add("rotated", [](Vector3 v, Vector3 axis, double angle) {
    return v.rotated(axis.normalized(), angle);
  });
  real.add("constructors",
           [](double x, Int y, Vector3i v) { return list(Vector3(x, y, -x), Vector3(v)); });
  whole.add("constructors",
            [](double x, Int y, Vector3 v) { return list(Vector3i(x, y, -x), Vector3i(v)); });
  real.add("constants", [](Int index) {
    using V = Vector3;
    constexpr std::array kAll{V::ZERO,         V::ONE,         V::INF,         V::LEFT,
                              V::RIGHT,        V::UP,          V::DOWN,        V::FORWARD,
                              V::BACK,         V::MODEL_LEFT,  V::MODEL_RIGHT, V::MODEL_TOP,
                              V::MODEL_BOTTOM, V::MODEL_FRONT, V::MODEL_REAR};
    return kAll.at(index);
  });
  whole.add("constants", [](Int index) {
    using V = Vector3i;
    constexpr std::array kAll{V::ZERO,  V::ONE, V::MIN,  V::MAX,     V::LEFT,
                              V::RIGHT, V::UP,  V::DOWN, V::FORWARD, V::BACK};
    return kAll.at(index);
  });
}

}  // namespace

void add_vectors(Driver& driver) {
  add_2d({driver, "Vector2"}, {driver, "Vector2i"});
  add_3d({driver, "Vector3"}, {driver, "Vector3i"});
}

}  // namespace gdparity::engine
