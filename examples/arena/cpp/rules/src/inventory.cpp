#include "arena/rules.hpp"

namespace arena::Inventory {
namespace {

namespace Item = Protocol::Item;

constexpr Int SLOTS = 6;
constexpr Int MAX_STACK = 5;
constexpr Int POTION_HP = 40;
constexpr Int ETHER_MANA = 30;
constexpr Vector2 THROW_SPEED(200, -300);

}  // namespace

bool is_gear(Int item) { return item == Item::SWORD || item == Item::ARMOUR; }

void take(World& world, Stack& stack) {
  Hero& hero = world.hero;
  const Int offered = stack.amount;
  if (stack.item == Item::GOLD) {
    hero.gold += stack.amount;
    stack.amount = 0;
  } else if (!is_gear(stack.item)) {
    for (Stack& held : hero.bag) {
      if (held.item == stack.item) {
        const Int moved = gd::mini(stack.amount, MAX_STACK - held.amount);
        held.amount += moved;
        stack.amount -= moved;
      }
    }
  }
  while (stack.amount > 0 && std::ssize(hero.bag) < SLOTS) {
    const Int moved = is_gear(stack.item) ? stack.amount : gd::mini(stack.amount, MAX_STACK);
    hero.bag.push_back({stack.item, moved});
    stack.amount -= moved;
  }
  if (stack.amount < offered) {
    world.emit("pickup", hero.id, Protocol::ITEM_NAMES.at(stack.item), offered - stack.amount);
  }
}

void use(World& world, Int slot) {
  Hero& hero = world.hero;
  Stack& stack = hero.bag[slot];
  world.emit("use", hero.id, Protocol::ITEM_NAMES.at(stack.item), slot);
  Int left = stack.amount - 1;
  switch (stack.item) {
    case Item::POTION:
      Battle::heal(world, hero, "potion", POTION_HP);
      break;
    case Item::ETHER:
      hero.mana = gd::mini(hero.mana + ETHER_MANA, Hero::MAX_MANA);
      break;
    case Item::ANTIDOTE:
      Statuses::cure(world, hero, Protocol::Status::POISON);
      Statuses::cure(world, hero, Protocol::Status::BURN);
      break;
    case Item::TONIC:
      Statuses::apply(world, hero, Protocol::Status::HASTE);
      break;
    case Item::SCROLL:
      Heroics::place(hero, world.level.find(Level::Tile::STAIRS));
      break;
    case Item::SWORD:
      left = hero.sword;
      hero.sword = stack.amount;
      break;
    case Item::ARMOUR:
      left = hero.armour;
      hero.armour = stack.amount;
      break;
  }
  stack.amount = left;
  if (left == 0) {
    pop_at(hero.bag, slot);
  }
}

void drop(World& world, Int slot) {
  Hero& hero = world.hero;
  const Stack stack = pop_at(hero.bag, slot);
  Loot::place(world, stack, hero.position, Vector2(THROW_SPEED.x * hero.facing, THROW_SPEED.y));
}

}  // namespace arena::Inventory
