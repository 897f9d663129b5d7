#pragma once

#include <cstdlib>
#include <string_view>

/// Whether this is the mistake that $ARENA_MISTAKE asks for.
inline bool planted(std::string_view name) {
  static const char* const chosen = std::getenv("ARENA_MISTAKE");
  return chosen != nullptr && name == chosen;
}
