// Transforms, polygons and curves, on inputs so large that the engine's time is all its own C++.
#include <gdparity/godot.hpp>

#include "engine.hpp"

namespace gdparity::bench {
namespace {

struct Shapes {
  Shapes() {
    gd::GlobalRandom random(1);
    for (int index = 0; index < 4096; ++index) {
      cloud.append(gd::Vector3{random.randf(), random.randf(), random.randf()} * 40);
    }
    for (int index = 0; index < 1000; ++index) {
      ring.append(gd::Vector2::from_angle(index * gd::TAU / 1000) * (90 + random.randi() % 20));
    }
    for (int index = 0; index < 8; ++index) {
      curve.add_point(cloud[index], -gd::Vector3::ONE, gd::Vector3::ONE);
    }
    transform = {cloud[0], cloud[1], cloud[2], cloud[3]};
  }

  gd::PackedVector3Array cloud;
  gd::PackedVector2Array ring;
  gd::Curve3D curve;
  gd::Transform3D transform;
};

template <class Work>
Pair shape_pair(const std::string& title, Work work) {
  const std::string name = "shapes/" + title;
  add_engine_baseline("shapes", name, [work] {
    Shapes shapes;
    return gd::hash(work(shapes));
  });
  benchmark::RegisterBenchmark(name.c_str(), [work](benchmark::State& state) {
    Shapes shapes;
    for ([[maybe_unused]] auto each : state) {
      benchmark::DoNotOptimize(work(shapes));
    }
  });
  return {name, "godot/" + name};
}

const bool kShapesRow = add_ratio(
    {"Transforms, polygons and curves",
     "the engine's",
     1,
     {shape_pair("transform", [](Shapes& s) { return s.transform * s.cloud; }),
      shape_pair("inside",
                 [](Shapes& s) {
                   return gd::Geometry2D::is_point_in_polygon({70, 60}, s.ring);
                 }),
      shape_pair("triangulate",
                 [](Shapes& s) { return gd::Geometry2D::triangulate_polygon(s.ring); }),
      shape_pair("delaunay",
                 [](Shapes& s) { return gd::Geometry2D::triangulate_delaunay(s.ring); }),
      shape_pair("closest", [](Shapes& s) { return s.curve.get_closest_point(s.cloud[9]); }),
      // Up vectors rest on the C library, so only their number is compared.
      shape_pair("bake", [](Shapes& s) {
        s.curve.set_bake_interval(0.2);
        return s.curve.get_baked_up_vectors().size();
      })}});

}  // namespace
}  // namespace gdparity::bench
