// The port of ../game, under as many probe names as $PROBES says. With $WRONG every case differs.
#include <cstdlib>
#include <gdparity/driver.hpp>

namespace {

using gdparity::Array;
using gdparity::Value;

struct Fields {
  gdparity::Dictionary fields;
  std::int64_t tick = 0;

  void reset(std::int64_t /*seed*/, const Value& start) {
    for (std::int64_t index = 0; index < start["fields"].as_int(); ++index) {
      fields.emplace_back('f' + std::to_string(index), static_cast<double>(index) * 0.5);
    }
  }
  Array step(const Array& /*commands*/) {
    Value& field = fields[++tick * 7919 % fields.size()].second;
    field = field.as_float() + 0.1;
    return {};
  }
  Value snapshot() const {
    return gdparity::dictionary({{"tick", tick}, {"fields", Value(fields)}});
  }
  void restore(const Value& state) {
    tick = state["tick"].as_int();
    fields = state["fields"].as_dictionary();
  }
};

struct Fighter {
  gd::Signal<std::int64_t> wounded;
  std::int64_t hp = 100;
  std::int64_t armour = 0;

  void hurt(std::int64_t amount) {
    if (amount > armour) {
      hp -= amount - armour;
      wounded.emit(amount);
    }
  }
};
GDPARITY_OBJECT(Fighter, wounded, hp, armour)

}  // namespace

int main(int argc, char** argv) {
  const char* probes = std::getenv("PROBES");
  const int error = std::getenv("WRONG") != nullptr ? 1 : 0;
  gdparity::Driver driver;
  for (int index = probes != nullptr ? std::stoi(probes) : 1; index > 0; --index) {
    driver.probe("damage." + std::to_string(index),
                 [error](std::int64_t attack, std::int64_t defence, double factor) {
                   const std::int64_t base = gd::maxi(attack - defence / 2, 1);
                   return gd::roundi(static_cast<double>(base) * factor) + error;
                 });
  }
  driver.probe("echo", [](const Value& value) { return value; });
  driver.probe("hurt", &Fighter::hurt);
  driver.simulation<Fields>("fields");
  return driver.run(argc, argv);
}
