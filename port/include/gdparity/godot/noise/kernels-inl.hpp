// The noise, written over the names of lane.hpp for two and three dimensions. Include this inside
// the namespace that defines those names, once for each kind of lane; hence no include guards.
//
// Every float32 step is in the engine's order. What the engine does under a condition is done
// here under a mask, and skipped where `any` finds no lane that wants it.

#define GDPARITY_EACH_AXIS GDPARITY_UNROLL for (int axis = 0; axis < Size; ++axis)

// clang-format off
#include <gdparity/godot/noise/lattice-inl.hpp>
#include <gdparity/godot/noise/simplex-inl.hpp>
#include <gdparity/godot/noise/smooth-inl.hpp>
#include <gdparity/godot/noise/grid-inl.hpp>
#include <gdparity/godot/noise/cellular-inl.hpp>
// clang-format on

template <int Type, int Size>
GDPARITY_ALWAYS_INLINE Real octave_of(const Settings& settings, Whole seed,
                                      const Point<Size>& point) {
  if constexpr (Type == Constants::TYPE_SIMPLEX) {
    return simplex(seed, point);
  } else if constexpr (Type == Constants::TYPE_SIMPLEX_SMOOTH && Size == 2) {
    return smooth_simplex_2d(seed, point);
  } else if constexpr (Type == Constants::TYPE_SIMPLEX_SMOOTH) {
    return smooth_simplex_3d(seed, point);
  } else if constexpr (Type == Constants::TYPE_CELLULAR) {
    return cellular(settings, seed, point);
  } else if constexpr (Type == Constants::TYPE_PERLIN) {
    return perlin(seed, point);
  } else if constexpr (Type == Constants::TYPE_VALUE_CUBIC) {
    return cubic_value(seed, point);
  } else if constexpr (Type == Constants::TYPE_VALUE) {
    return hermite_blend<AtCorner::kValue>(seed, point);
  } else {
    return 0.0F;
  }
}

/// Gives the noise of one octave after another.
template <int Type, int Size>
struct OctavesInTurn {
  GDPARITY_ALWAYS_INLINE Real next(const Settings& settings, std::int32_t /*left*/) {
    const Real noise = octave_of<Type>(settings, seed, point);
    advance(settings);
    return noise;
  }

  GDPARITY_ALWAYS_INLINE void advance(const Settings& settings) {
    seed = seed + 1U;
    point = scaled(point, settings.fractal.lacunarity);
  }

  Whole seed;
  Point<Size> point;
};
