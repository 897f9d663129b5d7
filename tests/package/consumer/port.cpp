// The obvious transcription of original.gd.
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

#include <gdparity/godot.hpp>
#ifdef WITH_BATCH
#include <gdparity/batch.hpp>
#endif

namespace {

std::int64_t bits(double value) { return std::bit_cast<std::int64_t>(value); }

}  // namespace

int main() {
  gd::RandomNumberGenerator rng;
  rng.set_seed(2027);
  std::vector<std::int32_t> rolls(2000);
#ifdef WITH_BATCH
  gd::batch::randi_range(rng, -500, 500, rolls);
#else
  for (std::int32_t& roll : rolls) {
    roll = rng.randi_range(-500, 500);
  }
#endif
  gd::Vector2 position;
  std::int64_t checksum = 17;
  for (const std::int64_t roll : rolls) {
    const double speed = roll / 7.0;
    const std::array<double, 2> stored{static_cast<float>(speed), static_cast<float>(speed / 3.0)};
    position += gd::Vector2(speed, rng.randf_range(-9.1, 9.1)).normalized() * (1.0 / 60.0);
    checksum = checksum * 1000003 + roll;
    std::cout << bits(speed * 0.1 + position.x) << ' ' << bits(position.length()) << ' '
              << bits(stored[0] + stored[1]) << ' ' << bits(gd::lerpf(speed, 0.3, rng.randf()))
              << ' ' << checksum << '\n';
  }
  return gd::get_godot_version() == "4.5" ? 0 : 1;
}
