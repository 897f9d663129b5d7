#include <cmath>
#include <string>

#include <gdparity/driver.hpp>

// As many probes as its argument says, each a last bit off on every tenth call.
int main(int argc, char** argv) {
  gdparity::Driver driver;
  int calls = 0;
  for (int index = argc > 1 ? std::stoi(argv[1]) : 0; index-- > 0;) {
    driver.probe("scale." + std::to_string(index), [&calls](std::int64_t amount) {
      const double scaled = static_cast<double>(amount) * 1.5;
      return ++calls % 10 == 0 ? std::nextafter(scaled, 0.0) : scaled;
    });
  }
  return driver.run(1, argv);
}
