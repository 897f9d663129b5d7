// What the engine probes cannot reach: calls on which Godot logs an error.
#include <span>
#include <type_traits>

#include "bits.hpp"

namespace space_tests {

using gd::Basis, gd::Color, gd::Quaternion, gd::Transform3D, gd::Vector2, gd::Vector3;

static_assert(sizeof(Transform3D) == 48 && sizeof(Quaternion) == 16 && sizeof(Color) == 16);
static_assert(std::is_trivially_copyable_v<Transform3D> && std::is_trivially_copyable_v<Color>);
static_assert(std::is_same_v<decltype(Color().r * 255), double>);
static_assert(Transform3D::FLIP_X * Vector3::RIGHT == Vector3::LEFT);

TEST(Space, TurnsABasisAboutTwoAxes) {
  const Basis basis = Basis().rotated(Vector3::UP, 0.4).rotated(Vector3::BACK, -1.5707);
  EXPECT_EQ(f32(basis.x.x), "38b9f84a");
  EXPECT_EQ(f32(basis.x.y), "bf6bcaa7");
  EXPECT_EQ(f32(basis.determinant()), "3f800000");
  EXPECT_EQ(f32((Transform3D(basis, {1, -2, 30}) * Vector3(0.5, 1, 2)).z), "41fd2de7");
}

TEST(Space, ThrowsWhereTheEditorAndAReleaseBuildDisagree) {
  const Quaternion long_one(0, 0, 0, 2);
  EXPECT_THROW(long_one * Vector3::UP, gd::Error);
  EXPECT_THROW(Quaternion().slerp(long_one, 0.5), gd::Error);
  EXPECT_THROW(Quaternion(Vector3(0, 2, 0), 1), gd::Error);
  EXPECT_THROW(Quaternion(Vector3::ZERO, Vector3::UP), gd::Error);
  EXPECT_THROW(Quaternion{Basis() * 2}, gd::Error);
  EXPECT_THROW(Basis(Vector3(0, 2, 0), 1), gd::Error);
  EXPECT_THROW((Basis() * 0).inverse(), gd::Error);
  EXPECT_THROW(Basis::looking_at(Vector3::ZERO), gd::Error);
  EXPECT_THROW(Transform3D().looking_at(Vector3::ZERO), gd::Error);
}

TEST(Space, ThrowsForWhatIsNotThere) {
  EXPECT_THROW(Basis()[3], gd::Error);
  EXPECT_THROW(Color()[-1], gd::Error);
  EXPECT_THROW(Basis().get_euler(6), gd::Error);
  EXPECT_THROW(gd::AABB().get_endpoint(8), gd::Error);
  EXPECT_THROW(Color("no such color"), gd::Error);
  EXPECT_THROW(Color::html("#12345"), gd::Error);
  EXPECT_THROW(gd::Geometry2D::make_atlas({{5000, 1}}), gd::Error);
  EXPECT_THROW(gd::Geometry3D::build_cylinder_planes(1, 1, 4, 3), gd::Error);
  EXPECT_THROW(gd::Curve().remove_point(0), gd::Error);
  EXPECT_THROW(gd::Curve().sample_baked(kNan), gd::Error);
  EXPECT_THROW(gd::Curve2D().sample_baked(), gd::Error);
  EXPECT_THROW(gd::Curve3D().get_closest_point({}), gd::Error);
}

TEST(Space, GoesOnWhereGodotLogsAnErrorAndHasAnAnswer) {
  gd::Curve2D flat;
  gd::Curve3D upright;
  for (const int step : {0, 0, 1}) {
    flat.add_point({1 + 6 * step, 2 + 8 * step});
    upright.add_point({1, 1, 1 + 4 * step});
  }
  EXPECT_EQ(flat.sample_baked(0), Vector2(1, 2));
  EXPECT_EQ(flat.sample_baked(5), Vector2(4, 6));
  EXPECT_EQ(upright.sample_baked(2), Vector3(1, 1, 3));
  EXPECT_THROW(upright.sample_baked_up_vector(2), gd::Error);
  EXPECT_TRUE(gd::Geometry2D::decompose_polygon_in_convex({{0, 0}, {4, 4}}).empty());
  EXPECT_EQ(gd::AABB({}, -Vector3::ONE).merge({Vector3::ONE, Vector3::ONE}),
            gd::AABB({}, {2, 2, 2}));
}

TEST(Space, RefusesToSampleACurveWhoseLengthIsNotANumber) {
  gd::Curve2D curve;
  curve.add_point({0, 0});
  curve.add_point({kNan, 0});
  EXPECT_THROW(curve.sample_baked(1), gd::Error);
}

TEST(Space, TakesAPolygonFromAnyRange) {
  const Vector2 corners[] = {{0, 0}, {4, 0}, {0, 4}};
  EXPECT_TRUE(gd::Geometry2D::is_point_in_polygon({1, 1}, corners));
  EXPECT_FALSE(gd::Geometry2D::is_point_in_polygon({3, 3}, std::span(corners)));
}

}  // namespace space_tests
