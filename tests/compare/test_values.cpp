#include <gtest/gtest.h>

#include "compare/objects.hpp"
#include "compare/ticks.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::test {
namespace {

using namespace compare;

/// Asks both ways round, and both the quick way and the one that lists.
void expect(bool is_same, const Rules& rules, std::string_view first, std::string_view second) {
  for (const auto& [a, b] : {std::pair{first, second}, std::pair{second, first}}) {
    std::vector<Difference> found;
    find_differences(parse_value(a), parse_value(b), rules, "", found);
    EXPECT_EQ(same(parse_value(a), parse_value(b), rules), is_same) << a << " and " << b;
    EXPECT_EQ(found.empty(), is_same) << a << " and " << b;
  }
}

const Rules kLoosest{.numbers_by_value = true, .ignore_order = true};

TEST(Same, NoRuleMakesTheseEqual) {
  const std::pair<const char*, const char*> pairs[] = {
      {R"("f64:7ff8000000000000")", "1.5"},
      {"0.0", "-0.0"},
      {R"("f32:3dcccccd")", "0.1"},
      {"1", "1.5"},
      {"9007199254740993", "9007199254740992.0"},
      {"9223372036854775807", "9223372036854775808.0"},
      {"1", "true"},
      {"0", "null"},
      {"1", R"("1")"},
      {R"("fire")", R"("fireball")"},
      {"[1]", "[1,1]"},
      {"[1,2]", "[2,1]"},
      {"[]", "{}"},
      {R"({"$Vector4":[1,2,3,4]})", R"({"$Color":[1,2,3,4]})"},
      {R"({"$Vector2i":[1,2]})", "[1,2]"},
      {R"({"a":1})", R"({"b":1})"},
      {R"({"a":1,"b":1})", R"({"a":1,"a":1})"},
      {R"({"$dict":[[1,1]]})", R"({"1":1})"}};
  for (const auto& [first, second] : pairs) {
    expect(false, {}, first, second);
    expect(false, kLoosest, first, second);
  }
}

TEST(Differences, OneMissingElementIsOneDifference) {
  const auto paths = [](const char* expected, const char* actual, const Rules& rules = {}) {
    std::vector<Difference> found;
    find_snapshot_differences(parse_value(expected), parse_value(actual), rules, found);
    std::string text;
    for (const Difference& each : found) {
      text += (each.actual ? (each.expected ? " " : " +") : " -") + each.path;
    }
    return text;
  };
  EXPECT_EQ(paths(R"({"a":[1,2,3,4]})", R"({"a":[1,3,4]})"), " -a.1");
  EXPECT_EQ(paths("[2,3]", "[1,2,9,3]"), " +0 +2");
  EXPECT_EQ(paths("[1,2,3]", "[2,4]"), " 0 1 -2");
  EXPECT_EQ(paths(R"([{"@class":"A","n":1},{"@class":"A","n":2}])", R"([{"@class":"A","n":2}])"),
            " -0");
  // Ignoring one index must not hide that the others have moved.
  const Rules lenient{
      .is_ignored = [](const std::string& path) { return path == "0" || path.ends_with(".t"); }};
  EXPECT_EQ(paths("[1,2,3]", "[2,3]", lenient), " 0 1 -2");
  EXPECT_EQ(paths("[1,2,3]", "[1,3]", lenient), " -1");
  EXPECT_EQ(paths(R"([0,{"n":1,"t":1},{"n":2,"t":2}])", R"([0,{"n":2,"t":9}])", lenient), " -1");
  EXPECT_EQ(paths("[1,2,3]", "[2,3]", {.ignore_fields = {"0"}}), " 1 -2");
}

TEST(Same, OnlyARuleMakesTheseEqual) {
  expect(false, {.ignore_order = true}, "[1]", "[1.0]");
  expect(true, {.numbers_by_value = true}, "[1]", "[1.0]");
  expect(false, {.numbers_by_value = true}, R"({"a":1,"b":2})", R"({"b":2,"a":1})");
  expect(true, {.ignore_order = true}, R"({"a":1,"b":2})", R"({"b":2,"a":1})");
}

TEST(Same, TheseAreAlwaysEqual) {
  expect(true, {}, R"("f64:7ff8000000000000")", R"("f32:ffc00001")");
  expect(true, {}, R"("f32:3fc00000")", "1.5");
  expect(true, {}, R"({"$PackedInt32Array":[1]})", "[1]");
  expect(true, {}, R"({"$StringName":"a"})", R"("a")");
}

TEST(Same, ACaseIsMoreThanItsResult) {
  const Case plain = parse_case(R"({"in":[[1]],"out":null})");
  for (const char* line : {R"({"in":[[1]],"error":"x"})", R"({"in":[[1]],"out":null,"args":[[2]]})",
                           R"({"in":[[1]],"out":null,"seed":1,"draws":1})"}) {
    EXPECT_FALSE(case_differences(plain, parse_case(line), {}).empty()) << line;
    EXPECT_FALSE(case_differences(parse_case(line), plain, {}).empty()) << line;
  }
}

TEST(Same, ATickIsMoreThanItsState) {
  const Tick expected{.number = 1, .events = {"hit", "die"}, .hash = 7, .rng = 9};
  std::vector<Tick> others(4, expected);
  others[0].events = {"die", "hit"};
  others[1].events.emplace_back("die");
  others[2].hash.reset();
  others[3].rng.reset();
  EXPECT_FALSE(TickComparer().compare(expected, {}, expected, {}));
  for (const Tick& other : others) {
    EXPECT_TRUE(TickComparer().compare(expected, {}, other, {})) << &other - others.data();
  }
}

}  // namespace
}  // namespace gdparity::test
