#include "scope.hpp"

namespace gdparity::engine {
namespace {

using gd::Rect2, gd::Rect2i, gd::Transform2D, gd::Vector2;

/// `Other` is the rectangle of the other kind.
template <class R, class Other>
void add_rectangle(const Scope& scope) {
  using V = decltype(R::size);
  ADD_METHOD(scope, R, get_center);
  ADD_METHOD(scope, R, get_area);
  ADD_METHOD(scope, R, has_area);
  ADD_METHOD(scope, R, grow);
  ADD_METHOD(scope, R, grow_side);
  ADD_METHOD(scope, R, grow_individual);
  ADD_METHOD(scope, R, abs);
  // Godot's editor refuses a negative size in these.
  scope.add("has_point", [](R a, V point) { return a.abs().has_point(point); });
  scope.add("expand", [](R a, V point) { return a.abs().expand(point); });
  scope.add("intersects", [](R a, R b) { return a.abs().intersects(b.abs()); });
  scope.add("encloses", [](R a, R b) { return a.abs().encloses(b.abs()); });
  scope.add("intersection", [](R a, R b) { return a.abs().intersection(b.abs()); });
  scope.add("merge", [](R a, R b) { return a.abs().merge(b.abs()); });
  scope.add("end", [](R a, V end) {
    const V before = a.get_end();
    a.set_end(end);
    return list(before, a);
  });
  scope.add("operators", [](R a, R b) { return list(a == b, a != b); });
  scope.add("constructors", [](Other other, V v, double x, Int n) {
    return list(R(other), R(v, -v), R(x, n, n, x));
  });
}

void add_float_rectangle(const Scope& scope) {
  add_rectangle<Rect2, Rect2i>(scope);
  ADD_METHOD(scope, Rect2, get_support);
  ADD_METHOD(scope, Rect2, is_finite);
  scope.add("intersects.borders",
            [](Rect2 a, Rect2 b) { return a.abs().intersects(b.abs(), true); });
  scope.add("is_equal_approx", [](Rect2 a, Rect2 gap) {
    return a.is_equal_approx({a.position + gap.position, a.size + gap.size});
  });
}

void add_transform(const Scope& scope) {
  using T = Transform2D;
  ADD_METHOD(scope, T, inverse);
  ADD_METHOD(scope, T, affine_inverse);
  ADD_METHOD(scope, T, determinant);
  ADD_METHOD(scope, T, get_origin);
  ADD_METHOD(scope, T, get_rotation);
  ADD_METHOD(scope, T, get_scale);
  ADD_METHOD(scope, T, get_skew);
  ADD_METHOD(scope, T, orthonormalized);
  ADD_METHOD(scope, T, rotated);
  ADD_METHOD(scope, T, rotated_local);
  ADD_METHOD(scope, T, scaled);
  ADD_METHOD(scope, T, scaled_local);
  ADD_METHOD(scope, T, translated);
  ADD_METHOD(scope, T, translated_local);
  ADD_METHOD(scope, T, basis_xform);
  ADD_METHOD(scope, T, basis_xform_inv);
  ADD_METHOD(scope, T, interpolate_with);
  ADD_METHOD(scope, T, looking_at);
  ADD_METHOD(scope, T, is_conformal);
  ADD_METHOD(scope, T, is_finite);
  scope.add("is_equal_approx", [](T a, T gap) {
    return a.is_equal_approx({a.x + gap.x, a.y + gap.y, a.origin + gap.origin});
  });
  scope.add("operators.transform", [](T a, T b) { return list(a * b, a == b, a != b); });
  scope.add("operators.number",
            [](T t, double x, Int n) { return list(t * x, t / x, t * n, t / n); });
  scope.add("operators.vector",
            [](T t, Vector2 v, Int column) { return list(t * v, v * t, t[column]); });
  scope.add("operators.rectangle", [](T t, Rect2 r) { return list(t * r, r * t); });
  scope.add("operators.points",
            [](T t, const gd::PackedVector2Array& points) { return list(t * points, points * t); });
  scope.add("constructors", [](double rotation, Vector2 scale, double skew, Vector2 position) {
    return list(T(rotation, position), T(rotation, scale, skew, position));
  });
  scope.add("constants", [](Int index) {
    return std::array{T(), T::IDENTITY, T::FLIP_X, T::FLIP_Y}.at(index);
  });
}

}  // namespace

void add_shapes(Driver& driver) {
  add_float_rectangle({driver, "Rect2"});
  add_rectangle<Rect2i, Rect2>({driver, "Rect2i"});
  add_transform({driver, "Transform2D"});
  Scope(driver, "global")
      .add("lerp.transform", [](Transform2D from, Transform2D to, double weight) {
        return gd::lerp(from, to, weight);
      });
}

}  // namespace gdparity::engine
