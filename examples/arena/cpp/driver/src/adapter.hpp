#pragma once

#include "arena/rules.hpp"
#include "snapshots.hpp"

namespace arena {

/// How gdparity runs the game: the twin of godot/parity/adapter.gd.
class Adapter {
  using Value = gdparity::Value;

 public:
  void reset(Int seed, const Value& start) {
    auto scripts = BehaviourFiles::read();
    if (const Value* script = start.find("script")) {
      for (const Value& line : script->as_array()) {
        scripts["custom.monster"] += line.as_text() + '\n';
      }
    }
    bestiary_ = Bestiary(scripts);
    rng_.set_seed(seed);
    world_.depth = start.get("depth", 1).as_int() - 1;
    if (const Value* map = start.find("map")) {
      world_.enter(gdparity::from_value<std::vector<std::string>>(*map));
    } else {
      world_.descend();
    }
    equip(world_.hero, start);
    std::vector<std::string> effects;
    read(start, "monster_effects", effects);
    for (const std::string& status : effects) {
      for (auto& monster : world_.monsters) {
        Statuses::apply(world_, monster, find(Protocol::STATUS_NAMES, status));
      }
    }
  }

  gdparity::Array step(const gdparity::Array& commands) {
    std::vector<Command> native(commands.size());
    std::ranges::transform(commands, native.begin(), read_command);
    gdparity::Array events;
    for (const auto& [type, who, what, amount] : world_.step(native)) {
      events.push_back(
          gdparity::dictionary({{"type", type}, {"who", who}, {"what", what}, {"amount", amount}}));
    }
    return events;
  }

  Value snapshot() { return Snapshots::take(world_); }
  void restore(const Value& saved) { Snapshots::restore(world_, saved); }
  Int state_hash() const { return Checksum::of(world_); }
  const gd::RandomNumberGenerator& generator() const { return rng_; }

 private:
  template <class T>
  static void read(const Value& from, std::string_view key, T& field) {
    if (const Value* value = from.find(key)) {
      field = gdparity::from_value<T>(*value);
    }
  }

  static Command read_command(const Value& value) {
    Command command{.type = value["type"].as_text()};
    read(value, "direction", command.direction);
    read(value, "actions", command.actions);
    read(value, "action", command.action);
    read(value, "pressed", command.pressed);
    read(value, "skill", command.skill);
    read(value, "slot", command.slot);
    return command;
  }

  void equip(Hero& hero, const Value& start) {
    read(start, "level", hero.level);
    hero.hp = start.get("hp", hero.max_hp()).as_int();
    read(start, "mana", hero.mana);
    read(start, "xp", hero.xp);
    read(start, "gold", hero.gold);
    read(start, "sword", hero.sword);
    read(start, "armour", hero.armour);
    std::vector<std::pair<std::string, Int>> bag;
    read(start, "bag", bag);
    for (const auto& [item, amount] : bag) {
      hero.bag.push_back({find(Protocol::ITEM_NAMES, item), amount});
    }
    std::vector<std::string> effects;
    read(start, "effects", effects);
    for (const std::string& status : effects) {
      Statuses::apply(world_, hero, find(Protocol::STATUS_NAMES, status));
    }
  }

  gd::RandomNumberGenerator rng_{0};
  Bestiary bestiary_;
  World world_{rng_, bestiary_};
};

}  // namespace arena
