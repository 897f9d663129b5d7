// The port of the repository's own project: the library against the engine, and the arena.
#include <arena/driver.hpp>
#include <gdparity/engine_probes.hpp>

int main(int argc, char** argv) {
  gdparity::Driver driver;
  gdparity::register_engine_probes(driver);
  arena::register_arena(driver);
  return driver.run(argc, argv);
}
