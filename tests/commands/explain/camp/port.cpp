#include <gdparity/driver.hpp>

#include "rules.hpp"

using gdparity::Array;
using gdparity::dictionary;
using Int = std::int64_t;

struct Guard {
  Int hp = 0;
  Int rage = 0;
  std::vector<Int> scars;
  gd::Signal<Int> hurt;

  void take(Int damage) {
    hp -= damage;
    rage = 1;
    scars.push_back(damage);
    hurt.emit(damage);
  }
};
GDPARITY_OBJECT(Guard, hp, rage, scars, hurt)

struct Fire {
  Int tick = 0;

  void reset(Int /*seed*/, const gdparity::Value& /*start*/) {}
  Array step(const Array& /*commands*/) {
    ++tick;
    return {};
  }
  gdparity::Value snapshot() const {
    const Int ash = tick < 280 ? tick / 5 : 0;
    return dictionary({{"tick", tick}, {"logs", dictionary({{"oak", tick / 3}, {"ash", ash}})}});
  }
};

// With places too, the global draws can be passed as functions.
static_assert(std::is_same_v<decltype(&gd::randi), Int (*)()>);
static_assert(std::is_convertible_v<decltype(gd::randf_range), double (*)(double, double)>);

Array every_draw() {
  gd::RandomNumberGenerator rng;
  std::vector<Int> items{1, 2, 3};
  gd::shuffle(items);
  const double first = rng.randf_range(0.1, 0.7);
  rng.randfn();
  rng.randf();
  return {first, gd::pick_random(items), rng.randi(), gd::randf(), gd::randi() % 6 + 1};
}

int main(int argc, char** argv) {
  gdparity::Driver driver;
  driver.probe("spot", spot);
  driver.probe("every_draw", every_draw);
  driver.probe("shipped", shipped);
  driver.probe("ledger", [](Int /*amount*/) {
    return dictionary({{"rows", Array{99, 1, 2}},
                       {"owner", dictionary({{"gold", 0}, {"debt", 0}})},
                       {"twice", 0},
                       {"at", gd::Vector2(0, 3.5)}});
  });
  driver.probe("right", [](Int amount) { return amount; });
  driver.probe("counts_objects", [] { return false; });
  driver.probe("take", &Guard::take);
  driver.probe("randi", gd::randi);
  driver.simulation<Fire>("fire");
  driver.simulation<Fire>("hidden_fire");
  return driver.run(argc, argv);
}
