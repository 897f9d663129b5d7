#include <gtest/gtest.h>

#include "gdparity/driver/engine_types.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace {

using namespace gdparity;

template <class T>
void expect_travels(const T& native, std::string_view json) {
  const Value written = parse_value(json);
  EXPECT_EQ(to_json(to_value(native)), to_json(written));
  EXPECT_TRUE(from_value<T>(written) == native) << json;
}

TEST(EngineTypes, TravelAsTheirPartsInGodotsOrder) {
  expect_travels(gd::Vector2(0.1, 2), R"({"$Vector2":[0.1,2]})");
  expect_travels(gd::Vector2i(1, INT32_MAX), R"({"$Vector2i":[1,2147483647]})");
  expect_travels(gd::Vector3(1, 2, 3), R"({"$Vector3":[1,2,3]})");
  expect_travels(gd::Vector3i(1, 2, 3), R"({"$Vector3i":[1,2,3]})");
  expect_travels(gd::Rect2({1, 2}, {3, 4}), R"({"$Rect2":[1,2,3,4]})");
  expect_travels(gd::Rect2i({1, 2}, {3, 4}), R"({"$Rect2i":[1,2,3,4]})");
  expect_travels(gd::Transform2D({1, 2}, {3, 4}, {5, 6}), R"({"$Transform2D":[1,2,3,4,5,6]})");
  expect_travels(gd::Vector2(0.5, 0).x, "0.5");
  expect_travels(gd::Vector2i(7, 0).x, "7");
  EXPECT_THROW(from_value<gd::Vector2>(to_value(gd::Vector2i())), Error);
}

TEST(EngineTypes, KeepPackedArraysPackedAndDictionariesInOrder) {
  expect_travels(gd::PackedByteArray{1, 255}, R"({"$PackedByteArray":[1,255]})");
  expect_travels(gd::PackedInt32Array{-1}, R"({"$PackedInt32Array":[-1]})");
  expect_travels(gd::PackedInt64Array{1LL << 40}, R"({"$PackedInt64Array":[1099511627776]})");
  expect_travels(gd::PackedFloat32Array{0.1}, R"({"$PackedFloat32Array":[0.1]})");
  expect_travels(gd::PackedFloat64Array{0.1}, R"({"$PackedFloat64Array":[0.1]})");
  expect_travels(gd::PackedStringArray{"a"}, R"({"$PackedStringArray":["a"]})");
  expect_travels(gd::PackedVector2Array{{1, 2}}, R"({"$PackedVector2Array":[{"$Vector2":[1,2]}]})");
  expect_travels(gd::PackedVector3Array{}, R"({"$PackedVector3Array":[]})");
  expect_travels(gd::Dictionary<std::string, int>{{"b", 1}, {"a", 2}}, R"({"b":1,"a":2})");
}

TEST(EngineTypes, TravelAsWhatAVariantHolds) {
  const std::vector<std::variant<std::monostate, int, double>> mixed{{}, 1, 1.0};
  expect_travels(mixed, "[null,1,1.0]");
  EXPECT_THROW((from_value<std::variant<int, double>>("text")), Error);
}

TEST(Json, QuotesWholeCharactersOfBadText) {
  try {
    parse_value("[1 aéééééééééééééééééééééé]");
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(gd::get_slice(error.what(), "`", 1), "aééééééééééééééééééé");
  }
}

}  // namespace
