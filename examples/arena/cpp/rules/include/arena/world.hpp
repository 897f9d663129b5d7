#pragma once

#include "arena/behaviour.hpp"
#include "arena/level.hpp"

namespace arena {

/// The original's Dictionary. `type` says which of the other members count.
struct Command {
  std::string type;
  Vector2 direction;
  Int actions = 0;
  std::string action;
  bool pressed = false;
  std::string skill;
  Int slot = 0;
};

struct Event {
  std::string_view type;
  Int who;
  std::string_view what;
  Int amount;
};

/// One game in progress. Nothing changes it but `step`, twenty times a second.
class World {
 public:
  gd::RandomNumberGenerator& rng;
  const Bestiary& bestiary;
  Int tick = 0;
  Int depth = 0;
  Int next_id = Protocol::HERO_ID + 1;
  Level level;
  Hero hero;
  /// In the order of their ids, which is the order in which they act.
  std::vector<Monster> monsters;
  std::vector<Bolt> bolts;
  std::vector<Drop> drops;

  /// There is no floor yet: call `descend` or `enter` first.
  World(gd::RandomNumberGenerator& generator, const Bestiary& kinds)
      : rng(generator), bestiary(kinds) {}

  /// Runs one tick and returns what happened in it.
  const std::vector<Event>& step(std::span<const Command> commands);

  void emit(std::string_view type, Int who, std::string_view what, Int amount);
  void descend();
  /// Goes one floor down, to this map. Whatever was on the last floor stays there.
  void enter(const std::vector<std::string>& map);

 private:
  void spawn(const Behaviour& kind, Vector2 position);

  std::vector<Event> events_;
};

}  // namespace arena
