#pragma once

#include "arena/world.hpp"

// The rules that act on a world: a namespace here, and a file in src/, for each of the
// original's scripts.
namespace arena {

/// What a player can ask for. A command that cannot be obeyed raises `refused` and changes nothing.
namespace Commands {
/// Whatever is still held down applies again.
void begin_tick(Hero& hero);
void apply(World& world, const Command& command);
}  // namespace Commands

/// The hero's turn: running, jumping, held skills, spikes, stairs, death and return.
namespace Heroics {
void update(World& world);
/// A hero whose last hit point went this tick loses every effect and half the gold.
void check_death(World& world);
void place(Hero& hero, Vector2 spot);
}  // namespace Heroics

/// Blows between actors, and what a death brings.
namespace Battle {
inline constexpr Int SAFE_TICKS = 15;
/// A blow at `power` percent of the attacker's strength. Returns whether it did damage.
bool strike(World& world, const Actor& attacker, Actor& target, Int power, Int element);
void hurt(World& world, Actor& target, std::string_view type, std::string_view cause, Int amount);
void heal(World& world, Actor& target, std::string_view cause, Int amount);
/// A monster attacks the hero by touching. Hit or miss, the hero is then safe for a moment.
void touch(World& world, const Monster& monster);
/// Removes dead monsters, in order, and rewards the hero for each.
void reap(World& world);
}  // namespace Battle

/// What the hero can cast, and the fireballs in flight.
namespace Skills {
/// Why the skill cannot be cast now, or empty.
std::string_view obstacle(const World& world, Int skill);
void cast(World& world, Int skill);
void update_bolts(World& world);
}  // namespace Skills

/// Effects that last. An actor's effects act in the order in which they began.
namespace Statuses {
bool has(const Actor& actor, Int status);
double pace(const Actor& actor);
/// Burn and chill cancel each other, poison stacks, a stun cannot be renewed, and the rest can.
void apply(World& world, Actor& actor, Int status);
/// Returns whether the actor had the status.
bool cure(World& world, Actor& actor, Int status);
void update(World& world, Actor& actor);
}  // namespace Statuses

/// Runs a monster's behaviour script.
namespace Brain {
void update(World& world, Monster& monster);
/// Takes the first transition on `event` whose predicate holds, if any does.
void raise(World& world, Monster& monster, Int event);
}  // namespace Brain

/// What monsters leave behind, and how it lies on the floor.
namespace Loot {
void roll(World& world, const Monster& monster);
void place(World& world, Stack stack, Vector2 position, Vector2 velocity);
void update(World& world);
}  // namespace Loot

/// The hero's bag. It has no gaps: when a slot empties, the later ones move up.
namespace Inventory {
bool is_gear(Int item);
/// Moves as much of `stack` to the hero as there is room for.
void take(World& world, Stack& stack);
/// Consumes one of the item, or swaps gear with what the hero wears.
void use(World& world, Int slot);
/// Throws the whole slot ahead of the hero.
void drop(World& world, Int slot);
}  // namespace Inventory

/// Draws the map of a floor: tiers of ledges, the entrance below, the stairs at the top.
namespace Floors {
std::vector<std::string> generate(gd::RandomNumberGenerator& rng, Int depth,
                                  const Bestiary& bestiary);
}  // namespace Floors

/// The game's own hash of its whole state, which two machines compare to notice a desync.
namespace Checksum {
Int of(const World& world);
}  // namespace Checksum

/// `Array.pop_at`.
template <class T>
T pop_at(std::vector<T>& array, Int index) {
  T element = std::move(array.at(index));
  array.erase(array.begin() + index);
  return element;
}

}  // namespace arena
