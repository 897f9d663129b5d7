// Checks of gd::portable that are cheap enough for billions of inputs. A result passes at once only
// if the C library, working in a wider type, leaves no doubt about it. MPFR decides all the others.
#pragma once

#include <functional>
#include <span>

#include "functions.hpp"

namespace gdparity::math_tests {

/// One way to compute a function on many inputs: `out[i] = f(first[i], second[i])`.
template <class T>
using Form = std::function<void(std::span<const T>, std::span<const T>, std::span<T>)>;

template <class T>
Form<T> scalar_form(const Function& function) {
  return [&function](std::span<const T> first, std::span<const T> second, std::span<T> out) {
    for (std::size_t i = 0; i < out.size(); ++i) {
      out[i] = static_cast<T>(function.call({first[i], second[i]}));
    }
  };
}

struct Tally {
  std::uint64_t inputs = 0;
  std::uint64_t by_mpfr = 0;
  std::uint64_t wrong = 0;
  std::string first_wrong;

  /// Has MPFR judge each form's result for one input.
  template <class T>
  void ask_mpfr(const Function& function, Input input, const std::vector<std::vector<T>>& results,
                std::size_t index);
};

/// A block is 2^13 floats whose bits follow each other, so they share a sign and an exponent.
inline constexpr std::uint32_t kBlockSize = 1 << 13;
inline constexpr std::uint32_t kBlocks = 1 << 19;

/// Checks a one-argument float function on every `stride`-th block; with 1, on every float.
Tally sweep_floats(const Function& function, const std::vector<Form<float>>& forms,
                   std::uint32_t stride);

/// Checks any function on its edges, `hard` inputs near rounding boundaries and `varied` others.
template <class T>
Tally sweep_samples(const Function& function, const std::vector<Form<T>>& forms, std::size_t varied,
                    std::size_t hard, std::uint64_t seed);

}  // namespace gdparity::math_tests
