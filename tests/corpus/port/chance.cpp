#include <numeric>
#include <random>

#include "mistakes.hpp"

namespace corpus {
namespace {

using gd::GlobalRandom;
using gd::RandomNumberGenerator;

/// A port's own PCG32, with each of the usual slips in its seeding.
class OwnPcg {
 public:
  explicit OwnPcg(std::uint64_t seed) {
    std::uint64_t stream = 1442695040888963407;
    if (makes("seed-as-stream-too")) {
      stream = seed;
    } else if (makes("seed-and-stream-swapped")) {
      std::swap(seed, stream);
    } else if (makes("other-stream")) {
      // As PCG's own demonstration does.
      stream = 54;
    } else if (makes("unsigned-32-bit-seed")) {
      seed = static_cast<std::uint32_t>(seed);
    } else if (makes("signed-32-bit-seed")) {
      seed = static_cast<std::int32_t>(seed);
    }
    increment_ = makes("unshifted-stream") || makes("no-seeding") ? stream : stream << 1 | 1;
    increment_ = makes("seed-as-increment-too") ? seed | 1 : increment_;
    next();
    state_ += seed;
    if (!makes("no-last-step")) {
      next();
    }
    state_ = makes("seed-as-state") || makes("no-seeding") ? seed : state_;
  }

  Int next() {
    return gd::Pcg32::output(std::exchange(state_, state_ * gd::Pcg32::kMultiplier + increment_));
  }

 private:
  std::uint64_t state_ = 0;
  std::uint64_t increment_;
};

Ints dungeon(Int seed) {
  OwnPcg pcg(seed);
  std::mt19937 twister(seed);
  Ints rooms;
  for (int room = 0; room < 8; ++room) {
    if (room == 3 && makes("extra-draw")) {
      pcg.next();
    }
    rooms.push_back(makes("mersenne-twister") ? static_cast<Int>(twister()) : pcg.next());
  }
  return rooms;
}

Ints two_rolls(Int seed, Int low, Int spread) {
  RandomNumberGenerator rng(seed);
  const Int first = makes("equal-bounds-draw") ? low + rng.randi() % (spread + 1)
                                               : rng.randi_range(low, low + spread);
  return {first, rng.randi()};
}

Ints spawn(Int seed) {
  RandomNumberGenerator rng(seed);
  const Int first = rng.randi_range(0, 999);
  const Int second = rng.randi_range(0, 999);
  // As g++ evaluates make(rng(), rng()): from the right.
  return makes("argument-order") ? Ints{second, first} : Ints{first, second};
}

Int roll(GlobalRandom& random, Int low, Int spread) {
  if (makes("global-equal-bounds-draw")) {
    return low + random.randi() % (spread + 1);
  }
  return random.randi_range(low, low + spread - (makes("exclusive-bound") && spread > 1 ? 1 : 0));
}

Ints deal(GlobalRandom& random, Int cards) {
  Ints deck(cards);
  std::iota(deck.begin(), deck.end(), 0);
  if (!makes("shuffle-upward")) {
    random.shuffle(deck);
    return deck;
  }
  for (Int index = 1; index < cards; ++index) {
    std::swap(deck[index], deck[random.randi() % (index + 1)]);
  }
  return deck;
}

}  // namespace

void register_chance(gdparity::Driver& driver) {
  driver.probe("dungeon", dungeon);
  driver.probe("chance", [](Int seed) {
    RandomNumberGenerator rng(seed);
    return makes("randf-from-one-draw") ? rng.randi() * 0x1p-32F : rng.randf();
  });
  driver.probe("percent", [](Int seed) {
    const double unit = RandomNumberGenerator(seed).randf();
    return makes("percent-in-float32") ? static_cast<float>(unit) * 100.0F : unit * 100;
  });
  driver.probe("two_rolls", two_rolls);
  driver.probe("spawn", spawn);
  driver.probe("roll", roll);
  driver.probe("ticket", [](GlobalRandom& random) {
    return makes("no-rejection") ? random.randi() % 1'500'000'001
                                 : random.randi_range(0, 1'500'000'000);
  });
  driver.probe("critical", [](GlobalRandom& random, bool forced) {
    return makes("no-short-circuit") ? random.randf() < 0.25 || forced
                                     : forced || random.randf() < 0.25;
  });
  driver.probe("deal", deal);
}

}  // namespace corpus
