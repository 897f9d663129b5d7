#include "arena/rules.hpp"

namespace arena::Statuses {
namespace {

namespace Status = Protocol::Status;

/// In ticks, by `Protocol::Status`.
constexpr std::array<Int, 6> DURATIONS{60, 30, 50, 12, 80, 100};
constexpr Int MAX_POISON_STACKS = 3;
constexpr Int POISON_PERIOD = 10;
constexpr Int BURN_PERIOD = 5;
constexpr Int BURN_DAMAGE = 2;
constexpr Int REGEN_PERIOD = 8;
constexpr double CHILL_PACE = 0.6;
constexpr double HASTE_PACE = 1.45;

Int find(const Actor& actor, Int status) {
  for (Int index = 0; index < std::ssize(actor.effects); ++index) {
    if (actor.effects[index].status == status) {
      return index;
    }
  }
  return -1;
}

void pulse(World& world, Actor& actor, const Effect& effect, Int left) {
  if (effect.status == Status::POISON && left % POISON_PERIOD == 0) {
    // Poison never takes the last hit point.
    if (actor.hp > 1) {
      Battle::hurt(world, actor, "suffer", "poison", gd::mini(2 * effect.stacks, actor.hp - 1));
    }
  } else if (effect.status == Status::BURN && left % BURN_PERIOD == 0) {
    Battle::hurt(world, actor, "suffer", "burn", BURN_DAMAGE);
  } else if (effect.status == Status::REGEN && left % REGEN_PERIOD == 0) {
    Battle::heal(world, actor, "regen", gd::ceili(actor.max_hp() * 0.025));
  }
}

}  // namespace

bool has(const Actor& actor, Int status) { return find(actor, status) >= 0; }

double pace(const Actor& actor) {
  const double chill = has(actor, Status::CHILL) ? CHILL_PACE : 1.0;
  return has(actor, Status::HASTE) ? chill * HASTE_PACE : chill;
}

void apply(World& world, Actor& actor, Int status) {
  if (status == Status::BURN && cure(world, actor, Status::CHILL)) {
    return;
  }
  if (status == Status::CHILL && cure(world, actor, Status::BURN)) {
    return;
  }
  Int index = find(actor, status);
  if (index < 0) {
    index = std::ssize(actor.effects);
    actor.effects.push_back({status, 0, 0});
  } else if (status == Status::STUN) {
    return;
  }
  Effect& effect = actor.effects[index];
  effect.stacks = gd::mini(effect.stacks + 1, status == Status::POISON ? MAX_POISON_STACKS : 1);
  effect.until = world.tick + DURATIONS.at(status);
  world.emit("status", actor.id, Protocol::STATUS_NAMES[status], effect.stacks);
}

bool cure(World& world, Actor& actor, Int status) {
  const Int index = find(actor, status);
  if (index >= 0) {
    pop_at(actor.effects, index);
    world.emit("cured", actor.id, Protocol::STATUS_NAMES[status], 0);
  }
  return index >= 0;
}

void update(World& world, Actor& actor) {
  Int index = 0;
  while (index < std::ssize(actor.effects) && actor.hp > 0) {
    const Effect effect = actor.effects[index];
    const Int left = effect.until - world.tick;
    if (left < DURATIONS.at(effect.status)) {
      pulse(world, actor, effect, left);
    }
    if (left > 0) {
      index += 1;
    } else {
      pop_at(actor.effects, index);
      world.emit("expired", actor.id, Protocol::STATUS_NAMES[effect.status], 0);
    }
  }
}

}  // namespace arena::Statuses
