// The scalar noise is the reference here; the engine probes hold that to real Godot.
#include <bit>
#include <cmath>
#include <vector>

#include <gdparity/batch.hpp>

#include "every_target.hpp"

namespace {

using Noise = gd::FastNoiseLite;

/// Mostly ordinary, often on the lattice, and now and then beyond 32 bits or not finite.
double coordinate(gd::RandomNumberGenerator& rng) {
  constexpr double kOdd[] = {0.0, -0.0, 3e9, -3e9, 0x1p31, -0x1p31, 1e30, gd::INF, -gd::INF, NAN};
  const std::int64_t kind = rng.randi_range(0, 39);
  if (kind == 0) {
    return kOdd[rng.randi_range(0, 9)];
  }
  return kind < 10 ? gd::snappedf(rng.randf_range(-4, 4), 0.25) : rng.randf_range(-2000, 2000);
}

/// Counts through every type with every fractal; the other settings are drawn.
Noise noise_number(int number, gd::RandomNumberGenerator& rng) {
  Noise noise;
  noise.set_noise_type(number % 7);
  noise.set_fractal_type(number / 7 % 4);
  noise.set_seed(rng.randi());
  noise.set_frequency(number % 3 == 0 ? 1 : rng.randf_range(0, 0.3));
  if (number % 5 == 0) {
    noise.set_offset({0.5, -7, 100.1});
  }
  noise.set_fractal_octaves(rng.randi_range(0, 7));
  noise.set_fractal_gain(rng.randf_range(-1, 1));
  noise.set_fractal_weighted_strength(number % 11 < 5 ? 0 : rng.randf());
  noise.set_cellular_distance_function(rng.randi_range(0, 4));
  noise.set_cellular_return_type(rng.randi_range(0, 7));
  noise.set_cellular_jitter(rng.randf_range(0, 2));
  noise.set_domain_warp_enabled(rng.randi_range(0, 2) == 0);
  noise.set_domain_warp_type(rng.randi_range(0, 2));
  noise.set_domain_warp_fractal_type(rng.randi_range(0, 2));
  return noise;
}

std::uint32_t bits_of(double value) {
  return std::bit_cast<std::uint32_t>(static_cast<float>(value));
}

class BatchNoise : public EveryTarget {};

TEST_P(BatchNoise, HasTheScalarBitsForEverySettingAndLength) {
  constexpr float kGuard = 77;
  gd::RandomNumberGenerator rng(17);
  for (int number = 0; number < 2800; ++number) {
    const Noise noise = noise_number(number, rng);
    const auto count = static_cast<std::size_t>(rng.randi_range(0, number % 13 == 0 ? 600 : 70));
    std::vector<gd::Vector2> flat;
    std::vector<gd::Vector3> solid;
    while (flat.size() < count) {
      solid.push_back({coordinate(rng), coordinate(rng), coordinate(rng)});
      flat.emplace_back(solid.back().x, solid.back().y);
    }
    std::vector<float> in_2d(count + 1, kGuard);
    std::vector<float> in_3d = in_2d;
    gd::batch::get_noise_2d(noise, flat, std::span(in_2d).first(count));
    gd::batch::get_noise_3d(noise, solid, std::span(in_3d).first(count));
    for (std::size_t index = 0; index < count; ++index) {
      ASSERT_EQ(bits_of(in_2d[index]), bits_of(noise.get_noise_2dv(flat[index])))
          << "noise " << number << " at " << gd::str(flat[index]);
      ASSERT_EQ(bits_of(in_3d[index]), bits_of(noise.get_noise_3dv(solid[index])))
          << "noise " << number << " at " << gd::str(solid[index]);
    }
    ASSERT_EQ(in_2d.back(), kGuard);
    ASSERT_EQ(in_3d.back(), kGuard);
  }
}

TEST_P(BatchNoise, RefusesSpansOfTwoLengths) {
  const std::vector<gd::Vector2> points(3);
  std::vector<float> out(2);
  EXPECT_THROW(gd::batch::get_noise_2d({}, points, out), gd::Error);
}

GDPARITY_ON_EVERY_TARGET(BatchNoise);

}  // namespace
