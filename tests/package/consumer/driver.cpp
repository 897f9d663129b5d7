// The smallest driver. It shows that gdparity::driver links with nothing else installed.
#include <gdparity/driver.hpp>

int main(int argc, char** argv) {
  gdparity::Driver driver;
  driver.probe("round", [](double x) { return gd::roundi(x); });
  return driver.run(argc, argv);
}
