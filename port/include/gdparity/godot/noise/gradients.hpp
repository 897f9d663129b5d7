// The directions from which a hash picks the slope at a corner of the lattice. Their order is
// FastNoiseLite's: see NOTICE.
#pragma once

namespace gd::detail::noise {

/// The sines of 7.5 degrees, 22.5 degrees and so on to 82.5.
inline constexpr float kSines[6] = {0.13052619F, 0.38268343F, 0.6087614F,
                                    0.7933533F,  0.9238795F,  0.9914449F};

/// The table has 16 runs of gradients, of only four kinds.
constexpr int kind_of_run(int run) { return run < 15 ? run % 3 : 3; }

/// In 2D a run has 8 of 24 directions, which are 15 degrees apart.
constexpr int direction_2d(int kind, int place) {
  return kind < 3 ? 8 * kind + place : 3 * place + 1;
}

/// Which of kSines is the size of a direction's x. That of its y is as far from the other end.
constexpr int sine_of(int direction) {
  return direction % 12 < 6 ? direction % 12 : 11 - direction % 12;
}

constexpr bool is_negative_2d(int direction, int axis) { return (direction + 6 * axis) % 24 >= 12; }

/// In 3D a run has 4 of the 12 edges of a cube: those that lie across one axis, or a mixture.
constexpr int component_3d(int kind, int place, int axis) {
  if (kind == 3) {
    constexpr int kMixture[4] = {8, 1, 9, 3};
    return component_3d(kMixture[place] / 4, kMixture[place] % 4, axis);
  }
  const int sign_bit = axis < kind ? axis : axis - 1;
  return axis == kind ? 0 : 1 - 2 * (place >> sign_bit & 1);
}

template <int Size>
struct Gradients {
  static constexpr int kRun = Size == 2 ? 8 : 4;
  static constexpr int kCount = 16 * kRun;
  /// Rows are a power of two apart.
  static constexpr int kStride = Size == 2 ? 2 : 4;

  constexpr Gradients() {
    for (int row = 0; row < kCount; ++row) {
      for (int axis = 0; axis < Size; ++axis) {
        values[row * kStride + axis] = component(kind_of_run(row / kRun), row % kRun, axis);
      }
    }
  }

  static constexpr float component(int kind, int place, int axis) {
    if constexpr (Size == 3) {
      return static_cast<float>(component_3d(kind, place, axis));
    } else {
      const int direction = direction_2d(kind, place);
      const float size = kSines[axis == 0 ? sine_of(direction) : 5 - sine_of(direction)];
      return is_negative_2d(direction, axis) ? -size : size;
    }
  }

  /// With room to read four floats at the last row.
  float values[kCount * kStride + 2] = {};
};

template <int Size>
inline constexpr Gradients<Size> kGradients;

}  // namespace gd::detail::noise
