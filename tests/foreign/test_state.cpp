#include <gdparity/godot/global_random.hpp>

#include "formats/timeline.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

/// Changes a value somewhere as a game might, without State or paths.
void mutate(Value& value, gd::GlobalRandom& random, int depth) {
  const auto pick = [&](std::size_t count) { return random.randi() % count; };
  const auto fresh = [&]() -> Value {
    const Value choices[] = {random.randi(), random.randf(), Dictionary{}, Array{},
                             Value::engine("Vector2", {random.randf(), -0.0})};
    return choices[pick(depth < 3 ? 5 : 2)];
  };
  if (value.is_dictionary()) {
    Dictionary& entries = value.as_dictionary();
    const std::string key =
        std::string("a.\\", pick(4)) + std::to_string(pick(depth == 0 ? 4 : 12));
    const auto found = std::ranges::find(entries, Value(key), &Dictionary::value_type::first);
    if (found == entries.end()) {
      entries.emplace_back(key, fresh());
    } else if (pick(depth == 0 ? 200 : 3) == 0) {
      entries.erase(found);
    } else {
      mutate(found->second, random, depth + 1);
    }
  } else if (value.is_array()) {
    Array& elements = value.as_array();
    if (elements.empty() || pick(4) == 0) {
      elements.push_back(fresh());
    } else if (pick(3) == 0) {
      elements.erase(elements.begin() + pick(elements.size()));
    } else {
      mutate(elements[pick(elements.size())], random, depth + 1);
    }
  } else {
    value = fresh();
  }
}

TEST(Trace, GivesBackEveryStateWithItsOrder) {
  const Sandbox box;
  gd::GlobalRandom random(1);
  std::vector<Value> states{Dictionary{}};
  TraceWriter writer(box.path("t.jsonl.gz"), {.scenario = "t"});
  writer.write_state({}, states[0]);
  for (int tick = 1; tick <= 150; ++tick) {
    Value& next = states.emplace_back(states.back());
    for (int change = 0; change < 60; ++change) {
      mutate(next, random, 0);
    }
    writer.write_changes({tick}, changes_between(states[tick - 1], next));
  }
  writer.commit();
  // Looking at the state closes its holes, so also let them gather.
  for (const int every : {1, 50}) {
    for (TraceReader reader(box.path("t.jsonl.gz")); reader.next();) {
      if (const std::int64_t tick = reader.tick().number; tick % every == 0) {
        ASSERT_EQ(to_json(reader.state()), to_json(states[tick])) << tick;
      }
    }
  }
}

TEST(State, HidesDeletedKeysOfALargeDictionary) {
  State state(
      parse_value(R"({"a":{"b":{"0":0,"1":1,"2":2,"3":3,"4":4,"5":5,"6":6,"7":7,"8":8,"9":9}}})"));
  EXPECT_EQ(state.apply("a.b.2", std::nullopt), Value(2));
  EXPECT_EQ(state.find("a.b.2"), nullptr);
  EXPECT_THROW(state.apply("a.b.2", std::nullopt), Error);
  state.apply("a.b.2", "back");
  state.apply("a.b.0", std::nullopt);
  EXPECT_EQ(to_json(state.apply("a", 1).value_or(Value())),
            R"({"b":{"1":1,"3":3,"4":4,"5":5,"6":6,"7":7,"8":8,"9":9,"2":"back"}})");
}

TEST(State, KeepsIntKeysAndRefusesWhatDoesNotFit) {
  const Value before =
      parse_value(R"({"m":{"$dict":[[1,"a"],[2,"b"]]},"v":{"$Vector2":[1,2]},"l":[]})");
  const Value after =
      parse_value(R"({"m":{"$dict":[[2,"c"],[7,"d"]]},"v":{"$Vector2":[1,3]},"l":[4]})");
  State state(before);
  for (const Change& change : changes_between(before, after)) {
    state.apply(change.path, change.value);
  }
  EXPECT_THROW(state.apply("v.x", std::nullopt), Error);
  EXPECT_THROW(state.apply("l.2", 1), Error);
  EXPECT_THROW(state.apply("nowhere.x", 1), Error);
  EXPECT_EQ(to_json(state.value()), to_json(after));
}

TEST(Interpolate, MovesNumbersAndHoldsAllElse) {
  const Value from =
      parse_value(R"({"v":{"$Vector2":[0,8]},"n":1,"same":3,"s":"a","l":[1],"gone":5})");
  const Value to =
      parse_value(R"({"new":1,"n":2,"v":{"$Vector2":[4,0]},"same":3,"s":"b","l":[9,9]})");
  EXPECT_EQ(to_json(interpolate(from, to, 0.25)),
            to_json(parse_value(
                R"({"v":{"$Vector2":[1,6]},"n":1.25,"same":3,"s":"a","l":[1],"gone":5})")));
}

}  // namespace
}  // namespace gdparity::test
