#include "arena/movement.hpp"
#include "arena/rules.hpp"

namespace arena::Loot {
namespace {

constexpr double DROP_CHANCE = 0.7;
/// By `Protocol::Item`.
constexpr std::array WEIGHTS{8.0, 3.0, 2.0, 1.0, 1.0, 0.6, 1.2, 1.2};
constexpr Vector2 TOSS_SPEED(90, -300);
constexpr Int PICKUP_DELAY = 10;
constexpr Int LIFETIME = 400;

/// Returns whether the drop is still there.
bool lie(World& world, Drop& drop) {
  const Int blocked = Movement::walk(world.level, drop, 1.0);
  if (blocked & Movement::Blocked::GROUND) {
    drop.velocity.x = 0.0;
  } else if (blocked & Movement::Blocked::WALL) {
    drop.velocity.x *= -0.5;
  }
  const Int age = world.tick - drop.dropped_at;
  if (age >= LIFETIME) {
    world.emit("vanish", Protocol::HERO_ID, Protocol::ITEM_NAMES.at(drop.stack.item),
               drop.stack.amount);
    return false;
  }
  if (age >= PICKUP_DELAY && world.hero.hp > 0 && Movement::touches(drop, world.hero)) {
    Inventory::take(world, drop.stack);
  }
  return drop.stack.amount > 0;
}

}  // namespace

void roll(World& world, const Monster& monster) {
  if (world.rng.randf() >= DROP_CHANCE) {
    return;
  }
  const Int item = world.rng.rand_weighted(WEIGHTS);
  Int amount = 1;
  if (item == Protocol::Item::GOLD) {
    amount = gd::roundi(world.rng.randf_range(2.5, 7.5) * monster.level);
  } else if (Inventory::is_gear(item)) {
    // On the first floor the bounds are equal, and Godot then draws nothing.
    amount = 1 + world.rng.randi_range(1, monster.level);
  }
  const double sideways = world.rng.randf_range(-TOSS_SPEED.x, TOSS_SPEED.x);
  place(world, {item, amount}, monster.position, Vector2(sideways, TOSS_SPEED.y));
}

void place(World& world, Stack stack, Vector2 position, Vector2 velocity) {
  Drop& drop = world.drops.emplace_back();
  drop.stack = stack;
  drop.position = position;
  drop.velocity = velocity;
  drop.dropped_at = world.tick;
  world.emit("drop", Protocol::HERO_ID, Protocol::ITEM_NAMES.at(stack.item), stack.amount);
}

void update(World& world) {
  Int index = 0;
  while (index < std::ssize(world.drops)) {
    if (lie(world, world.drops[index])) {
      index += 1;
    } else {
      pop_at(world.drops, index);
    }
  }
}

}  // namespace arena::Loot
