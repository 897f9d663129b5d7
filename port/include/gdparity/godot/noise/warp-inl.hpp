// The domain warp, which pushes a point about before the noise is read there.

template <int Size>
GDPARITY_ALWAYS_INLINE void add_push(Point<Size>& sum, bool reduced, const Corner<Size>& corner) {
  const Mask felt = 0.0F < corner.reach;
  if (any(felt)) {
    const Whole hash = hash_of_key(corner.key);
    Point<Size> push = random_vector<Size>(reduced ? hash : hash >> (Size == 2 ? 7 : 6));
    if (!reduced) {
      push = scaled(push, dot(corner.offset, gradient<Size>(hash)));
    }
    push = scaled(push, falloff(corner.reach));
    GDPARITY_EACH_AXIS { sum.at[axis] = select(felt, sum.at[axis] + push.at[axis], sum.at[axis]); }
  }
}

template <int Size>
GDPARITY_ALWAYS_INLINE Point<Size> simplex_push(Whole seed, bool reduced,
                                                const Point<Size>& point) {
  Point<Size> sum;
  GDPARITY_EACH_AXIS { sum.at[axis] = 0.0F; }
  if constexpr (Size == 2) {
    const Cell<Size> cell = cell_below(point);
    const Diagonal<Size> diagonal = diagonal_of(seed, cell, 0.5F);
    add_push(sum, reduced, diagonal.start);
    add_push(sum, reduced, diagonal.end);
    add_push(sum, reduced, apex_of(seed, cell, diagonal.start.offset));
  } else {
    Cubic<Size> cubic = first_cubic(point);
    for (int lattice = 0; lattice < 2; ++lattice) {
      if (lattice == 1) {
        cubic = second_cubic(cubic);
        seed = seed + kSecondSeed;
      }
      add_push(sum, reduced, nearest_corner(seed, cubic));
      add_push(sum, reduced, next_corner(seed, cubic));
    }
  }
  return sum;
}

template <int Size>
GDPARITY_NEVER_INLINE void warp(const Settings& settings, Point<Size>& point) {
  const bool on_grid = settings.warp_type == Constants::DOMAIN_WARP_BASIC_GRID;
  const bool reduced = settings.warp_type == Constants::DOMAIN_WARP_SIMPLEX_REDUCED;
  if (!on_grid && !reduced && settings.warp_type != Constants::DOMAIN_WARP_SIMPLEX) {
    return;
  }
  const Fractal& fractal = settings.warp;
  const bool progressive = fractal.type == Constants::DOMAIN_WARP_FRACTAL_PROGRESSIVE;
  const bool single = !progressive && fractal.type != Constants::DOMAIN_WARP_FRACTAL_INDEPENDENT;
  constexpr float kFullScale = Size == 2 ? 38.283688F : kSimplexScale3D;
  constexpr float kReducedScale = Size == 2 ? 16 : 7.716049F;
  const float scale = on_grid ? 1 : reduced ? kReducedScale : kFullScale;

  // Even a single warp has only the first octave's share of the amplitude.
  float amplitude = settings.warp_amplitude * fractal.first_amplitude;
  float frequency = fractal.frequency;
  Whole seed = settings.seed;
  Point<Size> source = point;
  for (std::int32_t left = single ? 1 : fractal.octaves; left > 0; --left) {
    const Point<Size> push =
        on_grid ? hermite_blend<AtCorner::kRandomVector>(seed, scaled(source, frequency))
                : simplex_push(seed, reduced, scaled(skewed(source), frequency));
    GDPARITY_EACH_AXIS { point.at[axis] = point.at[axis] + push.at[axis] * (amplitude * scale); }
    if (progressive) {
      source = point;
    }
    seed = seed + 1U;
    amplitude *= fractal.gain;
    frequency *= fractal.lacunarity;
  }
}
