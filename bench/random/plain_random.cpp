#include "plain_random.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <gdparity/godot/pcg32.hpp>

namespace gdparity::bench {

[[gnu::noinline]] std::uint32_t PlainRandom::randi() {
  const std::uint64_t before = state;
  state = gd::Pcg32::step()(before);
  return gd::Pcg32::output(before);
}

float PlainRandom::randf() {
  const std::uint32_t exponent = randi();
  if (exponent == 0) {
    return 0;
  }
  return std::ldexp(static_cast<float>(randi() | 0x80000001U), -32 - std::countl_zero(exponent));
}

std::int32_t PlainRandom::randi_range(std::int32_t from, std::int32_t to) {
  if (from == to) {
    return from;
  }
  const std::int64_t lowest = std::min(from, to);
  const auto count = static_cast<std::uint32_t>(std::max(from, to) - lowest + 1);
  if (count == 0) {
    return static_cast<std::int32_t>(lowest + randi());
  }
  const std::uint32_t threshold = gd::Pcg32::rejection_threshold(count);
  std::uint32_t draw = randi();
  while (draw < threshold) {
    draw = randi();
  }
  return static_cast<std::int32_t>(lowest + draw % count);
}

}  // namespace gdparity::bench
