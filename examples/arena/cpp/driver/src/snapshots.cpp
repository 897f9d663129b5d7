#include "snapshots.hpp"

namespace arena::Snapshots {
namespace {

using gdparity::Value;

// Each record's fields are listed once, for a Writer or a Reader to visit.

void fields(auto& visit, Body& body) {
  visit("position", body.position);
  visit("velocity", body.velocity);
}

void fields(auto& visit, Effect& effect) {
  visit("status", effect.status);
  visit("stacks", effect.stacks);
  visit("until", effect.until);
}

void fields(auto& visit, Stack& stack) {
  visit("item", stack.item);
  visit("amount", stack.amount);
}

void fields(auto& visit, Actor& actor) {
  visit("level", actor.level);
  visit("hp", actor.hp);
  visit("effects", actor.effects);
  fields(visit, static_cast<Body&>(actor));
}

void fields(auto& visit, Hero& hero) {
  visit("ready_at", hero.ready_at);
  visit("bag", hero.bag);
  visit("sword", hero.sword);
  visit("armour", hero.armour);
  visit("mana", hero.mana);
  visit("xp", hero.xp);
  visit("gold", hero.gold);
  visit("facing", hero.facing);
  visit("grounded", hero.grounded);
  visit("safe_until", hero.safe_until);
  visit("revive_at", hero.revive_at);
  visit("arrows", hero.arrows);
  visit("buttons", hero.buttons);
  fields(visit, static_cast<Actor&>(hero));
}

void fields(auto& visit, Monster& monster) {
  visit("id", monster.id);
  visit("kind", monster.behaviour);
  monster.stats = monster.behaviour->stats;
  visit("state", monster.state);
  visit("done_at", monster.done_at);
  visit("memory", monster.memory);
  fields(visit, static_cast<Actor&>(monster));
}

void fields(auto& visit, Bolt& bolt) {
  visit("until", bolt.until);
  fields(visit, static_cast<Body&>(bolt));
}

void fields(auto& visit, Drop& drop) {
  visit("stack", drop.stack);
  visit("dropped_at", drop.dropped_at);
  fields(visit, static_cast<Body&>(drop));
}

void fields(auto& visit, World& world) {
  visit("tick", world.tick);
  visit("depth", world.depth);
  visit("next_id", world.next_id);
  visit("rng", world.rng);
  visit("map", world.level);
  visit("hero", world.hero);
  visit("monsters", world.monsters);
  visit("bolts", world.bolts);
  visit("drops", world.drops);
}

template <class T>
concept Plain = std::integral<T> || std::same_as<T, Vector2>;

struct Writer {
  gdparity::Dictionary entries;

  void operator()(std::string_view name, auto& field) { entries.emplace_back(name, write(field)); }

  static Value write(gd::RandomNumberGenerator& rng) { return rng.get_state(); }
  static Value write(Level& level) { return gdparity::to_value(level.rows); }
  static Value write(const Behaviour*& kind) { return kind->name; }

  template <class T>
  static Value write(std::vector<T>& elements) {
    gdparity::Array values;
    values.reserve(elements.size());
    for (T& element : elements) {
      values.push_back(write(element));
    }
    return values;
  }

  template <class T>
  static Value write(T& field) {
    if constexpr (Plain<T>) {
      return gdparity::to_value(field);
    } else {
      Writer writer;
      writer.entries.reserve(10);
      fields(writer, field);
      return std::move(writer.entries);
    }
  }
};

struct Reader {
  const Bestiary& bestiary;
  const Value& record;

  void operator()(std::string_view name, auto& field) const { read(record[name], field); }

  void read(const Value& saved, gd::RandomNumberGenerator& rng) const {
    rng.set_state(saved.as_int());
  }
  void read(const Value& saved, Level& level) const {
    level = Level(gdparity::from_value<std::vector<std::string>>(saved));
  }
  void read(const Value& saved, const Behaviour*& kind) const {
    kind = &bestiary.find(saved.as_text());
  }

  template <class T>
  void read(const Value& saved, std::vector<T>& elements) const {
    elements.clear();
    for (const Value& element : saved.as_array()) {
      read(element, elements.emplace_back());
    }
  }

  template <class T>
  void read(const Value& saved, T& field) const {
    if constexpr (Plain<T>) {
      field = gdparity::from_value<T>(saved);
    } else {
      const Reader reader{bestiary, saved};
      fields(reader, field);
    }
  }
};

}  // namespace

Value take(World& world) { return Writer::write(world); }

void restore(World& world, const Value& saved) { Reader{world.bestiary, saved}.read(saved, world); }

}  // namespace arena::Snapshots
