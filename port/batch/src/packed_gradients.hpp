// The noise's gradients, rearranged for look-ups inside a vector register.
#pragma once

#include <bit>
#include <cstdint>

#include <gdparity/godot/noise/gradients.hpp>

namespace gd::detail::noise {

/// Each gradient has a code of five bits. The low three pick x and y from `components`. In 2D the
/// other two are their signs, and in 3D they pick z. Tables of words hold their eight entries
/// twice, to fill the widest vector.
template <int Size>
struct alignas(64) PackedGradients {
  /// By place in a run: a byte with the code, for each kind of run.
  std::uint32_t codes[16] = {};
  /// In 2D, x undoes the low bits of its code, which come along when its sign is shifted up.
  std::uint32_t components[Size][16] = {};
  /// By run: where its byte is.
  std::uint8_t code_shift[16] = {};

  constexpr PackedGradients() {
    for (int index = 0; index < 16; ++index) {
      code_shift[index] = 8 * kind_of_run(index);
      for (int kind = 0; kind < 4; ++kind) {
        const std::uint32_t code = add(kind, index % Gradients<Size>::kRun);
        codes[index] |= code << 8 * kind;
      }
    }
  }

 private:
  constexpr void set(int axis, int entry, std::uint32_t bits) {
    components[axis][entry] = components[axis][entry + 8] = bits;
  }

  constexpr std::uint32_t add(int kind, int place) {
    if constexpr (Size == 2) {
      const int direction = direction_2d(kind, place);
      const int sine = sine_of(direction);
      set(0, sine, std::bit_cast<std::uint32_t>(kSines[sine]) ^ sine << 28);
      set(1, sine, std::bit_cast<std::uint32_t>(kSines[5 - sine]));
      return sine + (is_negative_2d(direction, 0) ? 8 : 0) +
             (is_negative_2d(direction, 1) ? 16 : 0);
    } else {
      // The nine pairs of -1, 0 and 1, without the one in the middle.
      const int pair = 3 * component_3d(kind, place, 0) + component_3d(kind, place, 1) + 4;
      const int flat = pair > 4 ? pair - 1 : pair;
      const int entries[3] = {flat, flat, component_3d(kind, place, 2) + 1};
      for (int axis = 0; axis < Size; ++axis) {
        set(axis, entries[axis],
            std::bit_cast<std::uint32_t>(Gradients<Size>::component(kind, place, axis)));
      }
      return entries[0] + 8 * entries[2];
    }
  }
};

template <int Size>
inline constexpr PackedGradients<Size> kPackedGradients;

}  // namespace gd::detail::noise
