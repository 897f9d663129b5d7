// From a point to its noise: the offset, the warp, and the sum of the octaves. Include this after
// kernels-inl.hpp and a definition of `Octaves`.

#include <gdparity/godot/noise/warp-inl.hpp>

/// What an octave adds before its amplitude, and how much of the next it lets through.
struct Shaped {
  Real height;
  Real weight;
};

template <int Size>
GDPARITY_ALWAYS_INLINE Shaped shaped(const Settings& settings, Real noise) {
  if (settings.fractal.type == Constants::FRACTAL_FBM) {
    return {noise, (Size == 2 ? smaller(noise + 1.0F, 2.0F) : noise + 1.0F) * 0.5F};
  }
  if (settings.fractal.type == Constants::FRACTAL_RIDGED) {
    return {magnitude(noise) * -2.0F + 1.0F, 1.0F - magnitude(noise)};
  }
  const Real travelled = (noise + 1.0F) * settings.ping_pong_strength;
  const Real phase = travelled - to_real(truncated(travelled * 0.5F) << 1);
  const Real bounced = select(phase < 1.0F, phase, 2.0F - phase);
  return {(bounced - 0.5F) * 2.0F, bounced};
}

/// With `weighs`, each octave scales the amplitude of the next.
template <int Type, int Size>
GDPARITY_ALWAYS_INLINE Real sum_octaves(const Settings& settings, Point<Size> point, bool weighs) {
  const Fractal& fractal = settings.fractal;
  const bool single =
      fractal.type < Constants::FRACTAL_FBM || fractal.type > Constants::FRACTAL_PING_PONG;
  const bool plain = fractal.type == Constants::FRACTAL_FBM && !weighs;
  Octaves<Type, Size> octaves = {{settings.seed, point}};
  Real amplitude = fractal.first_amplitude;
  Real sum = 0.0F;
  for (std::int32_t left = single ? 1 : fractal.octaves; left > 0; --left) {
    const Real noise = octaves.next(settings, left);
    if (plain) [[likely]] {
      sum = sum + noise * amplitude;
    } else if (single) {
      return noise;
    } else {
      const Shaped octave = shaped<Size>(settings, noise);
      sum = sum + octave.height * amplitude;
      amplitude = amplitude * mix(1.0F, octave.weight, settings.weighted_strength);
    }
    amplitude = amplitude * fractal.gain;
  }
  return sum;
}

template <int Type, int Size>
GDPARITY_ALWAYS_INLINE Real noise_of_type(const Settings& settings, const Point<Size>& where) {
  // A weighted strength of zero changes nothing, unless an octave is not finite.
  for (bool weighs = settings.weighted_strength != 0;; weighs = true) {
    Point<Size> point = scaled(where, settings.fractal.frequency);
    if constexpr (Type == Constants::TYPE_SIMPLEX || Type == Constants::TYPE_SIMPLEX_SMOOTH) {
      point = skewed(point);
    }
    const Real sum = sum_octaves<Type>(settings, point, weighs);
    if (all(magnitude(sum) < std::numeric_limits<float>::infinity())) [[likely]] {
      return sum;
    }
    if (weighs) {
      // Which NaN an operation gives depends on the order that the compiler chose for its operands.
      return select(sum <= sum, sum, -std::numeric_limits<float>::quiet_NaN());
    }
  }
}

template <int Type, int Size>
GDPARITY_NEVER_INLINE void fill_by_type(const Settings& settings, Point<Size>* points,
                                        Real* results, std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) {
    results[index] = noise_of_type<Type>(settings, points[index]);
  }
}

/// Leaves the points offset and warped.
template <int Size>
GDPARITY_ALWAYS_INLINE void fill_noise(const Settings& settings, Point<Size>* points, Real* results,
                                       std::size_t count) {
  for (Point<Size>* point = points; point != points + count; ++point) {
    GDPARITY_EACH_AXIS { point->at[axis] = point->at[axis] + settings.offset[axis]; }
    if (settings.warps) {
      warp(settings, *point);
    }
  }
  constexpr int kUnknown = Constants::TYPE_VALUE + 1;
  static constexpr decltype(&fill_by_type<0, Size>) kByType[] = {
      fill_by_type<0, Size>,       fill_by_type<1, Size>, fill_by_type<2, Size>,
      fill_by_type<3, Size>,       fill_by_type<4, Size>, fill_by_type<5, Size>,
      fill_by_type<kUnknown, Size>};
  const bool known = settings.type >= 0 && settings.type < kUnknown;
  kByType[known ? settings.type : kUnknown](settings, points, results, count);
}
