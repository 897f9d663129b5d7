// The port's side of ../space/geometry.json.
#include "scope.hpp"

namespace gdparity::engine {
namespace {

using gd::Vector2, gd::Vector3;

Value star(const std::vector<double>& radii, bool reverse) {
  constexpr Vector2 kWays[] = {{2, 0},  {2, 1},   {1, 2},   {0, 2},  {-1, 2}, {-2, 1},
                               {-2, 0}, {-2, -1}, {-1, -2}, {0, -2}, {1, -2}, {2, -1}};
  gd::PackedVector2Array polygon;
  for (std::size_t index = 0; index < radii.size(); ++index) {
    polygon.append(kWays[index * 12 / radii.size()] * radii[index]);
  }
  if (reverse) {
    std::reverse(polygon.begin(), polygon.end());
  }
  return list(gd::Geometry2D::decompose_polygon_in_convex(polygon),
              gd::Geometry2D::triangulate_polygon(polygon));
}

void add_geometry_2d(const Scope& scope) {
  using namespace gd::Geometry2D;
  using Points = const gd::PackedVector2Array&;
  scope.add("points", [](Vector2 a, Vector2 b, Vector2 c, Vector2 d, double x) {
    return list(is_point_in_circle(a, b, x), segment_intersects_circle(a, b, c, x),
                point_is_inside_triangle(a, b, c, d), get_closest_point_to_segment(a, b, c),
                get_closest_point_to_segment_uncapped(a, b, c));
  });
  scope.add("segments", [](Vector2 a, Vector2 b, Vector2 c, Vector2 d) {
    return list(segment_intersects_segment(a, b, c, d), line_intersects_line(a, b, c, d),
                get_closest_points_between_segments(a, b, c, d));
  });
  scope.add("polygons", [](Points points, Vector2 point) {
    return list(is_polygon_clockwise(points), is_point_in_polygon(point, points),
                convex_hull(points), triangulate_polygon(points), triangulate_delaunay(points));
  });
  scope.add("star", star);
  scope.add("decompose_polygon_in_convex",
            [](Points points) { return to_value(decompose_polygon_in_convex(points)); });
  scope.add("make_atlas", [](Points sizes) {
    const Atlas atlas = make_atlas(sizes);
    return dictionary({{"points", atlas.points}, {"size", atlas.size}});
  });
  scope.add("bresenham_line", bresenham_line<>);
}

void add_geometry_3d(const Scope& scope) {
  using namespace gd::Geometry3D;
  using Points = const gd::PackedVector3Array&;
  scope.add("points", [](Vector3 a, Vector3 b, Vector3 c, Vector3 d) {
    return list(get_closest_points_between_segments(a, b, c, d),
                get_closest_point_to_segment(a, b, c),
                get_closest_point_to_segment_uncapped(a, b, c),
                get_triangle_barycentric_coords(a, b, c, d));
  });
  scope.add("triangles", [](Vector3 from, Vector3 to, gd::Basis t) {
    return list(ray_intersects_triangle(from, to - from, t.x, t.y, t.z),
                segment_intersects_triangle(from, to, t.x, t.y, t.z));
  });
  scope.add("solids", [](Vector3 from, Vector3 to, Vector3 center, double height, double radius) {
    return list(segment_intersects_sphere(from, to, center, radius),
                segment_intersects_cylinder(from, to, height, radius));
  });
  scope.add("hulls",
            [](Vector3 extents, const std::vector<gd::Plane>& planes, Vector3 from, Vector3 to) {
              return list(build_box_planes(extents), compute_convex_mesh_points(planes),
                          segment_intersects_convex(from, to, planes),
                          segment_intersects_convex(from, to, build_box_planes(extents)));
            });
  scope.add("round_hulls", [](double radius, double height, Int sides, Int lats, Int axis) {
    return list(build_cylinder_planes(radius, height, sides),
                build_cylinder_planes(radius, height, sides, axis),
                build_capsule_planes(radius, height, sides, lats, axis));
  });
  scope.add("clip_polygon",
            [](Points points, gd::Plane plane) { return clip_polygon(points, plane); });
  scope.add("tetrahedralize_delaunay",
            [](Points points) { return tetrahedralize_delaunay(points); });
}

}  // namespace

void add_geometry(Driver& driver) {
  add_geometry_2d({driver, "Geometry2D"});
  add_geometry_3d({driver, "Geometry3D"});
}

}  // namespace gdparity::engine
