// The expected values of 4.2 and 4.4 were read from those engines; 4.7's follow from its source.
#include <gtest/gtest.h>

#include <bit>
#include <gdparity/godot.hpp>

namespace {

using Ids = std::vector<std::int64_t>;

class Version : public testing::Test {
 protected:
  void TearDown() override { gd::set_godot_version("4.6"); }

  static gd::AStar2D lattice() {
    gd::AStar2D graph;
    for (int id = 0; id < 9; ++id) {
      graph.add_point(id, {id % 3, id / 3});
    }
    for (int id = 0; id < 9; ++id) {
      if (id % 3 < 2) {
        graph.connect_points(id, id + 1);
      }
      if (id < 6) {
        graph.connect_points(id, id + 3);
      }
    }
    return graph;
  }

  static std::int32_t bits(double single) {
    return std::bit_cast<std::int32_t>(static_cast<float>(single));
  }
};

TEST_F(Version, IsRefusedUnlessItIsOfGodot42OrLater) {
  for (const char* text : {"", "4", "4.", "4.1", "3.6", "4.x", "4.4x", "44"}) {
    EXPECT_THROW(gd::set_godot_version(text), gd::Error) << text;
  }
  EXPECT_EQ(gd::get_godot_version(), "4.6");
  gd::set_godot_version("4.10.1");
  EXPECT_EQ(gd::get_godot_version(), "4.10");
}

TEST_F(Version, OfGodot44) {
  gd::set_godot_version("4.4.1");
  gd::RandomNumberGenerator rng(7);
  EXPECT_EQ(rng.randi_range(-2000000000, 2000000000), -1827201385);
  EXPECT_EQ(rng.randi_range(-2000000000, 2000000000), -1832991043);
  gd::AStar2D graph = lattice();
  EXPECT_EQ(graph.get_point_ids(), (Ids{2, 8, 5, 0, 3, 6, 7, 1, 4}));
  EXPECT_EQ(graph.get_id_path(0, 8), (Ids{0, 1, 4, 7, 8}));
  graph.set_point_disabled(0);
  EXPECT_EQ(graph.get_id_path(0, 2), (Ids{0, 1, 2}));
  EXPECT_EQ(bits((gd::Vector4(3, 0, 0, 0) / 8.91).x), 1051485180);
  EXPECT_EQ(gd::hash(gd::NodePath("a/b:c")), 177673);
  EXPECT_EQ(gd::var_to_str(0.1234567891), "0.123457");
  EXPECT_EQ(gd::JSON::stringify(std::vector{1.0, gd::INF}), "[1.0,inf]");
  EXPECT_EQ(gd::to_snake_case("a-bC"), "a-b_c");
  EXPECT_EQ(gd::rfind("ba", "a", 3), 1);
  EXPECT_TRUE(gd::is_valid_hex_number("+0x", true));
  EXPECT_EQ(gd::str(1.0), "1.0");
  EXPECT_EQ(gd::smoothstep(2, 2, 3), 1.0);
}

TEST_F(Version, OfGodot42) {
  gd::set_godot_version("4.2");
  EXPECT_EQ(gd::str(1.0, " ", gd::Vector2(1, 0.5)), "1 (1, 0.5)");
  EXPECT_EQ(gd::JSON::stringify(std::vector{1.0, gd::INF}), "[1,inf]");
  EXPECT_EQ(gd::smoothstep(2, 2, 3), 2.0);
  EXPECT_EQ(gd::to_upper("\xC7\x85"), "\xC7\x85");
  EXPECT_EQ(bits(gd::Quaternion({1, 2, 3}, {3, 1, 1}).w), 1074250678);
  for (const char* later : {"[PackedByteArray(\"AQ==\")]", "[1,PackedVector4Array(1,2,3,4)]",
                            "[1,Dictionary[int, int]({1:2})]"}) {
    EXPECT_EQ(gd::var_to_str(gd::str_to_var(later)), "null") << later;
  }
  EXPECT_EQ(gd::var_to_str(gd::str_to_var("{&\"a\": 4}")), "{\n\"a\": 4\n}");
}

TEST_F(Version, OfGodot47) {
  const gd::Vector2 tiny(1e-30, 0);
  EXPECT_EQ(tiny.normalized(), tiny);
  EXPECT_GT(gd::ease(0.3, 2), 0.090000007);
  gd::set_godot_version("4.7");
  EXPECT_EQ(gd::ease(0.3, 2), 0.3 * 0.3);
  EXPECT_EQ(tiny.normalized(), gd::Vector2::ZERO);
  EXPECT_EQ(gd::Vector3(gd::INF, 1, 0).normalized(), gd::Vector3::ZERO);
}

}  // namespace
