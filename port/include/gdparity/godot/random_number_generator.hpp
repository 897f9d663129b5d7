#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>

#include <gdparity/godot/random_base.hpp>

namespace gd {

/// Godot's RandomNumberGenerator. Its floats are computed in float32 and read back as `double`.
class RandomNumberGenerator : public detail::RandomBase {
 public:
  /// Starts from another seed on every run, as in Godot.
  RandomNumberGenerator() : RandomBase(0) { randomize(); }

  /// The same as `set_seed` on a new generator.
  constexpr explicit RandomNumberGenerator(std::int64_t seed) : RandomBase(seed), seed_(seed) {
    if (!std::is_constant_evaluated()) {
      detail::seed_sequence.next();  // The original's `new()` took one.
    }
  }

  /// Restarts the sequence, so restore the seed before the state.
  constexpr void set_seed(std::int64_t seed) {
    seed_ = seed;
    restart(seed);
  }

  /// The seed that was last set; draws do not change it.
  constexpr std::int64_t get_seed() const { return seed_; }

  /// Takes a seed from the clock or, under a driver, the one that the recording had.
  void randomize() { set_seed(fresh_seed()); }

  /// Inclusive, in either order. Bounds are int32, and equal ones use no draw.
  constexpr std::int64_t randi_range(AsInt32 from, AsInt32 to GDPARITY_AND_PLACE) {
    const std::int32_t first = from;
    const std::int32_t second = to;
    return GDPARITY_DRAWN(next_in({first, second}), "randi_range", first, second);
  }

  /// A value in [0, 1], from two draws. The global `randf` is another algorithm.
  constexpr double randf(GDPARITY_PLACE) { return GDPARITY_DRAWN(unit_float(), "randf"); }

  /// Equal bounds still draw, and reversed ones are not swapped.
  constexpr double randf_range(AsFloat32 from, AsFloat32 to GDPARITY_AND_PLACE) {
    return GDPARITY_DRAWN(detail::rounded(unit_float() * (to - from)) + from, "randf_range",
                          float{from}, float{to});
  }

  /// A normal deviate, from four draws. It rests on the C library's `logf` and `cosf`.
  double randfn(AsFloat32 mean = 0, AsFloat32 deviation = 1 GDPARITY_AND_PLACE) {
    const float radius = AsFloat32(away_from_zero(unit_float()));
    const float angle = static_cast<float>(TAU) * unit_float();
    return GDPARITY_DRAWN(to_float32(normal_deviate(mean, deviation, radius, angle)), "randfn",
                          float{mean}, float{deviation});
  }

  /// An index into `weights`, read as float32; -1 if none is positive. Empty weights use no draw.
  template <class Weights = std::initializer_list<double>>
  constexpr std::int64_t rand_weighted(const Weights& weights GDPARITY_AND_PLACE) {
    return GDPARITY_DRAWN(weighted_index(weights), "rand_weighted", std::ranges::distance(weights));
  }

  friend constexpr bool operator==(const RandomNumberGenerator&,
                                   const RandomNumberGenerator&) = default;

 private:
  template <class Weights>
  constexpr std::int64_t weighted_index(const Weights& weights) {
    if (std::begin(weights) == std::end(weights)) {
      return -1;
    }
    float total = 0;
    for (const auto weight : weights) {
      if (AsFloat32(weight) < 0 && !detail::is_before(8)) {
        return -1;
      }
      total += AsFloat32(weight);
    }
    float remaining = detail::rounded(unit_float() * total);
    std::int64_t index = 0;
    std::int64_t last_positive = -1;
    for (const auto weight : weights) {
      remaining -= AsFloat32(weight);
      if (remaining < 0) {
        return index;
      }
      if (AsFloat32(weight) > 0) {
        last_positive = index;
      }
      ++index;
    }
    return last_positive;
  }

  std::int64_t seed_ = 0;
};

}  // namespace gd
