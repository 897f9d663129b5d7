#include "arena/driver.hpp"

int main(int argc, char** argv) {
  gdparity::Driver driver;
  arena::register_arena(driver);
  return driver.run(argc, argv);
}
