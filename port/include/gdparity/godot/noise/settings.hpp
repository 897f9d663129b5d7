// What the noise kernels are told, with Godot's defaults.
#pragma once

#include <cstdint>

#include <gdparity/godot/number.hpp>

namespace gd::detail::noise {

/// gd::FastNoiseLite inherits these names.
struct Constants {
  enum NoiseType {
    TYPE_SIMPLEX,
    TYPE_SIMPLEX_SMOOTH,
    TYPE_CELLULAR,
    TYPE_PERLIN,
    TYPE_VALUE_CUBIC,
    TYPE_VALUE
  };
  enum FractalType { FRACTAL_NONE, FRACTAL_FBM, FRACTAL_RIDGED, FRACTAL_PING_PONG };
  enum CellularDistanceFunction {
    DISTANCE_EUCLIDEAN,
    DISTANCE_EUCLIDEAN_SQUARED,
    DISTANCE_MANHATTAN,
    DISTANCE_HYBRID
  };
  enum CellularReturnType {
    RETURN_CELL_VALUE,
    RETURN_DISTANCE,
    RETURN_DISTANCE2,
    RETURN_DISTANCE2_ADD,
    RETURN_DISTANCE2_SUB,
    RETURN_DISTANCE2_MUL,
    RETURN_DISTANCE2_DIV
  };
  enum DomainWarpType { DOMAIN_WARP_SIMPLEX, DOMAIN_WARP_SIMPLEX_REDUCED, DOMAIN_WARP_BASIC_GRID };
  enum DomainWarpFractalType {
    DOMAIN_WARP_FRACTAL_NONE,
    DOMAIN_WARP_FRACTAL_PROGRESSIVE,
    DOMAIN_WARP_FRACTAL_INDEPENDENT
  };
};

/// The octaves of the noise, or of its warp.
struct Fractal {
  std::int32_t type;
  float frequency;
  float lacunarity;
  std::int32_t octaves = 5;
  float gain = 0.5F;
  /// The first octave's amplitude, with which all of them add up to 1.
  float first_amplitude = 1 / 1.9375F;

  void reshape(std::int32_t new_octaves, float new_gain) {
    octaves = new_octaves;
    gain = new_gain;
    const float ratio = gain < 0 ? -gain : gain;
    float total = 1;
    float amplitude = ratio;
    for (std::int32_t octave = 1; octave < octaves; ++octave) {
      total += amplitude;
      amplitude = rounded(amplitude * ratio);
    }
    first_amplitude = 1 / total;
  }
};

/// Like Godot, this keeps a number that names no constant.
struct Settings {
  std::int32_t type = Constants::TYPE_SIMPLEX_SMOOTH;
  std::uint32_t seed = 0;
  float offset[3] = {};
  Fractal fractal = {Constants::FRACTAL_FBM, 0.01F, 2};
  float weighted_strength = 0;
  float ping_pong_strength = 2;
  std::int32_t distance_function = Constants::DISTANCE_EUCLIDEAN;
  std::int32_t return_type = Constants::RETURN_DISTANCE;
  float jitter = 1;
  bool warps = false;
  std::int32_t warp_type = Constants::DOMAIN_WARP_SIMPLEX;
  float warp_amplitude = 30;
  Fractal warp = {Constants::DOMAIN_WARP_FRACTAL_PROGRESSIVE, 0.05F, 6};
};

}  // namespace gd::detail::noise
