#pragma once

#include <cstdint>

#include <gdparity/godot/noise/lane.hpp>
#include <gdparity/godot/vector2.hpp>
#include <gdparity/godot/vector3.hpp>

namespace gd {

/// Godot's noise, with its defaults. A plain value that many threads may read at once. Settings are
/// stored in 32 bits, and results are float32s. The constants are in noise/settings.hpp.
class FastNoiseLite : public detail::noise::Constants {
 public:
  // These are templates so that only a file that calls one pays for compiling its kernels.
  template <int Size = 2>
  double get_noise_2d(AsFloat32 x, AsFloat32 y) const {
    return detail::noise::single::noise_at<Size>(settings_, {{+x, +y}});
  }

  template <int Size = 3>
  double get_noise_3d(AsFloat32 x, AsFloat32 y, AsFloat32 z) const {
    return detail::noise::single::noise_at<Size>(settings_, {{+x, +y, +z}});
  }

  template <int Size = 2>
  double get_noise_2dv(const Vector2& v) const {
    return get_noise_2d<Size>(v.x.stored(), v.y.stored());
  }

  template <int Size = 3>
  double get_noise_3dv(const Vector3& v) const {
    return get_noise_3d<Size>(v.x.stored(), v.y.stored(), v.z.stored());
  }

  /// As in Godot, the offset's x and the warp are applied twice.
  template <int Size = 2>
  double get_noise_1d(AsFloat32 x) const {
    detail::noise::single::Point<Size> point = {{x + settings_.offset[0], 0.0F}};
    if (settings_.warps) {
      warp(settings_, point);
    }
    return get_noise_2d<Size>(point.at[0].value, 0.0F);
  }

  void set_seed(AsInt32 seed) { settings_.seed = static_cast<std::uint32_t>(+seed); }
  std::int64_t get_seed() const { return to_int32(settings_.seed); }
  void set_offset(const Vector3& offset) {
    settings_.offset[0] = offset.x.stored();
    settings_.offset[1] = offset.y.stored();
    settings_.offset[2] = offset.z.stored();
  }
  Vector3 get_offset() const {
    return {settings_.offset[0], settings_.offset[1], settings_.offset[2]};
  }
  void set_noise_type(AsInt32 type) { settings_.type = type; }
  std::int64_t get_noise_type() const { return settings_.type; }
  void set_frequency(AsFloat32 frequency) { settings_.fractal.frequency = frequency; }
  double get_frequency() const { return settings_.fractal.frequency; }

  void set_fractal_type(AsInt32 type) { settings_.fractal.type = type; }
  std::int64_t get_fractal_type() const { return settings_.fractal.type; }
  void set_fractal_octaves(AsInt32 octaves) {
    settings_.fractal.reshape(octaves, settings_.fractal.gain);
  }
  std::int64_t get_fractal_octaves() const { return settings_.fractal.octaves; }
  void set_fractal_gain(AsFloat32 gain) {
    settings_.fractal.reshape(settings_.fractal.octaves, gain);
  }
  double get_fractal_gain() const { return settings_.fractal.gain; }
  void set_fractal_lacunarity(AsFloat32 lacunarity) { settings_.fractal.lacunarity = lacunarity; }
  double get_fractal_lacunarity() const { return settings_.fractal.lacunarity; }
  void set_fractal_weighted_strength(AsFloat32 strength) { settings_.weighted_strength = strength; }
  double get_fractal_weighted_strength() const { return settings_.weighted_strength; }
  void set_fractal_ping_pong_strength(AsFloat32 strength) {
    settings_.ping_pong_strength = strength;
  }
  double get_fractal_ping_pong_strength() const { return settings_.ping_pong_strength; }

  void set_cellular_distance_function(AsInt32 function) { settings_.distance_function = function; }
  std::int64_t get_cellular_distance_function() const { return settings_.distance_function; }
  void set_cellular_return_type(AsInt32 type) { settings_.return_type = type; }
  std::int64_t get_cellular_return_type() const { return settings_.return_type; }
  void set_cellular_jitter(AsFloat32 jitter) { settings_.jitter = jitter; }
  double get_cellular_jitter() const { return settings_.jitter; }

  void set_domain_warp_type(AsInt32 type) { settings_.warp_type = type; }
  std::int64_t get_domain_warp_type() const { return settings_.warp_type; }
  void set_domain_warp_amplitude(AsFloat32 amplitude) { settings_.warp_amplitude = amplitude; }
  double get_domain_warp_amplitude() const { return settings_.warp_amplitude; }
  void set_domain_warp_frequency(AsFloat32 frequency) { settings_.warp.frequency = frequency; }
  double get_domain_warp_frequency() const { return settings_.warp.frequency; }
  void set_domain_warp_fractal_type(AsInt32 type) { settings_.warp.type = type; }
  std::int64_t get_domain_warp_fractal_type() const { return settings_.warp.type; }
  void set_domain_warp_fractal_octaves(AsInt32 octaves) {
    settings_.warp.reshape(octaves, settings_.warp.gain);
  }
  std::int64_t get_domain_warp_fractal_octaves() const { return settings_.warp.octaves; }
  void set_domain_warp_fractal_gain(AsFloat32 gain) {
    settings_.warp.reshape(settings_.warp.octaves, gain);
  }
  double get_domain_warp_fractal_gain() const { return settings_.warp.gain; }
  void set_domain_warp_fractal_lacunarity(AsFloat32 lacunarity) {
    settings_.warp.lacunarity = lacunarity;
  }
  double get_domain_warp_fractal_lacunarity() const { return settings_.warp.lacunarity; }
  void set_domain_warp_enabled(bool enabled) { settings_.warps = enabled; }
  bool is_domain_warp_enabled() const { return settings_.warps; }

  /// For gd::batch.
  const detail::noise::Settings& settings() const { return settings_; }

 private:
  detail::noise::Settings settings_;
};

}  // namespace gd
