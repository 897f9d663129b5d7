#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <iterator>

#include <gdparity/godot/random_base.hpp>

namespace gd {

/// GDScript's global random functions, as an object that the port passes around.
class GlobalRandom : public detail::RandomBase {
 public:
  /// Starts from another seed on every run, as in Godot.
  GlobalRandom() : RandomBase(0) { randomize(); }

  /// The same as `seed` on a new generator.
  constexpr explicit GlobalRandom(std::int64_t base) : RandomBase(base) {}

  /// Restarts the sequence.
  constexpr void seed(std::int64_t base) { restart(base); }

  /// Takes a seed from the clock or, under a driver, the one that the recording had.
  void randomize() { seed(fresh_seed()); }

  /// A float32 in [0, 1], from one draw. RandomNumberGenerator's `randf` is another algorithm.
  constexpr double randf() { return static_cast<float>(randi()) * 0x1p-32F; }

  /// Computed in float64, from three draws. Reversed bounds are not swapped.
  constexpr double randf_range(double from, double to) {
    return detail::rounded(unit_double() * (to - from)) + from;
  }

  /// A normal deviate in float64, from six draws. It rests on the C library's `log` and `cos`.
  double randfn(double mean, double deviation) {
    const double radius = away_from_zero(unit_double());
    return normal_deviate(mean, deviation, radius, TAU * unit_double());
  }

  /// `Array.shuffle`: one draw for each element but the first.
  template <class Range>
  constexpr void shuffle(Range&& range) {
    const auto first = std::begin(range);
    for (std::int64_t count = std::ssize(range); count > 1; --count) {
      std::iter_swap(first + (count - 1), first + index_below(count));
    }
  }

  /// `Array.pick_random`, by value. Where Godot gives null for an empty array, this gives `T{}`.
  template <class Range>
  constexpr auto pick_random(const Range& range) {
    using Element = std::iter_value_t<decltype(std::begin(range))>;
    const std::int64_t count = std::ssize(range);
    return count == 0 ? Element{} : Element(*std::next(std::begin(range), index_below(count)));
  }

  /// `[-1, 1].pick_random()`.
  template <class T>
  constexpr T pick_random(std::initializer_list<T> items) {
    return pick_random<std::initializer_list<T>>(items);
  }

 private:
  // Arrays take a plain remainder, without the rejection of `randi_range`.
  constexpr std::int64_t index_below(std::int64_t count) {
    return static_cast<std::uint32_t>(randi()) % static_cast<std::uint32_t>(count);
  }
};

/// This thread's generator, behind the functions below. A driver seeds and watches it.
inline GlobalRandom& global_random() {
  thread_local GlobalRandom random;
  return random;
}

inline void seed(std::int64_t base) { global_random().seed(base); }
inline void randomize() { global_random().randomize(); }
inline std::int64_t randi() { return global_random().randi(); }
inline double randf() { return global_random().randf(); }
inline std::int64_t randi_range(AsInt from, AsInt to) {
  return global_random().randi_range(from, to);
}
inline double randf_range(double from, double to) { return global_random().randf_range(from, to); }
inline double randfn(double mean, double deviation) {
  return global_random().randfn(mean, deviation);
}

template <class Range>
void shuffle(Range&& range) {
  global_random().shuffle(range);
}

template <class Range>
auto pick_random(const Range& range) {
  return global_random().pick_random(range);
}

template <class T>
T pick_random(std::initializer_list<T> items) {
  return global_random().pick_random(items);
}

/// The first draw from `seed`, and `seed` itself: Godot 4 does not advance it.
constexpr std::array<std::int64_t, 2> rand_from_seed(std::int64_t seed) {
  return {GlobalRandom(seed).randi(), seed};
}

}  // namespace gd
