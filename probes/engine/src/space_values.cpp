// The port's side of ../space: vector4.json, boxes.json and color.json.
#include "scope.hpp"

namespace gdparity::engine {
namespace {

using gd::AABB, gd::Color, gd::Plane, gd::Vector3, gd::Vector4, gd::Vector4i;

void add_vector4(const Scope& scope) {
  using V = Vector4;
  scope.add("measures", [](V a, V b) {
    return list(a.min_axis_index(), a.max_axis_index(), a.length(), a.length_squared(), a.dot(b),
                a.distance_to(b), a.distance_squared_to(b), a.is_finite(), a.is_normalized(),
                (a / 100000).is_zero_approx(), a.is_equal_approx(a + b / 100000), gd::hash(a),
                gd::hash(gd::PackedVector4Array{a, b}));
  });
  scope.add("rounding", [](V a, V b, double x) {
    return list(a.abs(), a.sign(), a.floor(), a.ceil(), a.round(), a.snapped(b), a.snappedf(x),
                a.posmod(x), a.posmodv(b), a.inverse(), a.normalized(), a.direction_to(b));
  });
  scope.add("limits", [](V a, V b, V c, double x) {
    return list(a.min(b), a.max(b), a.minf(x), a.maxf(x), a.clamp(b, c), a.clampf(x, c.x));
  });
  scope.add("interpolation", [](V a, V b, V c, V d, double x, Vector3 t) {
    return list(a.lerp(b, x), gd::lerp(a, b, x), a.cubic_interpolate(b, c, d, x),
                a.cubic_interpolate_in_time(b, c, d, x, t.x, t.y, t.z));
  });
  scope.add("operators", [](V a, V b, double x, Int n) {
    return list(a + b, a - b, a * b, a / b, -a, +a, a * x, x * a, a / x, a * n, n * a, a / n,
                a == b, a != b, (a < b), a <= b, (a > b), a >= b);
  });
  scope.add("operators.component", [](V v, Vector4i whole, Int axis, double amount) {
    v[axis] += amount;
    v.w *= amount;
    whole[axis] += axis;
    return list(v, whole);
  });
  scope.add("constructors", [](double x, Int n, V v, Vector4i whole) {
    return list(V(x, n, -x, 1), V(whole), Vector4i(x, n, -x, 1), Vector4i(v));
  });
  scope.add("constants", [] {
    return list(V::ZERO, V::ONE, V::INF, Vector4i::ZERO, Vector4i::ONE, Vector4i::MIN,
                Vector4i::MAX);
  });
}

void add_vector4i(const Scope& scope) {
  using V = Vector4i;
  scope.add("methods", [](V a, V b, V c, Int n) {
    return list(a.min_axis_index(), a.max_axis_index(), a.length(), a.length_squared(),
                a.distance_to(b), a.distance_squared_to(b), a.abs(), a.sign(), a.min(b), a.max(b),
                a.mini(n), a.maxi(n), a.clamp(b, c), a.clampi(n, c.x), a.snapped(b), a.snappedi(n),
                gd::hash(a));
  });
  scope.add("operators", [](V a, V b, double x, Int n) {
    return list(a + b, a - b, a * b, -a, +a, a * x, x * a, a / x, a * n, n * a, a == b, a != b,
                (a < b), a <= b, (a > b), a >= b);
  });
  scope.add("operators.division", [](V a, V b, Int n) { return list(a / b, a % b, a / n, a % n); });
}

void add_plane(const Scope& scope) {
  scope.add("points", [](Plane p, Vector3 v, double x) {
    return list(p.normalized(), p.get_center(), p.is_finite(), p.is_point_over(v), p.distance_to(v),
                p.has_point(v), p.has_point(v, x), p.project(v),
                p.is_equal_approx(Plane(p.normal + v / 100000, p.d + x / 100000)), gd::hash(p));
  });
  scope.add("crossings", [](Plane p, Plane b, Plane c) {
    return list(p.intersect_3(b, c), p.intersects_ray(b.normal, c.normal),
                p.intersects_segment(b.normal, c.normal));
  });
  scope.add("operators", [](Plane a, Plane b) { return list(-a, +a, a == b, a != b); });
  scope.add("constructors", [](Vector3 a, Vector3 b, Vector3 c, double x) {
    return list(Plane(a), Plane(a, x), Plane(a, b), Plane(a, b, c), Plane(x, a.x, a.y, a.z));
  });
  scope.add("constants",
            [] { return list(Plane(), Plane::PLANE_YZ, Plane::PLANE_XZ, Plane::PLANE_XY); });
}

void add_aabb(const Scope& scope) {
  scope.add("measures", [](AABB a, Plane p, Int index) {
    return list(a.abs(), a.get_center(), a.get_volume(), a.has_volume(), a.has_surface(),
                a.is_finite(), a.grow(p.d), a.get_support(p.normal), a.get_endpoint(index),
                a.intersects_plane(p), a.get_longest_axis(), a.get_longest_axis_index(),
                a.get_longest_axis_size(), a.get_shortest_axis(), a.get_shortest_axis_index(),
                a.get_shortest_axis_size(), gd::hash(a));
  });
  scope.add("overlaps", [](AABB a, AABB b) {
    const AABB box = a.abs();
    return list(box.intersects(b.abs()), box.encloses(b.abs()), box.intersection(b.abs()),
                box.merge(b.abs()), box.has_point(b.position), box.expand(b.position),
                a.is_equal_approx({a.position + b.position / 100000, a.size + b.size / 100000}));
  });
  scope.add("crossings", [](AABB a, Vector3 from, Vector3 to) {
    return list(a.abs().intersects_ray(from, to - from), a.abs().intersects_segment(from, to));
  });
  scope.add("operators", [](AABB a, AABB b) { return list(a == b, a != b, AABB()); });
  scope.add("end", [](AABB box, Vector3 end) {
    const Vector3 before = box.get_end();
    box.set_end(end);
    return list(before, box);
  });
}

Color with_property(Color color, void (Color::*set)(gd::AsFloat32), double value) {
  (color.*set)(value);
  return color;
}

Value edit_color(Color c, Int index, double amount, Int level) {
  Color raised = c;
  raised[index] += amount;
  Color leveled;
  leveled.set_r8(level);
  leveled.set_g8(level / 2);
  leveled.set_b8(level / 3);
  leveled.set_a8(level / 4);
  return list(c.get_r8(), c.get_g8(), c.get_b8(), c.get_a8(), c.get_h(), c.get_s(), c.get_v(),
              with_property(c, &Color::set_h, amount), with_property(c, &Color::set_s, amount),
              with_property(c, &Color::set_v, amount), raised, leveled);
}

std::array<Color, 5> ok_hsl_colors(Color c, double h, double s, double l) {
  return {Color::from_ok_hsl(h, s, l, c.a),
          Color(c.get_ok_hsl_h(), c.get_ok_hsl_s(), c.get_ok_hsl_l()),
          with_property(c, &Color::set_ok_hsl_h, s), with_property(c, &Color::set_ok_hsl_s, s),
          with_property(c, &Color::set_ok_hsl_l, s)};
}

void add_color(const Scope& scope) {
  scope.add("mixing", [](Color a, Color b, double x) {
    return list(a.clamp(), a.clamp(b, -b), a.inverted(), a.lerp(b, x), gd::lerp(a, b, x),
                a.lightened(x), a.darkened(x), a.blend(b), a.get_luminance(),
                a.is_equal_approx(a + b / 50000), gd::hash(a),
                gd::hash(gd::PackedColorArray{a, b}));
  });
  scope.add("from_hsv", [](double h, Color c) {
    return list(Color::from_hsv(h, c.g, c.b), Color::from_hsv(c.r, c.g, c.b, h));
  });
  scope.add("properties", edit_color);
  scope.add("operators", [](Color a, Color b, double x, Int n) {
    return list(a + b, a - b, a * b, a / b, -a, +a, a * x, x * a, a / x, a * n, n * a, a / n,
                a == b, a != b);
  });
  scope.add("constructors", [](Color c, double x, Int n) {
    return list(Color(), Color(x, n, 1), Color(1, x, 0, n), Color(c, x));
  });
  scope.add("gamma", [](Color c) { return list(c.srgb_to_linear(), c.linear_to_srgb()); });
  scope.add("from_ok_hsl.floats", ok_hsl_colors);
  scope.add("from_ok_hsl", [](Color c, double h, double s, double l) {
    Array codes;
    for (const Color& color : ok_hsl_colors(c, h, s, l)) {
      codes.emplace_back(color.to_html());
    }
    return Value(codes);
  });
}

void add_color_codes(const Scope& scope) {
  using Text = const std::string&;
  scope.add("packing", [](Color c) {
    return list(c.to_rgba32(), c.to_argb32(), c.to_abgr32(), c.to_rgba64(), c.to_argb64(),
                c.to_abgr64(), c.to_html(), c.to_html(false));
  });
  scope.add("unpacking", [](Int n, Int m) {
    return list(Color::hex(n), Color::hex64(n), Color::from_rgbe9995(n), Color::from_rgba8(n, m, 1),
                Color::from_rgba8(m, 2, 3, n), gd::Color8(m, m, n));
  });
  scope.add("from_string", [](Text mark, Text text) {
    return list(Color::from_string(mark + text, Color::TAN), Color::html_is_valid(mark + text));
  });
  scope.add("html", [](Text code, Text name) {
    return list(Color::html(code), Color::html("#" + code), Color(code, 0.25), Color(name));
  });
  scope.add("html.invalid", Color::html);
  scope.add("constants", [] {
    return std::to_array({
#define GDPARITY_COLOR(name, rgba) Color::name,
#include <gdparity/godot/color_names.inc>
    });
  });
}

}  // namespace

void add_space_values(Driver& driver) {
  add_vector4({driver, "Vector4"});
  add_vector4i({driver, "Vector4i"});
  add_plane({driver, "Plane"});
  add_aabb({driver, "AABB"});
  add_color({driver, "Color"});
  add_color_codes({driver, "Color"});
}

}  // namespace gdparity::engine
