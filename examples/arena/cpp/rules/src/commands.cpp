#include "arena/rules.hpp"

namespace arena::Commands {
namespace {

Int with_bit(Int bits, Int index, bool on) {
  return on ? bits | (1 << index) : bits & ~(1 << index);
}

/// -1, 0 or 1 from the two lowest bits, which are opposite arrows.
Int axis(Int arrows) { return ((arrows >> 1) & 1) - (arrows & 1); }

Vector2 heading(Int arrows) { return Vector2(axis(arrows), axis(arrows >> 2)).normalized(); }

std::string_view unable(const Hero& hero) {
  if (hero.hp == 0) {
    return "dead";
  }
  return Statuses::has(hero, Protocol::Status::STUN) ? "stunned" : "";
}

std::string_view out_of_reach(const Hero& hero, Int slot) {
  return slot < 0 || slot >= std::ssize(hero.bag) ? "empty" : unable(hero);
}

std::string_view cast(World& world, Int skill) {
  std::string_view refusal = skill < 0 ? "unknown" : unable(world.hero);
  if (refusal.empty()) {
    refusal = Skills::obstacle(world, skill);
  }
  if (refusal.empty()) {
    Skills::cast(world, skill);
  }
  return refusal;
}

std::string_view use(World& world, Int slot) {
  const std::string_view refusal = out_of_reach(world.hero, slot);
  if (refusal.empty()) {
    Inventory::use(world, slot);
  }
  return refusal;
}

std::string_view drop(World& world, Int slot) {
  const std::string_view refusal = out_of_reach(world.hero, slot);
  if (refusal.empty()) {
    Inventory::drop(world, slot);
  }
  return refusal;
}

/// The whole pad at once, for this tick only.
std::string_view hold(Hero& hero, Vector2 direction, Int actions) {
  if (!direction.is_finite()) {
    return "direction";
  }
  hero.direction = direction.limit_length(1.0);
  hero.actions = actions;
  return "";
}

/// One of the project's input actions goes down or comes up. Even a tap acts for one tick.
std::string_view press(World& world, std::string_view action, bool pressed) {
  Hero& hero = world.hero;
  if (const Int arrow = find(Protocol::ARROW_NAMES, action); arrow >= 0) {
    hero.arrows = with_bit(hero.arrows, arrow, pressed);
    hero.direction = heading(hero.arrows);
  } else if (const Int button = find(Protocol::ACTION_NAMES, action); button >= 0) {
    hero.buttons = with_bit(hero.buttons, button, pressed);
    hero.actions |= hero.buttons;
  } else if (const Int slot = find(Protocol::USE_NAMES, action); slot >= 0) {
    return pressed ? use(world, slot) : "";
  } else if (action == "drop") {
    return pressed ? drop(world, std::ssize(hero.bag) - 1) : "";
  } else {
    return "unknown";
  }
  return "";
}

}  // namespace

void begin_tick(Hero& hero) {
  hero.direction = heading(hero.arrows);
  hero.actions = hero.buttons;
}

void apply(World& world, const Command& command) {
  const std::string_view type = command.type;
  std::string_view refusal = "unknown";
  if (type == "input") {
    refusal = hold(world.hero, command.direction, command.actions);
  } else if (type == "action") {
    refusal = press(world, command.action, command.pressed);
  } else if (type == "cast") {
    refusal = cast(world, find(Protocol::SKILL_NAMES, command.skill));
  } else if (type == "use") {
    refusal = use(world, command.slot);
  } else if (type == "drop") {
    refusal = drop(world, command.slot);
  }
  if (!refusal.empty()) {
    world.emit("refused", Protocol::HERO_ID, refusal, 0);
  }
}

}  // namespace arena::Commands
