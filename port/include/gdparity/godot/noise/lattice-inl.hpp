// The integer lattice under every kind of noise. A corner's key is its seed and its coordinates,
// each times its axis' prime, joined by exclusive or.

inline constexpr std::uint32_t kPrimes[3] = {501125321, 1136930381, 1720413743};

/// A corner, and a point as seen from it.
template <int Size>
struct Cell {
  Whole primed[Size];
  Point<Size> within;
};

template <int Size>
GDPARITY_ALWAYS_INLINE Whole key_of(Whole seed, const Cell<Size>& cell) {
  GDPARITY_EACH_AXIS { seed = seed ^ cell.primed[axis]; }
  return seed;
}

GDPARITY_ALWAYS_INLINE Whole nearest_whole(Real x) {
  return truncated(x + select(0.0F <= x, 0.5F, -0.5F));
}

/// The corner below. The engine's floor is one too low for a negative whole number.
template <int Size>
GDPARITY_ALWAYS_INLINE Cell<Size> cell_below(const Point<Size>& point) {
  Cell<Size> cell;
  GDPARITY_EACH_AXIS {
    const Whole corner = truncated(point.at[axis]) + minus_one_if(point.at[axis] < 0.0F);
    cell.primed[axis] = corner * kPrimes[axis];
    cell.within.at[axis] = point.at[axis] - to_real(corner);
  }
  return cell;
}

template <int Size>
GDPARITY_ALWAYS_INLINE Point<Size> scaled(Point<Size> point, Real by) {
  GDPARITY_EACH_AXIS { point.at[axis] = point.at[axis] * by; }
  return point;
}

template <int Size>
GDPARITY_ALWAYS_INLINE Real dot(const Point<Size>& a, const Point<Size>& b) {
  const Real sum = a.at[0] * b.at[0] + a.at[1] * b.at[1];
  if constexpr (Size == 3) {
    return sum + a.at[2] * b.at[2];
  } else {
    return sum;
  }
}

GDPARITY_ALWAYS_INLINE Whole hash_of_key(Whole key) { return key * 0x27d4eb2dU; }

/// From -1 to 1.
GDPARITY_ALWAYS_INLINE Real as_fraction(Whole hash) { return to_real(hash) * 0x1p-31F; }

/// The height, at `offset`, of the plane that a corner's gradient tilts.
template <int Size>
GDPARITY_ALWAYS_INLINE Real slope_at(Whole key, const Point<Size>& offset) {
  const Whole hash = hash_of_key(key);
  return dot(offset, gradient<Size>(hash ^ (hash >> 15)));
}

/// The row that bits 1 to 8 name in 2D, and bits 2 to 9 in 3D.
template <int Size>
GDPARITY_ALWAYS_INLINE Point<Size> random_vector(Whole bits) {
  if constexpr (Size == 2) {
    return row_at<Size>(kRandomVectors2D, bits & 510U);
  } else {
    const Whole start = bits & 1020U;
    return row_at<Size>(kRandomVectors3D, start - (start >> 2));
  }
}

GDPARITY_ALWAYS_INLINE Real mix(Real from, Real to, Real weight) {
  return from + weight * (to - from);
}
