// Perlin, value and cubic noise, which blend the corners of a square cell one axis after another.

GDPARITY_ALWAYS_INLINE Real value_at(Whole key) {
  const Whole hash = hash_of_key(key);
  const Whole square = hash * hash;
  return as_fraction(square ^ (square << 19));
}

template <int Size>
GDPARITY_ALWAYS_INLINE Point<Size> hermite_weights(Point<Size> within) {
  GDPARITY_EACH_AXIS {
    const Real t = within.at[axis];
    within.at[axis] = t * t * (3.0F - (t + t));
  }
  return within;
}

template <int Size>
GDPARITY_ALWAYS_INLINE Point<Size> mix(Point<Size> from, const Point<Size>& to, Real weight) {
  GDPARITY_EACH_AXIS { from.at[axis] = mix(from.at[axis], to.at[axis], weight); }
  return from;
}

enum class AtCorner { kSlope, kValue, kRandomVector };

/// Blends the first `Axes` axes. `key` and `offset` have the corner's place on the others.
template <AtCorner What, int Axes, int Size>
GDPARITY_ALWAYS_INLINE auto blend(Whole key, Point<Size> offset, const Cell<Size>& cell,
                                  const Point<Size>& weights) {
  if constexpr (Axes > 0) {
    constexpr int kAxis = Axes - 1;
    const auto low = blend<What, kAxis>(key ^ cell.primed[kAxis], offset, cell, weights);
    offset.at[kAxis] = offset.at[kAxis] - 1.0F;
    const auto high =
        blend<What, kAxis>(key ^ (cell.primed[kAxis] + kPrimes[kAxis]), offset, cell, weights);
    return mix(low, high, weights.at[kAxis]);
  } else if constexpr (What == AtCorner::kSlope) {
    return slope_at(key, offset);
  } else if constexpr (What == AtCorner::kValue) {
    return value_at(key);
  } else {
    return random_vector<Size>(hash_of_key(key));
  }
}

template <AtCorner What, int Size>
GDPARITY_ALWAYS_INLINE auto hermite_blend(Whole seed, const Point<Size>& point) {
  const Cell<Size> cell = cell_below(point);
  return blend<What, Size>(seed, cell.within, cell, hermite_weights(cell.within));
}

template <int Size>
GDPARITY_ALWAYS_INLINE Real perlin(Whole seed, const Point<Size>& point) {
  const Cell<Size> cell = cell_below(point);
  Point<Size> weights;
  GDPARITY_EACH_AXIS {
    const Real t = cell.within.at[axis];
    weights.at[axis] = t * t * t * (t * (t * 6.0F - 15.0F) + 10.0F);
  }
  constexpr float kScale = Size == 2 ? 1.4247692F : 0.9649214F;
  return blend<AtCorner::kSlope, Size>(seed, cell.within, cell, weights) * kScale;
}

/// A cubic through four corners on each of the first `Axes` axes.
template <int Axes, int Size>
GDPARITY_ALWAYS_INLINE Real cubic_blend(Whole key, const Cell<Size>& cell,
                                        const Point<Size>& squares, const Point<Size>& cubes) {
  if constexpr (Axes == 0) {
    return value_at(key);
  } else {
    constexpr int kAxis = Axes - 1;
    Real values[4];
    Whole primed = cell.primed[kAxis] - kPrimes[kAxis];
    GDPARITY_UNROLL
    for (Real& value : values) {
      value = cubic_blend<kAxis>(key ^ primed, cell, squares, cubes);
      primed = primed + kPrimes[kAxis];
    }
    const auto& [before, from, to, after] = values;
    const Real bend = (after - to) - (before - from);
    return cubes.at[kAxis] * bend + squares.at[kAxis] * ((before - from) - bend) +
           cell.within.at[kAxis] * (to - before) + from;
  }
}

template <int Size>
GDPARITY_ALWAYS_INLINE Real cubic_value(Whole seed, const Point<Size>& point) {
  const Cell<Size> cell = cell_below(point);
  Point<Size> squares;
  Point<Size> cubes;
  GDPARITY_EACH_AXIS {
    squares.at[axis] = cell.within.at[axis] * cell.within.at[axis];
    cubes.at[axis] = squares.at[axis] * cell.within.at[axis];
  }
  constexpr float kScale = 1 / (Size == 2 ? 2.25F : 3.375F);
  return cubic_blend<Size>(seed, cell, squares, cubes) * kScale;
}
