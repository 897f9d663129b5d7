#include "scope.hpp"

// The counterpart of world/godot/noise.gd.
namespace gdparity::engine {
namespace {

using Noise = gd::FastNoiseLite;

void set_fractal(Noise& noise, const Array& values) {
  noise.set_fractal_type(values.at(0).as_int());
  noise.set_fractal_octaves(values.at(1).as_int());
  noise.set_fractal_lacunarity(values.at(2).as_float());
  noise.set_fractal_gain(values.at(3).as_float());
  noise.set_fractal_weighted_strength(values.at(4).as_float());
  noise.set_fractal_ping_pong_strength(values.at(5).as_float());
}

void set_warp(Noise& noise, const Array& values) {
  noise.set_domain_warp_type(values.at(0).as_int());
  noise.set_domain_warp_amplitude(values.at(1).as_float());
  noise.set_domain_warp_frequency(values.at(2).as_float());
  noise.set_domain_warp_fractal_type(values.at(3).as_int());
  noise.set_domain_warp_fractal_octaves(values.at(4).as_int());
  noise.set_domain_warp_fractal_lacunarity(values.at(5).as_float());
  noise.set_domain_warp_fractal_gain(values.at(6).as_float());
  noise.set_domain_warp_enabled(values.at(7).as_bool());
}

Noise make_noise(const Value& settings) {
  Noise noise;
  const Array& groups = settings.as_array();
  if (const Array& general = groups.at(0).as_array(); !general.empty()) {
    noise.set_noise_type(general.at(0).as_int());
    noise.set_seed(general.at(1).as_int());
    noise.set_frequency(general.at(2).as_float());
    if (general.size() > 3) {
      noise.set_offset(from_value<gd::Vector3>(general[3]));
    }
  }
  if (const Array& fractal = groups.at(1).as_array(); !fractal.empty()) {
    set_fractal(noise, fractal);
  }
  if (const Array& cellular = groups.at(2).as_array(); !cellular.empty()) {
    noise.set_cellular_distance_function(cellular.at(0).as_int());
    noise.set_cellular_return_type(cellular.at(1).as_int());
    noise.set_cellular_jitter(cellular.at(2).as_float());
  }
  if (const Array& warp = groups.at(3).as_array(); !warp.empty()) {
    set_warp(noise, warp);
  }
  return noise;
}

Value noise_properties(const Value& settings) {
  const Noise n = make_noise(settings);
  return list(n.get_noise_type(), n.get_seed(), n.get_frequency(), n.get_offset(),
              n.get_fractal_type(), n.get_fractal_octaves(), n.get_fractal_lacunarity(),
              n.get_fractal_gain(), n.get_fractal_weighted_strength(),
              n.get_fractal_ping_pong_strength(), n.get_cellular_distance_function(),
              n.get_cellular_return_type(), n.get_cellular_jitter(), n.get_domain_warp_type(),
              n.get_domain_warp_amplitude(), n.get_domain_warp_frequency(),
              n.get_domain_warp_fractal_type(), n.get_domain_warp_fractal_octaves(),
              n.get_domain_warp_fractal_lacunarity(), n.get_domain_warp_fractal_gain(),
              n.is_domain_warp_enabled());
}

Value noise_in_2d(const Value& settings, gd::Vector2 at, double x) {
  const Noise noise = make_noise(settings);
  return list(noise.get_noise_2dv(at), noise.get_noise_2d(x, at.x), noise.get_noise_2d(at.y, x));
}

Value noise_in_3d(const Value& settings, gd::Vector3 at, double x) {
  const Noise noise = make_noise(settings);
  return list(noise.get_noise_3dv(at), noise.get_noise_3d(x, at.x, at.y),
              noise.get_noise_3d(at.z, x, x));
}

}  // namespace

void add_noise(Driver& driver) {
  const Scope scope(driver, "FastNoiseLite");
  scope.add("properties", noise_properties);
  scope.add("get_noise_1d",
            [](const Value& settings, double x) { return make_noise(settings).get_noise_1d(x); });
  for (const std::string range : {"", ".extremes"}) {
    scope.add("get_noise_2d" + range, noise_in_2d);
    scope.add("get_noise_3d" + range, noise_in_3d);
  }
}

}  // namespace gdparity::engine
