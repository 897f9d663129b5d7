// Simplex noise (OpenSimplex2): the sum of the waves of the nearest corners of a skewed lattice.

inline constexpr float kRootOf3 = 1.7320508F;
inline constexpr float kSkew = 0.5F * (kRootOf3 - 1);
inline constexpr float kUnskew = (3 - kRootOf3) / 6;
/// How far the opposite corner of a 2D cell is, along each axis.
inline constexpr float kAcross = 1 - 2 * kUnskew;

/// To the lattice's coordinates: a skew in 2D, and a rotation in 3D.
template <int Size>
GDPARITY_ALWAYS_INLINE Point<Size> skewed(const Point<Size>& point) {
  if constexpr (Size == 2) {
    const Real shift = (point.at[0] + point.at[1]) * kSkew;
    return {{point.at[0] + shift, point.at[1] + shift}};
  } else {
    const Real mirror = (point.at[0] + point.at[1] + point.at[2]) * (2.0F / 3);
    return {{mirror - point.at[0], mirror - point.at[1], mirror - point.at[2]}};
  }
}

/// A corner near a point. Its wave is felt where `reach` is positive.
template <int Size>
struct Corner {
  Whole key;
  Point<Size> offset;
  Real reach;
};

template <int Size>
GDPARITY_ALWAYS_INLINE Real reach_of(float squared_radius, const Point<Size>& offset) {
  Real reach = squared_radius;
  GDPARITY_EACH_AXIS { reach = reach - offset.at[axis] * offset.at[axis]; }
  return reach;
}

GDPARITY_ALWAYS_INLINE Real falloff(Real reach) {
  const Real square = reach * reach;
  return square * square;
}

template <int Size>
GDPARITY_ALWAYS_INLINE Real wave(const Corner<Size>& corner) {
  return falloff(corner.reach) * slope_at(corner.key, corner.offset);
}

template <int Size>
GDPARITY_ALWAYS_INLINE void add_wave(Real& sum, Mask wanted, const Corner<Size>& corner) {
  if (any(wanted)) {
    sum = select(wanted, sum + wave(corner), sum);
  }
}

/// The two corners that both triangles of a 2D cell have.
template <int Size>
struct Diagonal {
  Real progress;
  Corner<Size> start;
  Corner<Size> end;
};

template <int Size>
GDPARITY_ALWAYS_INLINE Diagonal<Size> diagonal_of(Whole seed, const Cell<Size>& cell,
                                                  float squared_radius) {
  constexpr float kRise = 2 * kAcross * (1 / kUnskew - 2);
  constexpr float kDrop = -2 * kAcross * kAcross;
  const Real progress = (cell.within.at[0] + cell.within.at[1]) * kUnskew;
  const Point<Size> offset = {{cell.within.at[0] - progress, cell.within.at[1] - progress}};
  const Real reach = reach_of(squared_radius, offset);
  return {progress,
          {key_of(seed, cell), offset, reach},
          {seed ^ (cell.primed[0] + kPrimes[0]) ^ (cell.primed[1] + kPrimes[1]),
           {{offset.at[0] - kAcross, offset.at[1] - kAcross}},
           kRise * progress + (kDrop + reach)}};
}

/// The third corner of the triangle that holds the point.
template <int Size>
GDPARITY_ALWAYS_INLINE Corner<Size> apex_of(Whole seed, const Cell<Size>& cell,
                                            const Point<Size>& from_start) {
  const Mask above = from_start.at[0] < from_start.at[1];
  const Point<Size> offset = {{from_start.at[0] + select(above, kUnskew, kUnskew - 1),
                               from_start.at[1] + select(above, kUnskew - 1, kUnskew)}};
  const Whole key = select_whole(above, cell.primed[0] ^ (cell.primed[1] + kPrimes[1]),
                                 (cell.primed[0] + kPrimes[0]) ^ cell.primed[1]);
  return {seed ^ key, offset, reach_of(0.5F, offset)};
}

/// In 3D the lattice is two cubic ones, half a cell apart. This is a point in one of them.
template <int Size>
struct Cubic {
  Cell<Size> nearest;
  /// -1 where the point lies past the nearest corner, else 1.
  Whole back[Size];
  Point<Size> distance;
  Real reach;
};

template <int Size>
GDPARITY_ALWAYS_INLINE Cubic<Size> first_cubic(const Point<Size>& point) {
  Cubic<Size> cubic;
  Point<Size> square;
  GDPARITY_EACH_AXIS {
    const Whole corner = nearest_whole(point.at[axis]);
    const Real offset = point.at[axis] - to_real(corner);
    cubic.nearest.primed[axis] = corner * kPrimes[axis];
    cubic.nearest.within.at[axis] = offset;
    cubic.back[axis] = truncated(-1.0F - offset) | 1U;
    cubic.distance.at[axis] = to_real(cubic.back[axis]) * -offset;
    square.at[axis] = offset * offset;
  }
  cubic.reach = (0.6F - square.at[0]) - (square.at[1] + square.at[2]);
  return cubic;
}

template <int Size>
GDPARITY_ALWAYS_INLINE Cubic<Size> second_cubic(Cubic<Size> cubic) {
  Point<Size>& distance = cubic.distance;
  GDPARITY_EACH_AXIS {
    distance.at[axis] = 0.5F - distance.at[axis];
    cubic.nearest.within.at[axis] = to_real(cubic.back[axis]) * distance.at[axis];
    cubic.nearest.primed[axis] =
        cubic.nearest.primed[axis] + ((cubic.back[axis] >> 1) & kPrimes[axis]);
    cubic.back[axis] = 0U - cubic.back[axis];
  }
  cubic.reach = cubic.reach + ((0.75F - distance.at[0]) - (distance.at[1] + distance.at[2]));
  return cubic;
}

template <int Size>
GDPARITY_ALWAYS_INLINE Corner<Size> nearest_corner(Whole seed, const Cubic<Size>& cubic) {
  return {key_of(seed, cubic.nearest), cubic.nearest.within, cubic.reach};
}

/// The neighbour of the nearest corner, along the axis on which the point is farthest from it.
template <int Size>
GDPARITY_ALWAYS_INLINE Corner<Size> next_corner(Whole seed, const Cubic<Size>& cubic) {
  const auto& [x, y, z] = cubic.distance.at;
  const Mask along_x = both(y <= x, z <= x);
  const Mask along_y = both(x < y, z <= y);
  const Mask along[3] = {along_x, along_y, !either(along_x, along_y)};
  Corner<Size> corner = {seed, cubic.nearest.within, cubic.reach + 1.0F};
  GDPARITY_EACH_AXIS {
    Whole primed = cubic.nearest.primed[axis];
    if (any(along[axis])) {
      const Whole back = cubic.back[axis];
      const Real offset = corner.offset.at[axis] + to_real(back);
      corner.offset.at[axis] = select(along[axis], offset, corner.offset.at[axis]);
      corner.reach =
          select(along[axis], corner.reach - to_real(back + back) * offset, corner.reach);
      primed = select_whole(along[axis], primed - back * kPrimes[axis], primed);
    }
    corner.key = corner.key ^ primed;
  }
  return corner;
}

/// Unlike in add_wave, a NaN counts.
template <int Size>
GDPARITY_ALWAYS_INLINE Real wave_or_zero(const Corner<Size>& corner) {
  const Mask felt = !(corner.reach <= 0.0F);
  return any(felt) ? select(felt, wave(corner), 0.0F) : Real(0.0F);
}

template <int Size>
GDPARITY_ALWAYS_INLINE void add_wave(Real& sum, const Corner<Size>& corner) {
  add_wave(sum, 0.0F < corner.reach, corner);
}

inline constexpr float kSimplexScale3D = 32.694283F;

template <int Size>
GDPARITY_ALWAYS_INLINE Real simplex(Whole seed, const Point<Size>& point) {
  if constexpr (Size == 2) {
    const Cell<Size> cell = cell_below(point);
    const Diagonal<Size> diagonal = diagonal_of(seed, cell, 0.5F);
    const Real start = wave_or_zero(diagonal.start);
    const Real end = wave_or_zero(diagonal.end);
    return (start + wave_or_zero(apex_of(seed, cell, diagonal.start.offset)) + end) * 99.83685F;
  } else {
    Real sum = 0.0F;
    const Cubic<Size> first = first_cubic(point);
    add_wave(sum, nearest_corner(seed, first));
    add_wave(sum, next_corner(seed, first));
    const Cubic<Size> second = second_cubic(first);
    add_wave(sum, nearest_corner(seed ^ ~0U, second));
    add_wave(sum, next_corner(seed ^ ~0U, second));
    return sum * kSimplexScale3D;
  }
}
