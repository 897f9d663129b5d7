#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>

#include <gdparity/godot/random_base.hpp>

namespace gd {

/// Godot's RandomNumberGenerator. Its floats are computed in float32 and read back as `double`.
class RandomNumberGenerator : public detail::RandomBase {
 public:
  /// Starts from another seed on every run, as in Godot.
  RandomNumberGenerator() : RandomBase(0) { randomize(); }

  /// The same as `set_seed` on a new generator.
  constexpr explicit RandomNumberGenerator(std::int64_t seed) : RandomBase(seed), seed_(seed) {}

  /// Restarts the sequence, so restore the seed before the state.
  constexpr void set_seed(std::int64_t seed) {
    seed_ = seed;
    restart(seed);
  }

  /// The seed that was last set; draws do not change it.
  constexpr std::int64_t get_seed() const { return seed_; }

  /// Takes a seed from the clock. No recording can match what follows.
  void randomize() { set_seed(fresh_seed()); }

  /// A value in [0, 1], from two draws. The global `randf` is another algorithm.
  constexpr double randf() { return unit_float(); }

  /// Equal bounds still draw, and reversed ones are not swapped.
  constexpr double randf_range(double from, double to) {
    const auto start = static_cast<float>(from);
    return unit_float() * (static_cast<float>(to) - start) + start;
  }

  /// An index into `weights`, read as float32; -1 if none is positive. Empty weights use no draw.
  template <class Weights = std::initializer_list<double>>
  constexpr std::int64_t rand_weighted(const Weights& weights) {
    if (std::begin(weights) == std::end(weights)) {
      return -1;
    }
    float total = 0;
    for (const auto weight : weights) {
      total += static_cast<float>(weight);
    }
    float remaining = unit_float() * total;
    std::int64_t index = 0;
    std::int64_t last_positive = -1;
    for (const auto weight : weights) {
      remaining -= static_cast<float>(weight);
      if (remaining < 0) {
        return index;
      }
      if (static_cast<float>(weight) > 0) {
        last_positive = index;
      }
      ++index;
    }
    return last_positive;
  }

  friend constexpr bool operator==(const RandomNumberGenerator&,
                                   const RandomNumberGenerator&) = default;

 private:
  std::int64_t seed_ = 0;
};

}  // namespace gd
