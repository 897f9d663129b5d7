#include <type_traits>

#include "bits.hpp"

namespace {

using gd::Vector2;
using gd::Vector2i;
using gd::Vector3;

static_assert(sizeof(Vector2) == 8 && sizeof(Vector3) == 12 && sizeof(gd::Rect2) == 16);
static_assert(std::is_trivially_copyable_v<Vector2> && std::is_standard_layout_v<Vector3>);
static_assert(std::is_same_v<decltype(Vector2().x * 100), double>);
static_assert(std::is_same_v<decltype(Vector2().x * 0.5F), double>);
static_assert(std::is_same_v<decltype(Vector2i().x * Vector2i().y), std::int64_t>);
static_assert(std::is_same_v<decltype(Vector2i() * 0.5), Vector2>);
static_assert(std::is_same_v<decltype(true ? Vector2().x : 0.0), double>);

template <class Fallback>
constexpr bool kChoosesBetweenComponentAnd = requires(bool flag, Vector2 v, Fallback fallback) {
  flag ? v.x : fallback;
};
static_assert(kChoosesBetweenComponentAnd<double> && !kChoosesBetweenComponentAnd<int>);

TEST(Component, StoresFloat32AndReadsBackAsDouble) {
  const Vector2 v{0.1, std::int64_t{3}};
  EXPECT_EQ(f64(v.x), "3fb99999a0000000");
  EXPECT_FALSE(v.x == 0.1);
  const double wide = v.x;
  auto a = v.x;
  auto b = v.x;
  EXPECT_EQ(a * b, wide * wide);
  EXPECT_EQ(v.x * 100, wide * 100);
  EXPECT_EQ(gd::maxf(v.x, 0), wide);
  EXPECT_EQ(gd::max(v.x, 0), wide);
  EXPECT_EQ(gd::abs(v.x), wide);
}

TEST(Component, ComputesInDoubleWhereAVectorDoesNot) {
  const Vector2 velocity(300, 0);
  const double delta = 1.0 / 60;
  Vector2 whole;
  Vector2 by_component;
  whole += velocity * delta;
  by_component.x += velocity.x * delta;
  EXPECT_EQ(f32(whole.x), "40a00001");
  EXPECT_EQ(f32(by_component.x), "40a00000");
}

TEST(Component, OfAnIntegerVectorWrapsAndRefusesZeroDivisors) {
  Vector2i v(INT32_MAX, 7);
  EXPECT_EQ(v.x + 1, 2147483648);
  v.x += 1;
  v.y *= 0.5;
  EXPECT_TRUE(v == Vector2i(INT32_MIN, 3));
  EXPECT_THROW(v.y /= 0, gd::Error);
  EXPECT_THROW(v.y %= 0, gd::Error);
}

TEST(Component, NarrowsInOneStepWhereAConstructorTakesTwo) {
  Vector2i whole(5000000003.5, 0);
  whole.y = 5000000003.5;
  EXPECT_TRUE(whole == Vector2i(705032707, INT32_MIN));
  constexpr std::int64_t kJustAboveATie = (1LL << 60) + (1LL << 36) + 1;
  Vector2 real(kJustAboveATie, 0);
  real.y = kJustAboveATie;
  EXPECT_EQ(gd::to_int(real.x), 1LL << 60);
  EXPECT_EQ(gd::to_int(real.y), (1LL << 60) + (1LL << 37));
}

TEST(Vector2, NormalizesByDividing) {
  EXPECT_EQ(f32(Vector2(3, 4).normalized()), "3f19999a 3f4ccccd");
  EXPECT_EQ(f32(Vector2(1e-30, 0).normalized()), f32(Vector2(1e-30, 0)));
  EXPECT_EQ(f32(Vector2(1e20, 0).normalized()), "00000000 00000000");
  EXPECT_EQ(f32(Vector2(3, 4).limit_length(0.7)), "3ed70a3e 3f0f5c29");
}

TEST(Vector2, HasFloat32Angles) {
  EXPECT_EQ(f32(Vector2::LEFT.angle()), "40490fdb");
  EXPECT_GT(Vector2(-1, 0).angle(), gd::PI);
  EXPECT_EQ(f32((-Vector2::RIGHT).angle()), "c0490fdb");
  EXPECT_EQ(f32(Vector2(1, 0).rotated(gd::PI / 2)), "b33bbd2e 3f800000");
  EXPECT_EQ(Vector2().angle_to_point({1, 0}), 0);
}

TEST(Vector2, JumpsToANearTargetWithoutAStep) {
  EXPECT_EQ(f32(Vector2().move_toward({5e-6, 0}, 0)), f32(Vector2(5e-6, 0)));
}

TEST(Vectors, RaiseWhereTheEditorAndAReleaseBuildDisagree) {
  EXPECT_THROW(Vector2(1, 0).slide({2, 0}), gd::Error);
  EXPECT_THROW(Vector2(1, 0).bounce({2, 0}), gd::Error);
  EXPECT_THROW(Vector3(1, 2, 3).rotated({0, 2, 0}, 0.5), gd::Error);
  EXPECT_THROW(gd::Transform2D({1, 2}, {2, 4}, {}).affine_inverse(), gd::Error);
  EXPECT_THROW(Vector2i(1, 1) / Vector2i(1, 0), gd::Error);
  EXPECT_THROW(Vector2i::MIN % -1, gd::Error);
  EXPECT_THROW(Vector2i(1, 1) / (1LL << 32), gd::Error);
  EXPECT_THROW(Vector2()[2], gd::Error);
  EXPECT_THROW(Vector3()[-1], gd::Error);
  EXPECT_THROW(gd::Transform2D()[3], gd::Error);
}

TEST(PackedArray, NarrowsWhatItStoresAndWidensWhatItGives) {
  gd::PackedFloat32Array floats{0.1, 2};
  floats.append_array(floats);
  floats[1] += 0.1;
  EXPECT_EQ(f64(floats[2]), "3fb99999a0000000");
  EXPECT_EQ(floats[1], gd::to_float32(2.1));
  const gd::PackedByteArray bytes{-1.0};
  EXPECT_EQ(bytes[0] << 24, 0xFF000000);
}

}  // namespace
