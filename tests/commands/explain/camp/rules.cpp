#include "rules.hpp"

#include <gdparity/godot/global_random.hpp>

gd::Vector2i spot() {
  const std::int64_t side = gd::randi_range(1, 4);
  const std::int64_t y = gd::randi_range(0, 19);
  const std::int64_t x = gd::randi_range(0, 29);
  return {x * side, y * side};
}
