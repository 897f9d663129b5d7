// The port's side of ../space/rotations.json.
#include "scope.hpp"

namespace gdparity::engine {
namespace {

using gd::Basis, gd::Quaternion, gd::Transform3D, gd::Vector3;

void add_quaternion(const Scope& scope) {
  using Q = Quaternion;
  scope.add("measures", [](Q a, Q b) {
    return list(a.length(), a.length_squared(), a.dot(b), a.normalized(), a.is_normalized(),
                a.is_finite(), a.get_axis(), a.normalized().get_axis(),
                a.is_equal_approx(a + b / 100000), gd::hash(a));
  });
  scope.add("operators", [](Q a, Q b, double x, Int n) {
    return list(a + b, a - b, a * b, -a, +a, a * x, x * a, a / x, a * n, n * a, a / n, a == b,
                a != b);
  });
  scope.add("operators.vector", [](Q q, Vector3 v) {
    return list(q.normalized() * v, v * q.normalized(), q.normalized().inverse());
  });
  scope.add("operators.component", [](Q q, Basis b, Int index, double amount) {
    q[index] += amount;
    b[index % 3] *= amount;
    b.x.y += amount;
    return list(q, b, b.z);
  });
  scope.add("constructors", [](Q q, Vector3 from, Vector3 to) {
    return list(Q(Basis(q.normalized())), Q(from, to), Q(from, -from), Q(from, from + to / 1000));
  });
  scope.add("constructors.axis",
            [](Vector3 axis, double angle) { return Q(axis.normalized(), angle); });
  scope.add("constants", [] { return list(Q(), Q::IDENTITY); });
  scope.add("from_euler", Q::from_euler);
  scope.add("get_euler", [](Q q, Int order) { return q.normalized().get_euler(order); });
  scope.add("angles", [](Q a, Q b) { return list(a.get_angle(), a.angle_to(b), a.log()); });
  ADD_METHOD(scope, Q, exp);
  scope.add("slerp", [](Q a, Q b, double x) {
    const Q from = a.normalized();
    return list(from.slerp(b.normalized(), x), from.slerpni(b.normalized(), x),
                gd::lerp(from, -b.normalized(), x));
  });
  scope.add("splines", [](Q a, Q b, Q pre, Q post, double x, Vector3 t) {
    const Q from = a.normalized();
    return list(
        from.spherical_cubic_interpolate(b.normalized(), pre, post, x),
        from.spherical_cubic_interpolate_in_time(b.normalized(), pre, post, x, t.x, t.y, t.z));
  });
}

void add_basis(const Scope& scope) {
  scope.add("measures", [](Basis b, Vector3 v) {
    return list(b.determinant(), b.transposed(), b.orthonormalized(), b.get_scale(), b.scaled(v),
                b.scaled_local(v), b.tdotx(v), b.tdoty(v), b.tdotz(v), b.is_finite(),
                Basis::from_scale(v), gd::hash(b));
  });
  scope.add("tolerances", [](Quaternion q, Vector3 v) {
    const Vector3 scale = Vector3::ONE + v / 100000;
    return list(Basis(q).scaled(scale).is_conformal(),
                Basis(q).is_equal_approx(Basis(q).scaled_local(scale)));
  });
  ADD_METHOD(scope, Basis, inverse);
  ADD_METHOD(scope, Basis, get_rotation_quaternion);
  scope.add("looking_at", [](Vector3 target, Vector3 up, bool front) {
    return list(Basis::looking_at(target), Basis::looking_at(target, up, front));
  });
  scope.add("operators", [](Basis a, Basis b, Vector3 v, double x, Int n) {
    return list(a * b, a * v, v * a, a * x, a / x, a * n, a / n, a == b, a != b);
  });
  scope.add("constructors",
            [](Quaternion q, Vector3 v) { return list(Basis(q), Basis(v, -v, v * v)); });
  scope.add("constants", [] {
    return list(Basis(), Basis::IDENTITY, Basis::FLIP_X, Basis::FLIP_Y, Basis::FLIP_Z);
  });
  scope.add("get_euler",
            [](Basis b, Int order) { return list(b.get_euler(order), b.get_euler()); });
  scope.add("from_euler", Basis::from_euler);
  scope.add("rotated", [](Basis b, Vector3 axis, double angle) {
    return list(Basis(axis.normalized(), angle), b.rotated(axis.normalized(), angle));
  });
  scope.add("slerp", [](Quaternion a, Quaternion b, double x) {
    return list(Basis(a).slerp(Basis(b), x), gd::lerp(Basis(b), Basis(a), x));
  });
}

void add_transform3d(const Scope& scope) {
  using T = Transform3D;
  scope.add("methods", [](T t, Vector3 v) {
    return list(t.inverse(), t.orthonormalized(), t.scaled(v), t.scaled_local(v),
                t.translated(v).origin, t.translated_local(v).origin, t.is_finite(),
                t.is_equal_approx(t.translated(v / 100000)), gd::hash(t));
  });
  scope.add("affine_inverse",
            [](T t, gd::Plane p) { return list(t.affine_inverse(), t * p, p * t); });
  scope.add("looking_at", [](T t, Vector3 target, Vector3 up, bool front) {
    return list(t.looking_at(target), t.looking_at(target, up, front));
  });
  scope.add("operators", [](T a, T b, double x, Int n) {
    return list(a * b, a * x, a / x, a * n, a / n, a == b, a != b);
  });
  scope.add("operators.shapes", [](T t, gd::AABB box, const gd::PackedVector3Array& points) {
    return list(t * box.position, box.position * t, t * box, box * t, t * points, points * t);
  });
  scope.add("constants", [] {
    return list(T(), T::IDENTITY, T::FLIP_X, T::FLIP_Y, T::FLIP_Z,
                T(Vector3::UP, Vector3::BACK, Vector3::LEFT, Vector3::ONE));
  });
  scope.add("rotated", [](T t, Vector3 axis, double angle) {
    return list(t.rotated(axis.normalized(), angle), t.rotated_local(axis.normalized(), angle));
  });
  scope.add("interpolate_with", [](Quaternion a, Quaternion b, Vector3 v, double x) {
    return list(T(Basis(a).scaled_local(v), v).interpolate_with(T(b, -v), x),
                gd::lerp(T(b, v), T(Basis(a).scaled(v), v), x));
  });
}

}  // namespace

void add_rotations(Driver& driver) {
  add_quaternion({driver, "Quaternion"});
  add_basis({driver, "Basis"});
  add_transform3d({driver, "Transform3D"});
  ADD_METHOD(Scope(driver, "Vector3"), Vector3, outer);
}

}  // namespace gdparity::engine
