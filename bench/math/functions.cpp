// gd::portable, scalar and batch, beside the C library.
#include <cmath>
#include <numbers>

#include <gdparity/batch.hpp>
#include <gdparity/portable.hpp>

#include "timing.hpp"

namespace gdparity::bench {
namespace {

// Too many for the branch predictor to learn.
constexpr std::size_t kCount = 262'144;

template <class T>
using Map = void (*)(std::span<const T>, std::span<const T>, std::span<T>);

struct Inputs {
  Range first;
  Range second = {0, 1};
};

template <class T>
void add_map(const std::string& name, Inputs inputs, std::int64_t target, Map<T> map) {
  benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
    const std::vector<T> first = random_values<T>(kCount, inputs.first, 1);
    const std::vector<T> second = random_values<T>(kCount, inputs.second, 2);
    std::vector<T> out(kCount);
    time_items(state, kCount, target, [&] { map(first, second, out); });
  });
}

template <class T, class Scalar>
void loop(std::span<const T> first, std::span<const T> second, std::span<T> out) {
  for (std::size_t i = 0; i < out.size(); ++i) {
    out[i] = Scalar()(first[i], second[i]);
  }
}

// Returns the names of the scalar benchmark and of its baseline.
template <class T, class Library, class Portable>
auto add_function(const std::string& function, Inputs inputs, Library, Portable, Map<T> batch) {
  const std::string name = function + (sizeof(T) == 4 ? " float32" : " float64");
  const std::string library = name + "/libc";
  add_map<T>(library, inputs, 0, loop<T, Library>);
  add_map<T>(name + "/scalar", inputs, 0, loop<T, Portable>);
  add_ratio({"portable " + name, "C library", 0.5, {{name + "/scalar", library}}});
  for (const InstructionSet& set : instruction_sets()) {
    const bool wave = function == "sin" || function == "cos";
    const double target = sizeof(T) == 8 ? 2 : wave ? 16 * set.share : 4;
    add_map<T>(name + "/" + set.name, inputs, set.target, batch);
    add_ratio({"batch " + name + ", " + set.name,
               "C library",
               target,
               {{name + "/" + set.name, library}}});
  }
  return Pair{name + "/scalar", library};
}

#define FUNCTION(name, inputs, ...)                                                    \
  add_function<T>(                                                                     \
      #name, inputs, [](T x, [[maybe_unused]] T y) { return std::name(__VA_ARGS__); }, \
      [](T x, [[maybe_unused]] T y) { return gd::portable::name(__VA_ARGS__); },       \
      [](auto x, [[maybe_unused]] auto y, auto out) { gd::batch::name(__VA_ARGS__, out); })

template <class T>
std::vector<Pair> add_functions() {
  const Inputs angles = {{-2 * std::numbers::pi, 2 * std::numbers::pi}};
  const Inputs cosines = {{-1, 1}};
  const Inputs tens = {{-10, 10}};
  const Inputs points = {{-1000, 1000}, {-1000, 1000}};
  const Inputs sizes = {{0.001, 1000}};
  const Inputs powers = {{0.01, 100}, {-4, 4}};
  return {FUNCTION(sin, angles, x),      FUNCTION(cos, angles, x),   FUNCTION(tan, angles, x),
          FUNCTION(asin, cosines, x),    FUNCTION(acos, cosines, x), FUNCTION(atan, tens, x),
          FUNCTION(atan2, points, x, y), FUNCTION(exp, tens, x),     FUNCTION(log, sizes, x),
          FUNCTION(pow, powers, x, y)};
}

bool add_all() {
  auto pairs = add_functions<float>();
  for (const auto& pair : add_functions<double>()) {
    pairs.push_back(pair);
  }
  return add_ratio({"portable scalar math, geometric mean", "C library", 1.25, pairs});
}

const bool kAdded = add_all();

}  // namespace
}  // namespace gdparity::bench
