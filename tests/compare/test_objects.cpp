#include <gmock/gmock.h>

#include "compare/objects.hpp"
#include "compare/ticks.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::compare {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::string kRequest =
    R"({"in":[{"@ref":"self.axe"}],"state":{"self":{"@class":"Unit","hp":9,"armour":2,)"
    R"("axe":{"@class":"Axe","wear":0,"weight":5},"foe":null},"Stats":{"@class":"Stats","hits":0}},)";

std::vector<std::string> paths_of(const std::vector<Difference>& found) {
  std::vector<std::string> paths;
  std::ranges::transform(found, std::back_inserter(paths), &Difference::path);
  return paths;
}

/// Where two answers to `kRequest` differ, with Godot's stored as `record` would.
std::vector<std::string> differ(const std::string& godot, const std::string& port,
                                const Rules& rules = {}) {
  const auto case_of = [](const std::string& rest) {
    return parse_case(kRequest + rest + (rest.starts_with("\"out\"") ? "}" : ",\"out\":null}"));
  };
  Case expected = case_of(godot);
  keep_only_changes(expected);
  return paths_of(case_differences(expected, case_of(port), rules));
}

const std::string kNothing = R"("out":null)";

TEST(Objects, AChangeThatOnlyOneSideMakesFailsByName) {
  const std::string changes = R"("changes":{"self":{"hp":8,"armour":2},"Stats":{"hits":1}})";
  EXPECT_THAT(differ(changes, kNothing), ElementsAre("self.hp", "Stats.hits"));
  EXPECT_THAT(differ(kNothing, changes), ElementsAre("self.hp", "Stats.hits"));
  EXPECT_THAT(differ(changes, kNothing, {.ignore_fields = {"*.hp"}}), ElementsAre("Stats.hits"));
  EXPECT_THAT(differ(changes, R"("changes":{"Stats":{"hits":1},"self":{"own":1,"hp":8}})"),
              IsEmpty());
  EXPECT_THAT(differ(kNothing, R"("changes":{"Other":{"count":1}})"), ElementsAre("Other.count"));
}

TEST(Objects, AChangeToAFieldThatTheRequestLacksMustBeGodotsToo) {
  const std::string port = R"("changes":{"self":{"own":1,"x":2,"@changed":["x"]}})";
  EXPECT_THAT(differ(kNothing, port), ElementsAre("self.x"));
  EXPECT_THAT(differ(kNothing, port, {.ignore_fields = {"*.x"}}), IsEmpty());
  EXPECT_THAT(differ(R"("changes":{"self":{"x":2}})", port), IsEmpty());
  EXPECT_THAT(differ(R"("changes":{"self":{"x":3}})", port), ElementsAre("self.x"));
  EXPECT_THAT(differ(kNothing, R"("changes":{"self":{"axe":{"x":2,"@changed":["x"]}}})"),
              ElementsAre("self.axe.x"));
}

TEST(Objects, AnyReferenceMayBeTheFullOne) {
  const std::string godot = R"("changes":{"self":{"axe":{"@class":"Axe","wear":1,"weight":5}}})";
  const std::string moved = R"("changes":{"self":{"axe":{"@ref":"0"}}},"args":)";
  EXPECT_THAT(differ(godot, moved + R"([{"wear":1}])"), IsEmpty());
  EXPECT_THAT(differ(godot, moved + R"([{"wear":2}])"), ElementsAre("self.axe.wear"));
  EXPECT_THAT(differ(godot, moved + R"([{"wear":1,"weight":4}])"), ElementsAre("self.axe.weight"));
  EXPECT_THAT(differ(godot, moved + R"([{"@ref":"0"}])"), testing::Contains("self.axe"));
}

TEST(Objects, SharingCountsBothWays) {
  const std::string shared = R"("out":{"@ref":"self.axe"})";
  const std::string copy = R"("out":{"@class":"Axe","wear":0,"weight":5})";
  EXPECT_THAT(differ(shared, copy), ElementsAre(""));
  EXPECT_THAT(differ(copy, shared), ElementsAre(""));
  const std::string cycle = R"("changes":{"self":{"foe":{"@ref":"self"}}})";
  EXPECT_THAT(differ(cycle, cycle), IsEmpty());
}

TEST(Objects, ANewOneMustHaveEveryFieldAndNoOtherClass) {
  const std::string godot = R"("out":[{"@class":"Axe","wear":0,"weight":5}])";
  EXPECT_THAT(differ(godot, R"("out":[{"weight":5,"own":1,"wear":0}])"), IsEmpty());
  EXPECT_THAT(differ(godot, R"("out":[{"wear":0}])"), ElementsAre("0.weight"));
  EXPECT_THAT(differ(godot, R"("out":[{"@class":"Bow","wear":0,"weight":5}])"),
              ElementsAre("0.@class"));
}

TEST(Objects, SignalsCountInOrderWithTheirArguments) {
  const std::string godot = R"("signals":[["self.hurt",5],["Stats.died",{"@ref":"self"}]])";
  EXPECT_THAT(differ(godot, godot), IsEmpty());
  EXPECT_THAT(differ(godot, kNothing), ElementsAre("(signals)"));
  EXPECT_THAT(differ(kNothing, godot), ElementsAre("(signals)"));
  EXPECT_THAT(differ(godot, R"("signals":[["Stats.died",{"@ref":"self"}],["self.hurt",5]])"),
              ElementsAre("(signals)"));
  EXPECT_THAT(differ(godot, R"("signals":[["self.hurt",4],["Stats.died",{"@ref":"0"}]])"),
              ElementsAre("(signals).0.1", "(signals).1.1"));
}

TEST(Objects, AreStoredWithOnlyWhatChanged) {
  Case item = parse_case(
      kRequest +
      R"("out":null,"changes":{"self":{"@class":"Unit","hp":9,)"
      R"("axe":{"@class":"Axe","wear":1,"weight":5}},"Stats":{"@class":"Stats","hits":0}}})");
  keep_only_changes(item);
  EXPECT_EQ(to_json(item.changes), R"({"self":{"axe":{"@class":"Axe","wear":1}}})");
}

TEST(Objects, InSnapshotsCompareTheSameWay) {
  const Value godot =
      parse_value(R"({"a":{"@class":"Unit","hp":1},"b":{"@ref":"out.a"},"frame":1})");
  const auto differ_from = [&](const char* port) {
    const auto example =
        TickComparer({.ignore_fields = {"frame"}}).compare({}, godot, {}, parse_value(port));
    return paths_of(example.value_or(Example{}).differences);
  };
  EXPECT_THAT(differ_from(R"({"b":{"hp":1,"own":2},"a":{"@ref":"out.b"}})"), IsEmpty());
  EXPECT_THAT(differ_from(R"({"b":{"hp":2},"a":{"@ref":"out.b"}})"), ElementsAre("a.hp"));
  EXPECT_THAT(differ_from(R"({"a":{"hp":1},"b":{"hp":1}})"), ElementsAre("b"));
}

}  // namespace
}  // namespace gdparity::compare
