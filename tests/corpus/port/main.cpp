#include <cstdlib>

#include "mistakes.hpp"

bool corpus::makes(std::string_view mistake) {
  static const char* const chosen = std::getenv("MISTAKE");
  return chosen != nullptr && mistake == chosen;
}

int main(int argc, char** argv) {
  gdparity::Driver driver;
  corpus::register_numbers(driver);
  corpus::register_chance(driver);
  corpus::register_collections(driver);
  return driver.run(argc, argv);
}
