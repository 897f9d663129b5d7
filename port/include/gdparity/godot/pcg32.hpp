#pragma once

#include <bit>
#include <cstdint>

namespace gd {

/// The generator under all of Godot's random numbers: PCG32 (XSH-RR) on the engine's one stream.
struct Pcg32 {
  static constexpr std::uint64_t kMultiplier = 6364136223846793005U;
  static constexpr std::uint64_t kIncrement = std::uint64_t{1442695040888963407U} * 2 + 1;

  /// The map from a state to the one some fixed number of draws later.
  struct Jump {
    std::uint64_t multiplier = 1;
    std::uint64_t increment = 0;

    constexpr std::uint64_t operator()(std::uint64_t from) const {
      return from * multiplier + increment;
    }

    /// This jump followed by `next`.
    constexpr Jump then(Jump next) const { return {multiplier * next.multiplier, next(increment)}; }
  };

  /// The jump of one draw.
  static constexpr Jump step() { return {kMultiplier, kIncrement}; }

  /// The jump of `draws` draws, in O(log draws). The period is 2^64, so a negated count goes back.
  static constexpr Jump jump(std::uint64_t draws) {
    Jump total;
    for (Jump power = step(); draws != 0; draws >>= 1, power = power.then(power)) {
      if ((draws & 1) != 0) {
        total = total.then(power);
      }
    }
    return total;
  }

  /// How many draws lead from one state to the other; negative if `to_state` is the earlier one.
  static constexpr std::int64_t distance(std::uint64_t from_state, std::uint64_t to_state) {
    // A jump of 2^k draws flips bit k of the state and keeps the bits below it.
    std::uint64_t draws = 0;
    Jump power = step();
    for (std::uint64_t bit = 1; from_state != to_state; bit <<= 1, power = power.then(power)) {
      if (((from_state ^ to_state) & bit) != 0) {
        from_state = power(from_state);
        draws |= bit;
      }
    }
    return static_cast<std::int64_t>(draws);
  }

  /// The generator as seeding leaves it.
  static constexpr Pcg32 seeded(std::uint64_t seed) { return {step()(kIncrement + seed)}; }

  /// The draw that a generator in state `from` makes.
  static constexpr std::uint32_t output(std::uint64_t from) {
    const auto mixed = static_cast<std::uint32_t>((from ^ (from >> 18)) >> 27);
    return std::rotr(mixed, static_cast<int>(from >> 59));
  }

  /// One draw.
  constexpr std::uint32_t next() {
    const std::uint64_t before = state;
    state = step()(before);
    return output(before);
  }

  /// The generator `kDraws` draws from now, by one multiplication instead of a chain of them.
  template <std::uint64_t kDraws>
  constexpr Pcg32 after() const {
    constexpr Jump kJump = jump(kDraws);
    return {kJump(state)};
  }

  /// The draws below this are rejected by `next_below(bound)`, which leaves a multiple of `bound`.
  static constexpr std::uint32_t rejection_threshold(std::uint32_t bound) {
    return (0U - bound) % bound;
  }

  /// A uniform value in [0, bound), from one or more draws. `bound` must not be 0.
  constexpr std::uint32_t next_below(std::uint32_t bound) {
    std::uint32_t draw = next();
    // The threshold is less than the bound, so most calls need not divide to find it.
    if (draw < bound) [[unlikely]] {
      const std::uint32_t threshold = rejection_threshold(bound);
      while (draw < threshold) {
        draw = next();
      }
    }
    return draw % bound;
  }

  /// Skips `draws` draws in O(log draws); a negative count goes back.
  constexpr void advance(std::int64_t draws) {
    state = jump(static_cast<std::uint64_t>(draws))(state);
  }

  friend constexpr bool operator==(Pcg32, Pcg32) = default;

  std::uint64_t state = 0;
};

}  // namespace gd
