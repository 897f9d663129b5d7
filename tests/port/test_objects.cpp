#include <gmock/gmock.h>

#include "gdparity/driver.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace objects {

using Int = std::int64_t;
enum class Mood { kCalm, kAngry };

struct Weapon {
  Int damage = 0;
};

struct Guard {
  static inline int alive = 0;
  Guard() { ++alive; }
  Guard(const Guard&) = delete;
  virtual ~Guard() { --alive; }

  virtual Int power() const { return weapon.damage; }
  void hurt(Int amount);
  Int roll() { return rng.randi(); }

  Int hp = 0;
  Mood default_ = Mood::kCalm;
  Weapon weapon;
  std::shared_ptr<Guard> target;
  Guard* leader = nullptr;
  std::vector<std::shared_ptr<Guard>> squad;
  gd::RandomNumberGenerator rng;
  gdparity::Value note;
  gd::Signal<Int> wounded;
};

struct Archer : Guard {
  Int power() const override { return arrows; }
  Int arrows = 0;
};

struct Stats {
  Int hits = 0;
  Int unlisted = 0;
  gd::Signal<Guard*> died;
};
Stats stats;

void Guard::hurt(Int amount) {
  hp -= amount;
  stats.hits += ++stats.unlisted;
  wounded.emit(amount);
  if (hp <= 0) {
    stats.died.emit(this);
  }
}

struct Link {
  Int id = 0;
  std::shared_ptr<Link> next;
};

struct Chain {
  std::shared_ptr<Link> first = std::make_shared<Link>();
};

struct Race {
  void reset(Int /*seed*/, const gdparity::Value& /*start*/) {
    first = last = std::make_shared<Link>();
  }
  gdparity::Array step(const gdparity::Array& /*commands*/) { return {++last->id}; }
  std::shared_ptr<Link> first, last;
};

struct Wide {
  Int a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r;
};

GDPARITY_OBJECT(Guard, hp, (default_, "default"), weapon, target, leader, squad, rng, note, wounded)
GDPARITY_CLASS(Archer, "res://archer.gd", Guard, arrows)
GDPARITY_OBJECT(Weapon, damage)
GDPARITY_OBJECT(Stats, hits, died)
GDPARITY_CLASS(Link, "Link", void, id, next)
GDPARITY_OBJECT(Chain, first)
GDPARITY_OBJECT(Race, first, last)

}  // namespace objects

GDPARITY_OBJECT(objects::Wide, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)

namespace objects {
namespace {

using gdparity::Answer;
using gdparity::to_json;

class Objects : public testing::Test {
 protected:
  Objects() {
    stats = {};
    driver.global("Stats", stats);
  }

  Answer ask(const std::string& members) {
    gdparity::Request request;
    read_request(R"({"id":1,"name":"f","seed":42,)" + members + "}", request);
    return driver.answer(request);
  }

  template <class Function>
  Answer call(Function function, const std::string& in, const std::string& state = "null") {
    driver.probe("f", function);
    return ask(R"("op":"call","in":)" + in + R"(,"state":)" + state);
  }

  gdparity::Driver driver;
};

TEST_F(Objects, AGlobalThatTheRequestLacksIsAnsweredIfTouched) {
  const Answer answer = call(&Guard::hurt, "[5]", R"({"self":{"@class":"Guard","hp":5}})");
  EXPECT_EQ(to_json(answer.state.value()["Stats"]), R"({"hits":1})");
  EXPECT_EQ(to_json(*answer.signals), R"([["self.wounded",5],["Stats.died",{"@ref":"self"}]])");
  EXPECT_EQ(call([] { return stats.hits; }, "[]").state, std::nullopt);
}

TEST_F(Objects, AMethodAnswersItsObjectItsGlobalsAndItsSignals) {
  for (int repeat = 0; repeat < 2; ++repeat) {
    const Answer answer = call(
        &Guard::hurt, "[5]",
        R"({"self":{"@class":"Guard","hp":5,"default":1,"lacking":[7],"note":"x"},"Stats":{"@class":"Stats","hits":2}})");
    ASSERT_EQ(answer.error, std::nullopt);
    EXPECT_THAT(to_json(*answer.state),
                testing::StartsWith(
                    R"({"self":{"@class":"Guard","hp":0,"default":1,"lacking":[7],"note":"x",)"));
    EXPECT_EQ(to_json((*answer.state)["Stats"]), R"({"@class":"Stats","hits":3})");
    EXPECT_EQ(to_json(*answer.signals), R"([["self.wounded",5],["Stats.died",{"@ref":"self"}]])");
    EXPECT_EQ(answer.args, std::nullopt);
  }
}

TEST_F(Objects, ChangedFieldsThatTheRequestLacksAreNamed) {
  const std::string state = R"({"self":{"@class":"Guard","hp":5,"weapon":{"@class":"Weapon"}}})";
  const std::string quiet =
      to_json(call([](Guard& self) { ++self.hp; }, "[]", state).state.value());
  EXPECT_THAT(quiet, testing::Not(testing::HasSubstr("@changed")));
  const auto change = [](Guard& self) {
    self.leader = &self;
    self.roll();
    ++self.weapon.damage;
  };
  const Answer answer = call(change, "[]", state);
  EXPECT_EQ(to_json(answer.state.value()["self"]["@changed"]), R"(["leader","rng"])");
  EXPECT_EQ(to_json(answer.state.value()["self"]["weapon"]["@changed"]), R"(["damage"])");
}

TEST_F(Objects, AChangeBehindAReferenceThatTheRequestLacksIsNamed) {
  const auto after = [&](const std::string& step) {
    const auto advance = [](Chain& self, Int amount) { self.first->id += amount; };
    return call(advance, step, R"({"self":{"@class":"Chain"}})").state.value()["self"];
  };
  EXPECT_EQ(after("[0]").find("@changed"), nullptr);
  EXPECT_EQ(to_json(after("[1]")["@changed"]), R"(["first"])");
}

TEST_F(Objects, TheClassKeyChoosesTheOverride) {
  EXPECT_EQ(call(&Guard::power, "[]", R"({"self":{"@class":"Guard","weapon":{"damage":3}}})").out,
            3);
  EXPECT_EQ(call(&Guard::power, "[]", R"({"self":{"@class":"res://archer.gd","arrows":8}})").out,
            8);
  const Answer made =
      call([]() -> std::shared_ptr<Guard> { return std::make_shared<Archer>(); }, "[]");
  EXPECT_EQ(made.out["@class"], "res://archer.gd");
}

TEST_F(Objects, CyclesAreSharedAndFreed) {
  const Answer answer = call(
      [](Guard& self, const std::shared_ptr<Guard>& other) {
        return other->target.get() == &self && self.leader == other.get() && self.squad[0] == other;
      },
      R"([{"@class":"Guard","target":{"@ref":"self"}}])",
      R"({"self":{"@class":"Guard","leader":{"@ref":"0"},"squad":[{"@ref":"0"}]}})");
  EXPECT_EQ(answer.out, true);
  EXPECT_EQ(to_json(answer.args.value()), R"([{"@ref":"self.leader"}])");
  EXPECT_EQ(Guard::alive, 0);
}

TEST_F(Objects, FieldsThatThePortLacksMoveWithTheirObject) {
  const Answer answer = call(
      [](std::vector<std::shared_ptr<Link>>& links) { links.erase(links.begin()); },
      R"([[{"@class":"Link","art":{"@class":"Art"}},{"@class":"Link","id":2,"art":{"@ref":"0.0.art"}}]])");
  EXPECT_EQ(to_json(answer.args.value()),
            R"([[{"@class":"Link","id":2,"art":{"@class":"Art"},"next":null}]])");
}

TEST_F(Objects, AFunctionWithoutSelfIgnoresTheState) {
  EXPECT_EQ(call([](Int n) { return n + 1; }, "[1]", R"({"self":{"@class":"Guard"}})").state,
            std::nullopt);
  EXPECT_EQ(call([](Int n) { return n + 1; }, "[1]", R"({"self":{"@class":"Guard"}})").out, 2);
}

TEST_F(Objects, AWrongFieldIsNamedAndAStubIsAbsent) {
  const Answer wrong =
      call(&Guard::power, "[]", R"({"self":{"squad":[{"weapon":{"damage":1.5}}]}})");
  EXPECT_EQ(wrong.error, "self.squad.0.weapon.damage: expected int, found float");
  EXPECT_FALSE(wrong.absent);
  EXPECT_TRUE(call([] { throw gd::NotPorted(); }, "[]").absent);
}

TEST_F(Objects, EveryFieldOfALongListTravels) {
  const Answer answer = call([](Wide wide) { return wide; }, R"([{"r":9}])");
  EXPECT_EQ(answer.out.as_dictionary().size(), 18U);
  EXPECT_EQ(answer.out["r"], 9);
}

TEST_F(Objects, GeneratorsFollowFromTheCase) {
  // Godot's state after seed(42).
  EXPECT_EQ(call([] { return gd::global_random().get_state(); }, "[]").out, 708718527385777908);
  EXPECT_TRUE(call([] { return gd::randi(); }, "[]").rng);
  const Answer answer = call(
      [](Guard& self) {
        const gd::RandomNumberGenerator first;
        self.rng.randomize();
        return first.get_seed();
      },
      "[]", R"({"self":{"rng":{"seed":1,"state":2}}})");
  EXPECT_EQ(answer.out, 42 + 0x9E3779B97F4A7C15U);
  EXPECT_EQ((*answer.state)["self"]["rng"]["seed"], 42 + 2 * 0x9E3779B97F4A7C15U);
  EXPECT_EQ(
      call(&Guard::roll, "[]", R"({"self":{"rng":{"seed":1,"state":"i:708718527385777908"}}})").out,
      gd::GlobalRandom(42).randi());
  EXPECT_FALSE(gd::detail::seed_sequence.is_driven);
}

TEST_F(Objects, AnAdaptersFieldsAreItsState) {
  driver.simulation<Race>("f");
  const auto state = [](const std::string& id) {
    return R"({"first":{"@class":"Link","id":)" + id +
           R"(,"next":null},"last":{"@ref":"out.first"}})";
  };
  EXPECT_EQ(to_json(ask(R"("op":"reset","in":[{}])").out), state("0"));
  EXPECT_EQ(to_json(ask(R"("op":"restore","in":[)" + state("7") + "]").out), state("7"));
  EXPECT_EQ(to_json(ask(R"("op":"step","in":[])").out), state("8"));
}

TEST(Variant, SharesAnObjectAndGivesItBackByItsClass) {
  struct Axe : gd::Object {};
  struct Bow : gd::Object {};
  const auto axe = std::make_shared<Axe>();
  const gd::Variant bag = gd::Variant::Array{axe, std::shared_ptr<Axe>()};
  EXPECT_EQ(bag[0].as<std::shared_ptr<Axe>>(), axe);
  EXPECT_EQ(bag[0].as<std::shared_ptr<Bow>>(), nullptr);
  EXPECT_TRUE(bag[1].is_null());
  EXPECT_TRUE(bag.has(axe));
  EXPECT_FALSE(bag.has(std::make_shared<Axe>()));
  EXPECT_THROW(gd::var_to_bytes(bag), gd::Error);
  EXPECT_THROW(gd::str(bag), gd::Error);
}

TEST(Signal, CallsItsHandlersInOrderUntilTheyAreDisconnected) {
  gd::Signal<Int> signal;
  std::vector<Int> heard;
  const Int first = signal.connect([&](Int n) { heard.push_back(n); });
  signal.connect([&](Int n) { heard.push_back(-n); });
  signal.emit(1);
  signal.disconnect(first);
  signal.emit(2);
  EXPECT_THAT(heard, testing::ElementsAre(1, -1, -2));
}

}  // namespace
}  // namespace objects
