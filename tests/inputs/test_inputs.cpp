#include <cmath>
#include <set>

#include "compare/values.hpp"
#include "formats/state.hpp"
#include "formats/variant_bytes.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "inputs/generate.hpp"
#include "inputs/shrink.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using namespace compare;
using namespace inputs;

/// The first cases of a probe with these domains.
std::vector<Array> generate(const std::string& domains, std::size_t count) {
  const Sandbox box;
  box.write("domains.json", domains);
  const Node list = Node::read(box.path("domains.json"));
  Probe probe;
  for (const Node& node : list.elements()) {
    probe.inputs.push_back(DomainReader({}).read(node));
  }
  ProbeInputs inputs(probe, 1, count / 2);
  std::vector<Array> cases(count);
  std::ranges::generate(cases, [&] { return inputs.next(); });
  return cases;
}

std::set<std::string> spellings(const std::vector<Array>& cases, std::size_t input) {
  std::set<std::string> all;
  for (const Array& in : cases) {
    all.insert(to_json(in[input]));
  }
  return all;
}

TEST(Inputs, HoldTheEdges) {
  const std::vector<Array> cases = generate(R"(["int", "float", "String"])", 500);
  EXPECT_THAT(spellings(cases, 0), testing::IsSupersetOf({"0", "2147483648", "9007199254740992",
                                                          "\"i:-9223372036854775808\""}));
  EXPECT_THAT(spellings(cases, 1),
              testing::IsSupersetOf({to_json(-0.0), to_json(2.5), to_json(-HUGE_VAL)}));
  EXPECT_THAT(spellings(cases, 2), testing::IsSupersetOf({"\"\"", "\"😀\""}));
  EXPECT_GT(spellings(cases, 1).size(), 300U);
}

TEST(Inputs, StayWithinTheirDomains) {
  int equal_pairs = 0;
  for (const Array& in : generate(R"([{"type": "int", "min": -5, "max": 100000, "step": 5},
      {"type": "int", "min": -5, "max": 100000}, {"type": "float32", "min": 0.1, "max": 0.7},
      {"type": "float", "finite": true}, {"type": "String", "size": 2, "alphabet": "é"}])",
                                  5000)) {
    EXPECT_TRUE(in[0].as_int() >= -5 && in[0].as_int() <= 100000 && in[0].as_int() % 5 == 0);
    EXPECT_TRUE(in[2].kind() == Value::Kind::kFloat32 && in[2].as_float() >= 0.1F &&
                in[2].as_float() <= 0.7F);
    EXPECT_TRUE(std::isfinite(in[3].as_float()));
    EXPECT_EQ(in[4].as_text(), "éé");
    equal_pairs += in[0] == in[1] ? 1 : 0;
  }
  EXPECT_GT(equal_pairs, 10);
}

TEST(Inputs, LackOnlyOptionalKeysAndKeepListedOnesInOrder) {
  const std::vector<Array> cases = generate(R"([
      {"fields": {"id": {"one_of": [1]}}, "optional": {"x": {"one_of": [2]}, "y": {"one_of": [3]}}},
      {"type": "Dictionary", "keys": [9, 4, 6], "of": "bool"}])",
                                            200);
  EXPECT_THAT(spellings(cases, 0),
              testing::UnorderedElementsAre(R"({"id":1})", R"({"id":1,"x":2})", R"({"id":1,"y":3})",
                                            R"({"id":1,"x":2,"y":3})"));
  EXPECT_EQ(spellings(cases, 1).size(), 8U);
  for (const Array& in : cases) {
    EXPECT_THAT(in[1].as_dictionary(),
                testing::ElementsAre(testing::Key(9), testing::Key(4), testing::Key(6)));
  }
  EXPECT_THROW(generate(R"([{"fields": {"x": "int"}, "optional": {"x": "int"}}])", 1), Error);
  EXPECT_THROW(generate(R"([{"type": "Dictionary", "keys": [1, 1], "of": "int"}])", 1), Error);
  EXPECT_THROW(generate(R"([{"type": "Dictionary", "keys": [0.0, -0.0], "of": "int"}])", 1), Error);
}

TEST(Shrinking, GoesOnBesideAPartThatIsOutsideItsDomain) {
  const Sandbox box;
  box.write("domain.json", R"({"type": "Array", "items": [
    {"type": "float", "min": 0, "max": 0.3, "step": 0.1},
    {"type": "String", "size": [0, 2]},
    {"any_of": ["bool", {"fields": {"kind": {"one_of": [1]}, "n": "int"}}]}]})");
  const Domain domain = DomainReader({}).read(Node::read(box.path("domain.json")));
  EXPECT_TRUE(domain.parts[0].holds_number(0.3));
  const auto fails = [](const Array& candidates) -> std::optional<std::size_t> {
    for (std::size_t index = 0; index < candidates.size(); ++index) {
      if (candidates[index].as_array()[2]["n"].as_int() > 1000) {
        return index;
      }
    }
    return std::nullopt;
  };
  Value value = parse_value(R"([0.75, "captured", {"kind": 7, "n": 654321}])");
  EXPECT_TRUE(shrink_value(domain, value, fails));
  EXPECT_EQ(to_json(value.as_array()[2]), R"({"kind":7,"n":1001})");
  EXPECT_EQ(value.as_array()[0], Value(0.75));
  EXPECT_EQ(value.as_array()[1], Value(""));
}

TEST(Inputs, HoldMoreThanSixteenTiedKeys) {
  const std::vector<Array> cases = generate(R"([{"type": "Array", "of": "int"}])", 200);
  EXPECT_TRUE(std::ranges::any_of(cases, [](const Array& in) {
    const Array& keys = in[0].as_array();
    return keys.size() > 16 && std::ranges::count(keys, keys[0]) == std::ssize(keys);
  }));
}

constexpr const char* kAnyState = R"([{"type": "Dictionary", "size": [0, 4],
  "keys": {"type": "String", "size": [0, 2], "alphabet": "a.\\$0"}, "of": {"any_of": [
    "bool", "int", "float", "String", "Vector2", "Rect2i", "StringName", "PackedByteArray",
    "PackedFloat64Array", "PackedStringArray", "PackedVector3Array", {"one_of": [null, "s:i:1"]},
    {"type": "Array", "size": [0, 3], "of": {"any_of": ["int", {"fields": {"x": "float"}}]}},
    {"type": "Dictionary", "size": [0, 3], "of": "int", "keys": {"one_of": [0, "0", 1.5, "a"]}}]}}])";

TEST(Values, SurviveEveryRoundTrip) {
  Value before = Dictionary{};
  State state;
  for (const Array& in : generate(kAnyState, 3000)) {
    const std::string json = to_json(in[0]);
    EXPECT_EQ(parse_value(json), in[0]) << json;
    std::string bytes;
    store_variant(bytes, in[0]);
    EXPECT_EQ(read_variant(bytes.substr(4)), in[0]) << json;
    for (const Change& change : changes_between(before, in[0])) {
      state.apply(change.path, change.value);
    }
    ASSERT_TRUE(same(state.value(), in[0], kSnapshotRules)) << to_json(before) << " to " << json;
    before = in[0];
  }
}

}  // namespace
}  // namespace gdparity::test
