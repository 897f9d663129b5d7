// Smooth simplex noise (OpenSimplex2S): wider waves, so that more corners count.

/// Four corners around a 2D cell, of which a point picks one.
struct Choices {
  float offset[2][4];
  std::uint32_t primed[2][4];
};

inline constexpr Choices kThirdCorners = {
    {{kUnskew - 1, 1 - kUnskew, kUnskew, 3 * kUnskew - 2},
     {kUnskew, -kUnskew, kUnskew - 1, 3 * kUnskew - 1}},
    {{kPrimes[0], 0 - kPrimes[0], 0, 2 * kPrimes[0]}, {0, 0, kPrimes[1], kPrimes[1]}}};

inline constexpr Choices kFourthCorners = {
    {{kUnskew, -kUnskew, kUnskew - 1, 3 * kUnskew - 1},
     {kUnskew - 1, 1 - kUnskew, kUnskew, 3 * kUnskew - 2}},
    {{0, 0, kPrimes[0], kPrimes[0]}, {kPrimes[1], 0 - kPrimes[1], 0, 2 * kPrimes[1]}}};

template <int Size>
GDPARITY_ALWAYS_INLINE Corner<Size> chosen_corner(Whole seed, const Cell<Size>& cell,
                                                  const Point<Size>& from_start,
                                                  const Choices& choices, Whole choice) {
  Point<Size> offset;
  GDPARITY_EACH_AXIS {
    seed = seed ^ (cell.primed[axis] + look_up(choices.primed[axis], choice));
    offset.at[axis] = from_start.at[axis] + look_up(choices.offset[axis], choice);
  }
  return {seed, offset, reach_of(2.0F / 3, offset)};
}

template <int Size>
GDPARITY_ALWAYS_INLINE Real smooth_simplex_2d(Whole seed, const Point<Size>& point) {
  const Cell<Size> cell = cell_below(point);
  const Diagonal<Size> diagonal = diagonal_of(seed, cell, 2.0F / 3);
  Real sum = wave(diagonal.start) + wave(diagonal.end);

  const auto& [x, y] = cell.within.at;
  const Real lead = x - y;
  const Mask far_half = kUnskew < diagonal.progress;
  const Whole start = minus_one_if(far_half) & 2U;
  const Whole third =
      start - select_whole(far_half, minus_one_if(1.0F < x + lead), minus_one_if(x + lead < 0.0F));
  const Whole fourth =
      start - select_whole(far_half, minus_one_if(1.0F < y - lead), minus_one_if(y < lead));
  add_wave(sum, chosen_corner(seed, cell, diagonal.start.offset, kThirdCorners, third));
  add_wave(sum, chosen_corner(seed, cell, diagonal.start.offset, kFourthCorners, fourth));
  return sum * 18.241962F;
}

/// The cube around a point in one of the two lattices: its nearest corner, and what crossing to
/// the opposite face changes on each axis.
template <int Size>
struct Cube {
  Corner<Size> nearest;
  Whole key_change[Size];
  Point<Size> crossed_offset;
  Point<Size> reach_change;
};

/// The corner at the other end of the edge along `Axis`.
template <int Axis, int Size>
GDPARITY_ALWAYS_INLINE Corner<Size> along_edge(const Cube<Size>& cube) {
  Corner<Size> corner = cube.nearest;
  corner.key = corner.key ^ cube.key_change[Axis];
  corner.offset.at[Axis] = cube.crossed_offset.at[Axis];
  corner.reach = cube.reach_change.at[Axis] + corner.reach;
  return corner;
}

/// The opposite corner of the face that lies across `Axis`.
template <int Axis, int Size>
GDPARITY_ALWAYS_INLINE Corner<Size> across_face(const Cube<Size>& cube) {
  constexpr int kFirst = Axis == 0 ? 1 : 0;
  constexpr int kSecond = Axis == 2 ? 1 : 2;
  Corner<Size> corner = {
      cube.nearest.key ^ cube.key_change[kFirst] ^ cube.key_change[kSecond], cube.crossed_offset,
      cube.reach_change.at[kFirst] + cube.reach_change.at[kSecond] + cube.nearest.reach};
  corner.offset.at[Axis] = cube.nearest.offset.at[Axis];
  return corner;
}

/// Says whether the second cube's edge counted, which rules out its face.
template <int Axis, int Size>
GDPARITY_ALWAYS_INLINE Mask add_waves_on_axis(Real& sum, const Cube<Size>& first,
                                              const Cube<Size>& second) {
  const Corner<Size> edge = along_edge<Axis>(first);
  const Corner<Size> face = across_face<Axis>(first);
  const Mask near = 0.0F < edge.reach;
  Corner<Size> corner = {select_whole(near, edge.key, face.key), edge.offset,
                         select(near, edge.reach, face.reach)};
  GDPARITY_EACH_AXIS {
    corner.offset.at[axis] = select(near, edge.offset.at[axis], face.offset.at[axis]);
  }
  add_wave(sum, corner);

  const Corner<Size> second_edge = along_edge<Axis>(second);
  const Mask counts = both(!near, 0.0F < second_edge.reach);
  add_wave(sum, counts, second_edge);
  return counts;
}

template <int Axis, int Size>
GDPARITY_ALWAYS_INLINE void add_face_wave(Real& sum, Mask ruled_out, const Cube<Size>& cube) {
  const Corner<Size> face = across_face<Axis>(cube);
  add_wave(sum, both(!ruled_out, 0.0F < face.reach), face);
}

/// What the second lattice adds to the seed.
inline constexpr std::uint32_t kSecondSeed = 1293373;

template <int Size>
GDPARITY_ALWAYS_INLINE Real smooth_simplex_3d(Whole seed, const Point<Size>& point) {
  const Cell<Size> cell = cell_below(point);
  Cube<Size> first;
  Cube<Size> second;
  first.nearest.key = seed;
  second.nearest.key = seed + kSecondSeed;
  GDPARITY_EACH_AXIS {
    // All ones in the upper half of the cell, else zero.
    const Whole upper = truncated(-0.5F - cell.within.at[axis]);
    const Real back = to_real(upper | 1U);
    const Real from_centre = cell.within.at[axis] - 0.5F;
    const Whole low = cell.primed[axis];

    const Whole nearest = low + (upper & kPrimes[axis]);
    first.nearest.key = first.nearest.key ^ nearest;
    first.key_change[axis] = nearest ^ (low + ((upper ^ ~0U) & kPrimes[axis]));
    first.nearest.offset.at[axis] = cell.within.at[axis] + to_real(upper);
    first.crossed_offset.at[axis] = first.nearest.offset.at[axis] - back;
    first.reach_change.at[axis] = to_real((upper | 1U) << 1) * from_centre;

    const Whole centre = low + kPrimes[axis];
    second.nearest.key = second.nearest.key ^ centre;
    second.key_change[axis] = centre ^ (low + (upper & (2 * kPrimes[axis])));
    second.nearest.offset.at[axis] = from_centre;
    second.crossed_offset.at[axis] = back + from_centre;
    second.reach_change.at[axis] = to_real(~1U - (upper << 2)) * from_centre - 1.0F;
  }
  first.nearest.reach = reach_of(0.75F, first.nearest.offset);
  second.nearest.reach = reach_of(0.75F, second.nearest.offset);

  Real sum = wave(first.nearest) + wave(second.nearest);
  const Mask x_edge = add_waves_on_axis<0>(sum, first, second);
  const Mask y_edge = add_waves_on_axis<1>(sum, first, second);
  const Mask z_edge = add_waves_on_axis<2>(sum, first, second);
  add_face_wave<0>(sum, x_edge, second);
  add_face_wave<1>(sum, y_edge, second);
  add_face_wave<2>(sum, z_edge, second);
  return sum * 9.046026F;
}
