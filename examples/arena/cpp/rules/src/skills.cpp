#include "arena/movement.hpp"
#include "arena/rules.hpp"

namespace arena::Skills {
namespace {

namespace Element = Protocol::Element;
namespace Skill = Protocol::Skill;
namespace Status = Protocol::Status;

/// By `Protocol::Skill`: mana, ticks, percent of the hero's attack, element and status caused.
using Table = std::array<Int, Protocol::SKILL_NAMES.size()>;
constexpr Table COSTS{0, 8, 20, 15, 25};
constexpr Table COOLDOWNS{8, 12, 60, 30, 120};
constexpr Table POWERS{100, 130, 80, 110, 0};
constexpr Table ELEMENTS{Element::NONE, Element::FIRE, Element::ICE, Element::STORM, Element::NONE};
constexpr Table CAUSES{-1, Status::BURN, Status::CHILL, Status::STUN, -1};

constexpr double SLASH_REACH = 56.0;
constexpr Int SLASH_TARGETS = 2;
constexpr double NOVA_RADIUS = 130.0;
constexpr double SPARK_RANGE = 240.0;
constexpr Int SPARK_TARGETS = 3;
constexpr double BOLT_SPEED = 470.0;
constexpr Int BOLT_TICKS = 24;

void hit(World& world, Int skill, Monster& monster) {
  if (Battle::strike(world, world.hero, monster, POWERS[skill], ELEMENTS[skill]) &&
      monster.hp > 0) {
    if (CAUSES[skill] >= 0) {
      Statuses::apply(world, monster, CAUSES[skill]);
    }
    Brain::raise(world, monster, Behaviour::Event::HURT);
  }
}

void hit_nearest(World& world, Int skill, double reach, Int count) {
  const Vector2 origin = world.hero.position;
  std::vector<Monster*> targets;
  for (Monster& monster : world.monsters) {
    const bool behind = (monster.position.x - origin.x) * world.hero.facing < 0.0;
    if (monster.hp > 0 && origin.distance_to(monster.position) <= reach) {
      if (skill != Skill::SLASH || !behind) {
        targets.push_back(&monster);
      }
    }
  }
  // Monsters at the same distance end up in whatever order Godot's unstable sort leaves them.
  const auto nearer = [origin](const Monster* a, const Monster* b) {
    return origin.distance_to(a->position) < origin.distance_to(b->position);
  };
  gd::sort_custom(targets, nearer);
  for (Int index = 0; index < gd::mini(count, targets.size()); ++index) {
    hit(world, skill, *targets[index]);
  }
}

void launch_bolt(World& world) {
  const Hero& hero = world.hero;
  const Vector2 aim = hero.direction.length() >= 0.25 ? hero.direction : Vector2(hero.facing, 0);
  Bolt& bolt = world.bolts.emplace_back();
  bolt.position = hero.position;
  bolt.velocity = aim.normalized() * BOLT_SPEED;
  bolt.until = world.tick + BOLT_TICKS;
}

/// Returns whether the bolt flies on.
bool fly(World& world, Bolt& bolt) {
  bolt.position = Movement::advance(bolt.position, bolt.velocity, 1.0);
  if (world.tick >= bolt.until || world.level.tile_at(bolt.position) == Level::Tile::WALL) {
    world.emit("fizzle", Protocol::HERO_ID, world.tick >= bolt.until ? "range" : "wall", 0);
    return false;
  }
  for (Monster& monster : world.monsters) {
    if (monster.hp > 0 && Movement::touches(bolt, monster)) {
      hit(world, Skill::FIREBALL, monster);
      return false;
    }
  }
  return true;
}

}  // namespace

std::string_view obstacle(const World& world, Int skill) {
  if (world.tick < world.hero.ready_at.at(skill)) {
    return "cooldown";
  }
  return world.hero.mana < COSTS[skill] ? "mana" : "";
}

void cast(World& world, Int skill) {
  Hero& hero = world.hero;
  hero.mana -= COSTS[skill];
  hero.ready_at[skill] = world.tick + COOLDOWNS[skill];
  world.emit("cast", hero.id, Protocol::SKILL_NAMES[skill], COSTS[skill]);
  switch (skill) {
    case Skill::SLASH:
      return hit_nearest(world, skill, SLASH_REACH, SLASH_TARGETS);
    case Skill::FIREBALL:
      return launch_bolt(world);
    case Skill::NOVA:
      return hit_nearest(world, skill, NOVA_RADIUS, std::ssize(world.monsters));
    case Skill::SPARK:
      return hit_nearest(world, skill, SPARK_RANGE, SPARK_TARGETS);
    case Skill::MEND:
      Statuses::cure(world, hero, Status::POISON);
      Statuses::apply(world, hero, Status::REGEN);
  }
}

void update_bolts(World& world) {
  Int index = 0;
  while (index < std::ssize(world.bolts)) {
    if (fly(world, world.bolts[index])) {
      index += 1;
    } else {
      pop_at(world.bolts, index);
    }
  }
}

}  // namespace arena::Skills
