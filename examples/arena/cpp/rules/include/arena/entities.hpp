#pragma once

#include <vector>

#include "arena/protocol.hpp"

// Everything that has a place on a floor. These are records; the rules are in the other files.
namespace arena {

struct Behaviour;

struct Body {
  /// The centre of the body, in pixels; y grows downward.
  Vector2 position;
  /// Pixels a second.
  Vector2 velocity;
};

/// An actor's numbers at level 1.
struct Stats {
  Int hp = 1;
  Int attack = 0;
  Int defence = 0;
  Int accuracy = 0;
  Int evasion = 0;
  Int element = Protocol::Element::NONE;
};

struct Effect {
  Int status = 0;
  Int stacks = 0;
  /// The last tick of the effect.
  Int until = 0;
};

struct Stack {
  Int item = 0;
  /// How many there are, or for a sword or armour how good it is.
  Int amount = 0;
};

struct Actor : Body {
  Int id = Protocol::HERO_ID;
  Stats stats;
  Int level = 1;
  Int hp = 0;
  Int sword = 0;
  Int armour = 0;
  std::vector<Effect> effects;

  Int max_hp() const { return stats.hp + stats.hp * (level - 1) / 4; }
  Int attack() const { return stats.attack + 2 * (level - 1) + sword; }
  Int defence() const { return stats.defence + level - 1 + armour; }
};

struct Hero : Actor {
  static constexpr Int MAX_MANA = 60;
  Int mana = MAX_MANA;
  Int xp = 0;
  Int gold = 0;
  Int facing = 1;
  bool grounded = true;
  /// The last tick on which monsters and spikes cannot hurt.
  Int safe_until = 0;
  /// The tick on which a dead hero returns; 0 while alive.
  Int revive_at = 0;
  /// The first tick on which each skill can be cast again.
  std::vector<Int> ready_at{0, 0, 0, 0, 0};
  std::vector<Stack> bag;
  /// The bits of the arrows and of the `Protocol::Action`s that are held down.
  Int arrows = 0;
  Int buttons = 0;
  /// What the player asks for in this tick. Every tick sets them anew.
  Vector2 direction;
  Int actions = 0;

  Hero() {
    stats = {.hp = 100, .attack = 14, .defence = 4, .accuracy = 40, .evasion = 8};
    hp = max_hp();
  }
};

struct Monster : Actor {
  const Behaviour* behaviour = nullptr;
  Int state = 0;
  /// The tick on which the state's animation ends.
  Int done_at = 0;
  /// The script's own variables, from v4 to the highest that it names.
  std::vector<Int> memory;
};

struct Bolt : Body {
  Int until = 0;
};

struct Drop : Body {
  Stack stack;
  Int dropped_at = 0;
};

}  // namespace arena
