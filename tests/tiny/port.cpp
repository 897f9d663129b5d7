#include <cmath>
#include <iostream>
#include <thread>

#include "mistake.hpp"

namespace {

using gdparity::Array;
using gdparity::dictionary;
using gdparity::Value;

void misbehave() {
  if (makes("crash")) {
    std::cerr << "last words\n";
    std::abort();
  }
  if (makes("throw")) {
    throw std::runtime_error("thrown on purpose");
  }
  while (makes("flood")) {
    std::cout << std::string(4096, 'x');
  }
  if (makes("hang")) {
    std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

std::int64_t damage(std::int64_t attack, double factor) {
  if (!makes("late") && (attack == 1000 || makes("always"))) {
    misbehave();
  }
  static int calls = 0;
  if (makes("tiring") && ++calls > 100) {
    return -1;
  }
  const double exact = static_cast<double>(attack) * factor;
  const bool is_off = makes("one-off") && attack == 1000;
  if (makes("other-off") && attack == 0) {
    return 1;
  }
  if (makes("tenfold") && attack == 1000) {
    return 10 * attack;
  }
  return (makes("even") ? std::llrint(exact) : gd::roundi(exact)) + (is_off ? 1 : 0);
}

std::int64_t roll(gd::GlobalRandom& random, std::int64_t sides) {
  const std::int64_t rolled = random.randi_range(1, sides);
  if (makes("draw-after")) {
    random.randi();
  }
  return rolled;
}

double square(double x) {
  if (makes("negative-zero") && x == 0) {
    return -0.0;
  }
  const double ulps = makes("far") ? 5 : (makes("near") ? 4 : 0);
  return x * x + (x == 1.5 ? ulps * 0x1p-51 : 0);
}

struct Walker {
  gd::RandomNumberGenerator rng;
  std::int64_t tick = 0;
  double x = 0;
  std::int64_t gold = 0;

  void reset(std::int64_t seed, const Value& start) {
    rng.set_seed(seed);
    gold = start.get("gold", 0).as_int();
  }

  Array step(const Array& commands) {
    if (++tick == 300 && makes("late")) {
      misbehave();
    }
    Array events;
    for (const Value& command : commands) {
      if (command["type"].as_text() == "walk") {
        x += makes("narrow") || (makes("narrow-late") && tick > 6) ? 0.1F : 0.1;
        continue;
      }
      const std::int64_t found =
          rng.randi_range(1, 6) + (makes("rich") ? 1 : 0) + (makes("richer") ? 2 : 0);
      gold += found;
      if (!makes("no-event")) {
        events.push_back(dictionary({{"type", "found"}, {"gold", found}}));
      }
      if (makes("extra-draw")) {
        rng.randi();
      }
    }
    return events;
  }

  Value snapshot() const {
    if (makes("only-hashes")) {
      return dictionary({{"tick", tick}});
    }
    return dictionary({{"tick", tick},
                       {"hero", dictionary({{"x", x}, {"gold", gold}})},
                       {"rng", rng.get_state()}});
  }

  void restore(const Value& state) {
    if (makes("no-restore")) {
      throw std::runtime_error("not written");
    }
    tick = state["tick"].as_int();
    x = state["hero"]["x"].as_float();
    gold = state["hero"]["gold"].as_int();
    rng.set_state(state["rng"].as_int());
  }

  std::int64_t state_hash() const {
    return tick * 1000 + gold + (makes("hash") && tick == 20 ? 1 : 0);
  }

  gd::RandomNumberGenerator generator() const {
    gd::RandomNumberGenerator shown = rng;
    if (makes("hidden-draw") && tick > 1) {
      shown.randi();
    }
    return shown;
  }
};

void add_constants(gdparity::Driver& driver) {
  if (makes("constants")) {
    driver.constants("rules", {{"Element.FIRE", 0}, {"PORT", 7778}, {"SPEED", 0.1}, {"SPARE", 1}});
  } else {
    driver.constants("rules",
                     {{"Element.FIRE", 0}, {"Element.ICE", 1}, {"PORT", 7777}, {"SPEED", 0.1}});
  }
}

}  // namespace

int main(int argc, char** argv) {
  gdparity::Driver driver;
  if (!makes("no-damage")) {
    driver.probe("math.damage", damage);
  }
  driver.probe("math.roll", roll);
  driver.probe("math.push", [](std::vector<std::int64_t>& items, std::int64_t item) {
    if (!makes("no-push")) {
      items.push_back(item);
    }
  });
  driver.probe("math.share", [](std::int64_t gold, std::int64_t heroes) {
    const std::int64_t share = gold / heroes;
    return makes("as-float") ? Value(static_cast<double>(share)) : Value(share);
  });
  driver.probe("math.square", square);
  add_constants(driver);
  if (!makes("no-simulation")) {
    driver.simulation<Walker>("walker");
  }
  const int code = makes("server") ? serve_badly(driver) : driver.run(argc, argv);
  return makes("exit-code") ? 7 : code;
}
