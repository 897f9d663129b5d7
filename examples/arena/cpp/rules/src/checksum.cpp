#include "arena/rules.hpp"

namespace arena::Checksum {
namespace {

template <class Values = std::initializer_list<Int>>
Int mix_all(Int digest, const Values& values) {
  for (const Int value : values) {
    digest = Hashing::mix(digest, value);
  }
  return digest;
}

Int mix_body(Int digest, const Body& body) {
  return Hashing::mix_vector(Hashing::mix_vector(digest, body.position), body.velocity);
}

Int of_actor(const Actor& actor, std::string_view kind) {
  Int digest = Hashing::entity(actor.id, kind, actor.position, actor.hp);
  digest = Hashing::mix(Hashing::mix_vector(digest, actor.velocity), actor.level);
  for (const Effect& effect : actor.effects) {
    digest = mix_all(digest, {effect.status, effect.stacks, effect.until});
  }
  return digest;
}

Int of_hero(const Hero& hero) {
  Int digest = mix_all(of_actor(hero, "hero"),
                       {hero.sword, hero.armour, hero.mana, hero.xp, hero.gold, hero.facing,
                        hero.grounded, hero.safe_until, hero.revive_at, hero.arrows, hero.buttons});
  for (const Stack& stack : hero.bag) {
    digest = mix_all(digest, {stack.item, stack.amount});
  }
  return mix_all(digest, hero.ready_at);
}

}  // namespace

Int of(const World& world) {
  const Int state = world.rng.get_state();
  Int digest =
      mix_all(of_hero(world.hero),
              {world.tick, world.depth, world.next_id, world.level.checksum, state, state >> 32,
               std::ssize(world.monsters), std::ssize(world.bolts), std::ssize(world.drops)});
  for (const Monster& monster : world.monsters) {
    const Int actor = of_actor(monster, monster.behaviour->name);
    digest = mix_all(mix_all(digest, {actor, monster.state, monster.done_at}), monster.memory);
  }
  for (const Bolt& bolt : world.bolts) {
    digest = Hashing::mix(mix_body(digest, bolt), bolt.until);
  }
  for (const Drop& drop : world.drops) {
    digest = mix_all(mix_body(digest, drop), {drop.stack.item, drop.stack.amount, drop.dropped_at});
  }
  return digest;
}

}  // namespace arena::Checksum
