// Lines of GDScript, written in C++ the obvious way.
#include <array>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "bits.hpp"

namespace {

using gd::Vector2;
using gd::Vector2i;
using Number = std::variant<std::int64_t, double>;

constexpr Vector2 kSpot(0.1, -2.7);
constexpr Vector2i kCell(7, -3);
constexpr std::int64_t kThree = 3;

TEST(Transcription, MixesComponentsWithIntsAndFloats) {
  EXPECT_EQ(f64(kSpot.x * 100), "4024000005000000");
  EXPECT_EQ(f64(kSpot.x * kThree), "3fd3333338000000");
  EXPECT_EQ(f64((kSpot * kThree).x), "3fd3333340000000");
  EXPECT_EQ(f64((kCell * 0.1).x), "3fe6666660000000");
  EXPECT_EQ(kCell.y / 2, -1);
  EXPECT_EQ(kCell.x * 73856093 * 1000, 516992651000);
  EXPECT_EQ(gd::str(Vector2i(kSpot * 10)), "(1, -27)");
  EXPECT_EQ(f64(gd::lerp(kSpot.x, 1.0, 0.3)), "3fd7ae147c000000");
  EXPECT_EQ(f64(gd::move_toward(kSpot.x, 0, 0.03)), "3fb1eb85251eb852");
}

TEST(Transcription, FormatsWithLiterals) {
  EXPECT_EQ(gd::format("{0}-{1}", {1, "b"}), "1-b");
  EXPECT_EQ(gd::format("{0}{1}", {"ab", "c"}), "abc");
  EXPECT_EQ(gd::format("{a}", {{"a", 1}}), "1");
}

TEST(Transcription, GivesAGradientArrays) {
  gd::Gradient gradient;
  gradient.set_offsets(std::vector{0.0, 0.2});
  gradient.set_colors(std::vector{gd::Color::RED, gd::Color::BLUE});
  EXPECT_EQ(gd::var_to_str(gradient.sample(0.1)), "Color(0.5, 0, 0.5, 1)");
}

TEST(Transcription, DrawsBetweenMixedBounds) {
  gd::RandomNumberGenerator rng(42);
  EXPECT_EQ(rng.randi_range(kCell.y, kCell.x), -2);
  EXPECT_EQ(rng.randi_range(kSpot.y, 9.9), 2);
  EXPECT_EQ(f64(rng.randf_range(-kThree, kSpot.x)), "bfee9fbd80000000");
  const std::array<std::int64_t, 3> weights{1, 2, 3};
  EXPECT_EQ(rng.rand_weighted(std::span(weights)), 1);
}

TEST(Transcription, PicksFromALiteral) {
  gd::GlobalRandom random(42);
  EXPECT_STREQ(random.pick_random({"a", "b", "c", "d", "e"}), "c");
  EXPECT_EQ(random.pick_random({-1, 1}), -1);
}

TEST(Transcription, AssignsBitsToComponents) {
  Vector2i cell(3, -8);
  cell.x <<= 30;
  cell.y >>= 65;
  EXPECT_EQ(gd::str(cell), "(-1073741824, -4)");
  cell.x |= gd::shift_left(1, 40) | 5;
  cell.y ^= 0xFFFFFFFF;
  EXPECT_EQ(gd::str(cell), "(-1073741819, 3)");

  gd::PackedByteArray bytes{1, 200, 7, 9, 255};
  bytes[0] ^= 0x1F0;
  bytes[1] <<= 1;
  bytes[2] |= 264;
  bytes[3] &= -4;
  bytes[4] >>= 3;
  EXPECT_EQ(std::vector<int>(bytes.begin(), bytes.end()), (std::vector{241, 144, 15, 8, 31}));
}

TEST(Transcription, IndexesAndMeasuresAPackedArrayWithSignedInts) {
  gd::PackedByteArray bytes{241};
  bytes.append_array({144, 15, 8, 31});
  EXPECT_EQ(bytes[-5], 241);
  EXPECT_EQ(-7 / bytes.size(), -1);
  EXPECT_EQ(gd::str(gd::PackedInt32Array().size() - 1), "-1");
  EXPECT_THROW(bytes[5], gd::Error);
  EXPECT_THROW(bytes[-6], gd::Error);
}

TEST(Transcription, OrdersIntsAndFloatsByValue) {
  std::vector<Number> items{2, 1.5, 1, -0.5, 1.0};
  gd::sort(items);
  EXPECT_EQ(items, (std::vector<Number>{-0.5, 1, 1.0, 1.5, 2}));
  EXPECT_EQ(gd::bsearch(items, 1.25), 3);
  EXPECT_EQ(gd::bsearch(items, 2), 4);

  gd::Dictionary<Number, int> d{{2, 0}, {1.5, 0}, {1, 0}, {0.5, 0}};
  d.sort();
  EXPECT_EQ(d.keys(), (std::vector<Number>{0.5, 1, 1.5, 2}));
}

TEST(Transcription, FindsTheFirstExtreme) {
  EXPECT_EQ(gd::min(std::vector<Number>{1, 1.0}), Number(1));
  EXPECT_EQ(gd::max(std::vector<Number>{1.0, 1}), Number(1.0));
  EXPECT_TRUE(gd::is_nan(gd::min(std::array{kNan, 1.0})));
  EXPECT_EQ(gd::max(gd::PackedFloat32Array{1.0, kNan}), 1.0);
  EXPECT_STREQ(gd::min(std::array{"b", "a", "B"}), "B");
}

TEST(Transcription, JoinsTheArgumentsOfStr) {
  EXPECT_EQ(gd::str(3, ",", -0.5, std::string("é"), Vector2i(1, 2), true), "3,-0.5é(1, 2)true");
  EXPECT_EQ(gd::hash(gd::str(3, ",", 4)), 193434040);
}

}  // namespace
