// Cellular noise: how far the two nearest of the jittered corners around a point are.

struct Nearest {
  Real first;
  Real second;
  Whole hash;
};

/// The three corners around a point on each axis.
template <int Size>
struct Surroundings {
  Whole primed[Size][3];
  Real offset[Size][3];
  Real jitter;
};

/// Euclid's is left squared.
template <int Size>
GDPARITY_ALWAYS_INLINE Real distance_by(std::int32_t function, const Point<Size>& offset) {
  if (function != Constants::DISTANCE_MANHATTAN && function != Constants::DISTANCE_HYBRID) {
    return dot(offset, offset);
  }
  Real blocks = magnitude(offset.at[0]) + magnitude(offset.at[1]);
  if constexpr (Size == 3) {
    blocks = blocks + magnitude(offset.at[2]);
  }
  return function == Constants::DISTANCE_HYBRID ? blocks + dot(offset, offset) : blocks;
}

/// Visits three corners along the last axis. `key` and `offset` have their place on the others.
/// `Plain` is for the default, which needs only the least Euclidean distance.
template <bool Plain, int Size>
GDPARITY_ALWAYS_INLINE void visit_row(Nearest& nearest, const Surroundings<Size>& around,
                                      std::int32_t function, Whole key, Point<Size> offset) {
  GDPARITY_UNROLL
  for (int step = 0; step < 3; ++step) {
    const Whole hash = hash_of_key(key ^ around.primed[Size - 1][step]);
    offset.at[Size - 1] = around.offset[Size - 1][step];
    Point<Size> to_corner = random_vector<Size>(hash);
    GDPARITY_EACH_AXIS {
      to_corner.at[axis] = offset.at[axis] + to_corner.at[axis] * around.jitter;
    }
    const Real distance = distance_by(Plain ? Constants::DISTANCE_EUCLIDEAN : function, to_corner);
    if constexpr (!Plain) {
      nearest.second = larger(smaller(nearest.second, distance), nearest.first);
      nearest.hash = select_whole(distance < nearest.first, hash, nearest.hash);
    }
    nearest.first = smaller(distance, nearest.first);
  }
}

template <bool Plain, int Size>
GDPARITY_ALWAYS_INLINE Nearest nearest_corners(const Settings& settings, Whole seed,
                                               const Point<Size>& point) {
  Surroundings<Size> around;
  around.jitter = (Size == 2 ? 0.43701595F : 0.39614353F) * settings.jitter;
  GDPARITY_EACH_AXIS {
    const Whole middle = nearest_whole(point.at[axis]);
    const Whole primed = middle * kPrimes[axis];
    GDPARITY_UNROLL
    for (std::uint32_t step = 0; step < 3; ++step) {
      around.primed[axis][step] = primed + (step - 1) * kPrimes[axis];
      around.offset[axis][step] = to_real(middle + (step - 1)) - point.at[axis];
    }
  }
  const std::int32_t function = settings.distance_function;
  Nearest nearest = {1e10F, 1e10F, 0U};
  Point<Size> offset = point;
  for (int x = 0; x < 3; ++x) {
    const Whole key = seed ^ around.primed[0][x];
    offset.at[0] = around.offset[0][x];
    if constexpr (Size == 2) {
      visit_row<Plain>(nearest, around, function, key, offset);
    } else if (function >= 0 && function <= Constants::DISTANCE_HYBRID) {
      for (int y = 0; y < 3; ++y) {
        offset.at[1] = around.offset[1][y];
        visit_row<Plain>(nearest, around, function, key ^ around.primed[1][y], offset);
      }
    }
  }
  return nearest;
}

template <int Size>
GDPARITY_ALWAYS_INLINE Real cellular(const Settings& settings, Whole seed,
                                     const Point<Size>& point) {
  const bool takes_root = settings.distance_function == Constants::DISTANCE_EUCLIDEAN;
  if (takes_root && settings.return_type == Constants::RETURN_DISTANCE) {
    return square_root(nearest_corners<true>(settings, seed, point).first) - 1.0F;
  }
  Nearest nearest = nearest_corners<false>(settings, seed, point);
  if (takes_root && settings.return_type != Constants::RETURN_CELL_VALUE) {
    nearest.first = square_root(nearest.first);
    nearest.second = square_root(nearest.second);
  }
  switch (settings.return_type) {
    case Constants::RETURN_CELL_VALUE:
      return as_fraction(nearest.hash);
    case Constants::RETURN_DISTANCE:
      return nearest.first - 1.0F;
    case Constants::RETURN_DISTANCE2:
      return nearest.second - 1.0F;
    case Constants::RETURN_DISTANCE2_ADD:
      return (nearest.second + nearest.first) * 0.5F - 1.0F;
    case Constants::RETURN_DISTANCE2_SUB:
      return nearest.second - nearest.first - 1.0F;
    case Constants::RETURN_DISTANCE2_MUL:
      return nearest.second * nearest.first * 0.5F - 1.0F;
    case Constants::RETURN_DISTANCE2_DIV:
      return nearest.first / nearest.second - 1.0F;
    default:
      return 0.0F;
  }
}
