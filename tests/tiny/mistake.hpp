#pragma once

#include <cstdlib>
#include <gdparity/driver.hpp>
#include <string>

/// Whether $MISTAKE, a list with spaces between, names this one.
inline bool makes(const std::string& mistake) {
  const char* chosen = std::getenv("MISTAKE");
  return chosen != nullptr &&
         (' ' + std::string(chosen) + ' ').find(' ' + mistake + ' ') != std::string::npos;
}

/// Serves like `Driver::run`, but breaks the protocol as $MISTAKE says.
int serve_badly(gdparity::Driver& driver);
