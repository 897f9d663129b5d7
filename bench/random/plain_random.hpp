#pragma once

#include <cstdint>

namespace gdparity::bench {

/// The baseline: the engine's algorithms as one would first write them, the step out of line.
struct PlainRandom {
  std::uint32_t randi();
  float randf();
  std::int32_t randi_range(std::int32_t from, std::int32_t to);

  std::uint64_t state = 0;
};

}  // namespace gdparity::bench
