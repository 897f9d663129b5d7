#include "arena/combat.hpp"
#include "arena/rules.hpp"

namespace arena::Battle {
namespace {

constexpr Vector2 KNOCKBACK(260, -240);
constexpr double INFLICT_CHANCE = 0.5;
constexpr Int XP_PER_LEVEL = 30;

void gain_xp(World& world, Int xp) {
  Hero& hero = world.hero;
  hero.xp += xp;
  while (hero.xp >= XP_PER_LEVEL * hero.level) {
    hero.xp -= XP_PER_LEVEL * hero.level;
    hero.level += 1;
    world.emit("level_up", hero.id, "hero", hero.level);
    if (hero.hp > 0) {
      heal(world, hero, "level_up", hero.max_hp());
    }
  }
}

}  // namespace

bool strike(World& world, const Actor& attacker, Actor& target, Int power, Int element) {
  const Int level_gap = attacker.level - target.level;
  if (world.rng.randf() >=
      Combat::hit_chance(attacker.stats.accuracy, target.stats.evasion, level_gap)) {
    world.emit("miss", target.id, Protocol::ELEMENT_NAMES[element], 0);
    return false;
  }
  const bool critical = world.rng.randf() < Combat::CRITICAL_CHANCE;
  const Int variance = world.rng.randi_range(-Combat::VARIANCE, Combat::VARIANCE);
  const Int attack = attacker.attack() * power / 100;
  const Int amount =
      Combat::damage(attack, target.defence(), element, target.stats.element, critical, variance);
  if (amount == 0) {
    world.emit("immune", target.id, Protocol::ELEMENT_NAMES[element], 0);
    return false;
  }
  hurt(world, target, critical ? "critical" : "hit", Protocol::ELEMENT_NAMES[element], amount);
  return true;
}

void hurt(World& world, Actor& target, std::string_view type, std::string_view cause, Int amount) {
  target.hp = gd::maxi(0, target.hp - amount);
  world.emit(type, target.id, cause, amount);
}

void heal(World& world, Actor& target, std::string_view cause, Int amount) {
  const Int gained = gd::mini(amount, target.max_hp() - target.hp);
  if (gained > 0) {
    target.hp += gained;
    world.emit("heal", target.id, cause, gained);
  }
}

void touch(World& world, const Monster& monster) {
  Hero& hero = world.hero;
  if (hero.hp == 0 || world.tick <= hero.safe_until || monster.stats.attack == 0) {
    return;
  }
  hero.safe_until = world.tick + SAFE_TICKS;
  if (!strike(world, monster, hero, 100, monster.stats.element)) {
    return;
  }
  const Int away = hero.position.x < monster.position.x ? -1 : 1;
  hero.velocity = Vector2(KNOCKBACK.x * away, KNOCKBACK.y);
  if (monster.behaviour->inflicts >= 0 && world.rng.randf() < INFLICT_CHANCE) {
    Statuses::apply(world, hero, monster.behaviour->inflicts);
  }
}

void reap(World& world) {
  Int index = 0;
  while (index < std::ssize(world.monsters)) {
    if (world.monsters[index].hp > 0) {
      index += 1;
      continue;
    }
    const Monster monster = pop_at(world.monsters, index);
    const Int xp = monster.behaviour->xp * monster.level;
    world.emit("kill", monster.id, monster.behaviour->name, xp);
    gain_xp(world, xp);
    Loot::roll(world, monster);
  }
}

}  // namespace arena::Battle
