#include "scope.hpp"

namespace gdparity::engine {
namespace {

using gd::Vector2, gd::Vector2i, gd::Vector3, gd::Vector3i;

void add_typed(const Scope& global) {
  ADD_FUNCTION(global, sin);
  ADD_FUNCTION(global, cos);
  ADD_FUNCTION(global, tan);
  ADD_FUNCTION(global, sinh);
  ADD_FUNCTION(global, cosh);
  ADD_FUNCTION(global, tanh);
  ADD_FUNCTION(global, asin);
  ADD_FUNCTION(global, acos);
  ADD_FUNCTION(global, atan);
  ADD_FUNCTION(global, atan2);
  ADD_FUNCTION(global, asinh);
  ADD_FUNCTION(global, acosh);
  ADD_FUNCTION(global, atanh);
  ADD_FUNCTION(global, sqrt);
  ADD_FUNCTION(global, pow);
  ADD_FUNCTION(global, log);
  ADD_FUNCTION(global, exp);
  ADD_FUNCTION(global, linear_to_db);
  ADD_FUNCTION(global, db_to_linear);
  ADD_FUNCTION(global, ease);

  ADD_FUNCTION(global, fmod);
  ADD_FUNCTION(global, fposmod);
  ADD_FUNCTION(global, posmod);
  ADD_FUNCTION(global, wrapi);
  ADD_FUNCTION(global, wrapf);
  ADD_FUNCTION(global, pingpong);
  ADD_FUNCTION(global, floorf);
  ADD_FUNCTION(global, floori);
  ADD_FUNCTION(global, ceilf);
  ADD_FUNCTION(global, ceili);
  ADD_FUNCTION(global, roundf);
  ADD_FUNCTION(global, roundi);
  ADD_FUNCTION(global, snappedf);
  ADD_FUNCTION(global, snappedi);
  ADD_FUNCTION(global, step_decimals);
  ADD_FUNCTION(global, nearest_po2);

  ADD_FUNCTION(global, absf);
  ADD_FUNCTION(global, absi);
  ADD_FUNCTION(global, signf);
  ADD_FUNCTION(global, signi);
  ADD_FUNCTION(global, maxi);
  ADD_FUNCTION(global, maxf);
  ADD_FUNCTION(global, mini);
  ADD_FUNCTION(global, minf);
  ADD_FUNCTION(global, clampi);
  ADD_FUNCTION(global, clampf);
  ADD_FUNCTION(global, is_nan);
  ADD_FUNCTION(global, is_inf);
  ADD_FUNCTION(global, is_finite);
  ADD_FUNCTION(global, is_zero_approx);
  ADD_FUNCTION(global, is_equal_approx);
  global.add("is_equal_approx.near",
             [](double a, double gap) { return gd::is_equal_approx(a, a + gap); });

  ADD_FUNCTION(global, lerpf);
  ADD_FUNCTION(global, inverse_lerp);
  ADD_FUNCTION(global, remap);
  ADD_FUNCTION(global, smoothstep);
  ADD_FUNCTION(global, move_toward);
  ADD_FUNCTION(global, cubic_interpolate);
  ADD_FUNCTION(global, cubic_interpolate_in_time);
  ADD_FUNCTION(global, bezier_interpolate);
  ADD_FUNCTION(global, bezier_derivative);

  ADD_FUNCTION(global, deg_to_rad);
  ADD_FUNCTION(global, rad_to_deg);
  ADD_FUNCTION(global, angle_difference);
  ADD_FUNCTION(global, lerp_angle);
  ADD_FUNCTION(global, rotate_toward);
  ADD_FUNCTION(global, cubic_interpolate_angle);
  ADD_FUNCTION(global, cubic_interpolate_angle_in_time);
}

/// Registers a function of one argument, called with each type that it takes.
template <class Function>
void add_for_each_type(const Scope& global, std::string_view name, Function /*function*/) {
  global.add(name, [](double x, Int n, Vector2 a, Vector2i b, Vector3 c, Vector3i d) {
    const Function call;
    return list(call(x), call(n), call(a), call(b), call(c), call(d));
  });
}

void add_untyped(const Scope& global) {
  add_for_each_type(global, "floor", [](auto x) { return gd::floor(x); });
  add_for_each_type(global, "ceil", [](auto x) { return gd::ceil(x); });
  add_for_each_type(global, "round", [](auto x) { return gd::round(x); });
  add_for_each_type(global, "abs", [](auto x) { return gd::abs(x); });
  add_for_each_type(global, "sign", [](auto x) { return gd::sign(x); });
  global.add("snapped", [](double x, Int n, double step, Int whole_step) {
    return list(gd::snapped(x, step), gd::snapped(x, whole_step), gd::snapped(n, step),
                gd::snapped(n, whole_step));
  });
  global.add("snapped.vector", [](Vector2 a, Vector2 a_step, Vector3i b, Vector3i b_step) {
    return list(gd::snapped(a, a_step), gd::snapped(b, b_step));
  });
  global.add("lerp", [](double x, double y, Int m, Int n, double weight) {
    return list(gd::lerp(x, y, weight), gd::lerp(m, n, weight));
  });
  global.add("lerp.vector", [](Vector2 a, Vector2 b, Vector3 c, Vector3 d, double weight) {
    return list(gd::lerp(a, b, weight), gd::lerp(c, d, weight));
  });
  global.add("clamp.vector",
             [](Vector2 v, Vector2 low, Vector2 high) { return gd::clamp(v, low, high); });
}

/// Registers a function of three numbers, for ints, for floats and for a mix of them.
template <class Function>
void add_for_numbers(const Scope& global, const std::string& name, Function /*function*/) {
  global.add(name + ".int", [](Int a, Int b, Int c) { return Function()(a, b, c); });
  global.add(name + ".float", [](double a, double b, double c) { return Function()(a, b, c); });
  global.add(name + ".mixed", [](double a, Int b, Int c) { return Function()(a, b, c); });
}

void add_operators(const Scope& integer, const Scope& real) {
  integer.add("operators.wrapping", [](Int a, Int b) {
    return list(gd::wrapping_add(a, b), gd::wrapping_sub(a, b), gd::wrapping_mul(a, b),
                gd::wrapping_neg(a));
  });
  integer.add("operators.masked", [](Int a, Int b) {
    return list(gd::wrapping_add32(a, b), gd::wrapping_mul32(a, b), gd::to_uint32(a),
                gd::to_int32(a));
  });
  integer.add("operators.division",
              [](Int a, Int b) { return list(gd::divide(a, b), gd::modulo(a, b)); });
  integer.add("operators.shifts", [](Int a, Int count) {
    return list(gd::shift_left(a, count), gd::shift_right(a, count));
  });
  integer.add("operators.power", [](Int a, Int b) { return gd::power(a, b); });
  integer.add("constructors", [](double x) { return gd::to_int(x); });
  real.add("operators.power", [](double x, double y, Int n) {
    return list(gd::power(x, y), gd::power(x, n), gd::power(n, y));
  });
  real.add("constructors",
           [](Int n, double x) { return list(gd::to_float(n), gd::to_float32(x)); });
  real.add("operators.narrowing", [](double x, Int n) {
    return list(gd::PackedByteArray{x}, gd::PackedInt32Array{x}, gd::PackedFloat32Array{n},
                Vector2i::MAX.mini(x), Vector2::ZERO.maxf(n), Vector2(n, x));
  });
  real.add("constants", [](Int index) { return std::array{gd::PI, gd::TAU, gd::INF}.at(index); });
}

}  // namespace

void add_scalars(Driver& driver) {
  const Scope global(driver, "global");
  add_typed(global);
  add_untyped(global);
  add_for_numbers(global, "min", [](auto... numbers) { return gd::min(numbers...); });
  add_for_numbers(global, "max", [](auto... numbers) { return gd::max(numbers...); });
  add_for_numbers(global, "clamp", [](auto... numbers) { return gd::clamp(numbers...); });
  add_for_numbers(global, "wrap", [](auto... numbers) { return gd::wrap(numbers...); });
  add_operators({driver, "int"}, {driver, "float"});
}

}  // namespace gdparity::engine
