#include "arena/movement.hpp"
#include "arena/rules.hpp"

namespace arena::Brain {
namespace {

using Controller = Behaviour::Controller;

void enter(World& world, Monster& monster, Int target) {
  const Behaviour::State& state = monster.behaviour->states[target];
  if (target != monster.state) {
    world.emit("state", monster.id, state.name, 0);
  }
  monster.state = target;
  monster.done_at = world.tick + state.ticks;
}

/// Returns whether the move was blocked.
bool move(World& world, Monster& monster, const Behaviour::State& state) {
  if (state.controller == Controller::STANDING) {
    return false;
  }
  const double pace = Statuses::pace(monster);
  if (state.controller == Controller::WALKING) {
    return (Movement::walk(world.level, monster, pace) & Movement::Blocked::WALL) != 0;
  }
  if (state.controller == Controller::GRAVITY) {
    Movement::accelerate(monster, state.acceleration, state.speed);
  } else {
    monster.velocity = Movement::seek(monster.position, world.hero.position, state.speed);
  }
  return Movement::slide(world.level, monster, pace) != 0;
}

bool test_fails(const World& world, const Monster& monster, const Behaviour::State& state) {
  if (!state.test) {
    return false;
  }
  const Vector2 test = *state.test;
  const Vector2 offset = monster.velocity.x < 0.0 ? Vector2(-test.x, test.y) : test;
  return world.level.tile_at(monster.position + offset) == Level::Tile::WALL;
}

}  // namespace

void update(World& world, Monster& monster) {
  if (Statuses::has(monster, Protocol::Status::STUN)) {
    monster.done_at += 1;
    return;
  }
  const Behaviour::State& state = monster.behaviour->states.at(monster.state);
  if (move(world, monster, state) || test_fails(world, monster, state)) {
    raise(world, monster, Behaviour::Event::FAIL);
  }
  // A transition on `fail` has started another animation, so no `done` follows it.
  if (world.tick >= monster.done_at) {
    monster.done_at = world.tick + state.ticks;
    raise(world, monster, Behaviour::Event::DONE);
  }
  if (Movement::touches(monster, world.hero)) {
    Battle::touch(world, monster);
  }
}

void raise(World& world, Monster& monster, Int event) {
  const Vector2 to_hero = world.hero.position - monster.position;
  Postfix::Variables variables{gd::to_int(monster.velocity.x), gd::to_int(monster.velocity.y),
                               gd::to_int(to_hero.x), gd::to_int(to_hero.y)};
  const auto own = std::span(variables).subspan(Postfix::FIRST_OWN, monster.memory.size());
  std::ranges::copy(monster.memory, own.begin());
  for (const auto& transition : monster.behaviour->states.at(monster.state).transitions) {
    if (transition.event == event && transition.predicate.run(variables, world.rng) != 0) {
      transition.action.run(variables, world.rng);
      monster.velocity = Vector2(variables[0], variables[1]);
      std::ranges::copy(own, monster.memory.begin());
      enter(world, monster, transition.target);
      return;
    }
  }
}

}  // namespace arena::Brain
