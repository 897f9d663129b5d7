#include "arena/rules.hpp"

namespace arena {

const std::vector<Event>& World::step(std::span<const Command> commands) {
  tick += 1;
  events_.clear();
  Commands::begin_tick(hero);
  for (const Command& command : commands) {
    Commands::apply(*this, command);
  }
  Heroics::update(*this);
  Skills::update_bolts(*this);
  for (Monster& monster : monsters) {
    Statuses::update(*this, monster);
    if (monster.hp > 0) {
      Brain::update(*this, monster);
    }
  }
  Statuses::update(*this, hero);
  Heroics::check_death(*this);
  Battle::reap(*this);
  Loot::update(*this);
  return events_;
}

void World::emit(std::string_view type, Int who, std::string_view what, Int amount) {
  events_.push_back({type, who, what, amount});
}

void World::descend() { enter(Floors::generate(rng, depth + 1, bestiary)); }

void World::enter(const std::vector<std::string>& map) {
  depth += 1;
  level = Level(map);
  monsters.clear();
  bolts.clear();
  drops.clear();
  Heroics::place(hero, level.find(Level::Tile::ENTRANCE));
  for (Int y = 0; y < std::ssize(map); ++y) {
    for (Int x = 0; x < std::ssize(map[y]); ++x) {
      if (map[y][x] >= 'a') {
        spawn(bestiary.find(map[y].substr(x, 1)), Level::spot(x, y));
      }
    }
  }
  emit("floor", hero.id, "hero", depth);
}

void World::spawn(const Behaviour& kind, Vector2 position) {
  Monster& monster = monsters.emplace_back();
  monster.id = next_id;
  monster.behaviour = &kind;
  monster.stats = kind.stats;
  monster.level = depth;
  monster.hp = monster.max_hp();
  monster.position = position;
  monster.done_at = tick + kind.states[0].ticks;
  monster.memory.resize(kind.memory_size);
  next_id += 1;
}

}  // namespace arena
