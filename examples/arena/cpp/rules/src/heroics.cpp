#include "arena/movement.hpp"
#include "arena/rules.hpp"

namespace arena::Heroics {
namespace {

constexpr double RUN_SPEED = 215.0;
/// How much the sideways speed can change in a tick.
constexpr double GROUND_GRIP = 70.0;
constexpr double AIR_GRIP = 32.5;
constexpr double JUMP_SPEED = -680.0;
constexpr Int MANA_PERIOD = 5;
constexpr double SPIKE_BOUNCE = -420.0;
constexpr Int REVIVE_TICKS = 40;

void run(World& world, double push, bool jump) {
  Hero& hero = world.hero;
  if (push != 0.0) {
    hero.facing = push > 0.0 ? 1 : -1;
  }
  const double grip = hero.grounded ? GROUND_GRIP : AIR_GRIP;
  hero.velocity.x = gd::move_toward(hero.velocity.x, push * RUN_SPEED, grip);
  if (jump && hero.grounded) {
    hero.velocity.y = JUMP_SPEED;
    world.emit("jump", hero.id, "hero", 0);
  }
  const Int blocked = Movement::walk(world.level, hero, Statuses::pace(hero));
  if (blocked & Movement::Blocked::WALL) {
    hero.velocity.x = 0.0;
  }
  const bool landed = (blocked & Movement::Blocked::GROUND) != 0;
  if (landed && !hero.grounded) {
    world.emit("land", hero.id, "hero", 0);
  }
  hero.grounded = landed;
}

void revive(World& world) {
  Hero& hero = world.hero;
  place(hero, world.level.find(Level::Tile::ENTRANCE));
  hero.hp = hero.max_hp();
  hero.revive_at = 0;
  hero.safe_until = world.tick + 2 * Battle::SAFE_TICKS;
  world.emit("revive", hero.id, "hero", hero.hp);
}

}  // namespace

void update(World& world) {
  Hero& hero = world.hero;
  if (hero.hp == 0) {
    if (world.tick == hero.revive_at) {
      revive(world);
    }
    return;
  }
  const bool stunned = Statuses::has(hero, Protocol::Status::STUN);
  const Int actions = stunned ? 0 : hero.actions;
  run(world, stunned ? 0.0 : gd::to_float(hero.direction.x), actions & Protocol::Action::JUMP);
  if (world.tick % MANA_PERIOD == 0) {
    hero.mana = gd::mini(hero.mana + 1, Hero::MAX_MANA);
  }
  for (Int skill = 0; skill < std::ssize(Protocol::SKILL_NAMES); ++skill) {
    if (actions & (Protocol::Action::SLASH << skill) && Skills::obstacle(world, skill).empty()) {
      Skills::cast(world, skill);
    }
  }
  const char tile = world.level.tile_at(hero.position);
  if (tile == Level::Tile::SPIKES && hero.grounded && world.tick > hero.safe_until) {
    hero.safe_until = world.tick + Battle::SAFE_TICKS;
    hero.velocity.y = SPIKE_BOUNCE;
    Battle::hurt(world, hero, "suffer", "spikes", 6 + 2 * world.depth);
  } else if (tile == Level::Tile::STAIRS && actions & Protocol::Action::DESCEND) {
    world.descend();
  }
}

void check_death(World& world) {
  Hero& hero = world.hero;
  if (hero.hp == 0 && hero.revive_at == 0) {
    const Int lost = hero.gold / 2;
    hero.gold -= lost;
    hero.effects.clear();
    hero.revive_at = world.tick + REVIVE_TICKS;
    world.emit("death", hero.id, "hero", lost);
  }
}

void place(Hero& hero, Vector2 spot) {
  hero.position = spot;
  hero.velocity = Vector2::ZERO;
}

}  // namespace arena::Heroics
