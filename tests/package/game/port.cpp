#include <gdparity/driver.hpp>

int main(int argc, char** argv) {
  gdparity::Driver driver;
  driver.probe("arena.seek", [](gd::Vector2 position, gd::Vector2 target, double speed) {
    return (target - position).normalized() * speed;
  });
  return driver.run(argc, argv);
}
