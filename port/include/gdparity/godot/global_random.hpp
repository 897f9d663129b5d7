#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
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
  constexpr double randf(GDPARITY_PLACE) {
    return GDPARITY_DRAWN(static_cast<float>(next()) * 0x1p-32F, "randf");
  }

  /// Computed in float64, from three draws. Reversed bounds are not swapped.
  constexpr double randf_range(double from, double to GDPARITY_AND_PLACE) {
    return GDPARITY_DRAWN(detail::rounded(unit_double() * (to - from)) + from, "randf_range", from,
                          to);
  }

  /// A normal deviate in float64, from six draws. It rests on the C library's `log` and `cos`.
  double randfn(double mean, double deviation GDPARITY_AND_PLACE) {
    const double radius = away_from_zero(unit_double());
    return GDPARITY_DRAWN(normal_deviate(mean, deviation, radius, TAU * unit_double()), "randfn",
                          mean, deviation);
  }

  /// `Array.shuffle`: one draw for each element but the first.
  template <class Range>
  constexpr void shuffle(Range&& range GDPARITY_AND_PLACE) {
    static_cast<void>(GDPARITY_DRAWN(detail::kNoNumber, "shuffle", std::ssize(range)));
    const auto first = std::begin(range);
    for (std::int64_t count = std::ssize(range); count > 1; --count) {
      std::iter_swap(first + (count - 1), first + index_below(count));
    }
  }

  /// `Array.pick_random`, by value. Where Godot gives null for an empty array, this gives `T{}`.
  template <class Range>
  constexpr auto pick_random(const Range& range GDPARITY_AND_PLACE) {
    using Element = std::iter_value_t<decltype(std::begin(range))>;
    const std::int64_t count = std::ssize(range);
    static_cast<void>(GDPARITY_DRAWN(detail::kNoNumber, "pick_random", count));
    return count == 0 ? Element{} : Element(*std::next(std::begin(range), index_below(count)));
  }

  /// `[-1, 1].pick_random()`.
  template <class T>
  constexpr T pick_random(std::initializer_list<T> items GDPARITY_AND_PLACE) {
    return pick_random<std::initializer_list<T>>(items GDPARITY_SAME_PLACE);
  }

 private:
  // Arrays take a plain remainder, without the rejection of `randi_range`.
  constexpr std::int64_t index_below(std::int64_t count) {
    return static_cast<std::uint32_t>(next()) % static_cast<std::uint32_t>(count);
  }
};

/// This thread's generator, behind the functions below. A driver seeds and watches it.
inline GlobalRandom& global_random() {
  thread_local GlobalRandom random;
  return random;
}

inline void seed(std::int64_t base) { global_random().seed(base); }
inline void randomize() { global_random().randomize(); }

#if GDPARITY_PLACES
namespace detail {

/// Stands for a function, whose address could not be taken if it had a default argument.
template <auto kMethod, class... Parameters>
struct GlobalDraw {
  using Result = std::invoke_result_t<decltype(kMethod), GlobalRandom&, Parameters..., DrawPlace>;

  static Result plain(Parameters... arguments) { return GlobalDraw()(arguments..., {}); }

  Result operator()(Parameters... arguments, GDPARITY_PLACE) const {
    return std::invoke(kMethod, global_random(), arguments..., place);
  }
  constexpr auto operator&() const { return &plain; }
  constexpr operator decltype (&plain)() const { return &plain; }
};

}  // namespace detail

inline namespace with_places {
inline constexpr detail::GlobalDraw<&GlobalRandom::randi> randi;
inline constexpr detail::GlobalDraw<&GlobalRandom::randf> randf;
inline constexpr detail::GlobalDraw<&GlobalRandom::randi_range, AsInt, AsInt> randi_range;
inline constexpr detail::GlobalDraw<&GlobalRandom::randf_range, double, double> randf_range;
inline constexpr detail::GlobalDraw<&GlobalRandom::randfn, double, double> randfn;
}  // namespace with_places
#else
inline std::int64_t randi() { return global_random().randi(); }
inline double randf() { return global_random().randf(); }
inline std::int64_t randi_range(AsInt from, AsInt to) {
  return global_random().randi_range(from, to);
}
inline double randf_range(double from, double to) { return global_random().randf_range(from, to); }
inline double randfn(double mean, double deviation) {
  return global_random().randfn(mean, deviation);
}
#endif

template <class Range>
void shuffle(Range&& range GDPARITY_AND_PLACE) {
  global_random().shuffle(range GDPARITY_SAME_PLACE);
}

template <class Range>
auto pick_random(const Range& range GDPARITY_AND_PLACE) {
  return global_random().pick_random(range GDPARITY_SAME_PLACE);
}

template <class T>
T pick_random(std::initializer_list<T> items GDPARITY_AND_PLACE) {
  return global_random().pick_random(items GDPARITY_SAME_PLACE);
}

/// The first draw from `seed`, and `seed` itself: Godot 4 does not advance it.
constexpr std::array<std::int64_t, 2> rand_from_seed(std::int64_t seed) {
  return {Pcg32::seeded(static_cast<std::uint64_t>(seed)).next(), seed};
}

}  // namespace gd
