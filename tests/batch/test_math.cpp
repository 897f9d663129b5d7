// The scalar functions are the reference here; tests/portable holds those to MPFR.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include <gdparity/batch.hpp>

#include "batch_forms.hpp"
#include "every_target.hpp"
#include "inputs.hpp"

namespace gdparity::math_tests {
namespace {

template <class T>
bool same_bits(const T& a, const T& b) {
  using Bytes = std::array<std::byte, sizeof(T)>;
  return std::bit_cast<Bytes>(a) == std::bit_cast<Bytes>(b);
}

template <class T>
void expect_scalar_bits(const Function& function) {
  std::vector<Input> cases = edge_inputs(function);
  Inputs inputs(function, 2);
  for (int i = 0; i < 6000; ++i) {
    cases.push_back(i < 2000 ? inputs.everyday() : i % 16 == 0 ? inputs.hard() : inputs.varied());
  }
  std::vector<T> first;
  std::vector<T> second;
  for (const Input input : cases) {
    first.push_back(static_cast<T>(input.first));
    second.push_back(static_cast<T>(input.second));
  }
  std::vector<T> out(cases.size());
  batch_form<T>(function.family)(first, second, out);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    ASSERT_TRUE(same_bits(out[i], static_cast<T>(function.call(cases[i]))))
        << describe(function, cases[i]) << " gave " << out[i];
  }
}

// Slides `out` across both inputs in one buffer, at every length up to several vectors.
template <class T, class Whole, class Each>
void expect_any_overlap(const std::vector<T>& original, Whole whole, Each each) {
  constexpr std::size_t kFirst = 40;
  constexpr std::size_t kSecond = 46;
  for (std::size_t count = 0; count < 70; ++count) {
    for (const std::size_t start : {0, 39, 40, 41, 43, 46, 47, 80, 120}) {
      std::vector<T> expected = original;
      for (std::size_t i = 0; i < count; ++i) {
        expected[start + i] = each(original[kFirst + i], original[kSecond + i]);
      }
      std::vector<T> actual = original;
      const std::span all(actual);
      whole(all.subspan(kFirst, count), all.subspan(kSecond, count), all.subspan(start, count));
      ASSERT_TRUE(std::ranges::equal(actual, expected, same_bits<T>))
          << count << " values written at " << start;
    }
  }
}

template <class T>
void expect_any_overlap_in_pow(const Function& function) {
  Inputs inputs(function, 3);
  std::vector<T> values(200);
  std::ranges::generate(values, [&] { return static_cast<T>(inputs.everyday().second); });
  expect_any_overlap(values, batch_form<T>(Family::kPow), [&](T x, T y) {
    return static_cast<T>(function.call({x, y}));
  });
}

// Runs of ordinary vectors, and runs with zeros, subnormals, overflow, infinities and NaNs.
template <class Vector>
std::vector<Vector> some_vectors(std::size_t count) {
  using Limits = std::numeric_limits<float>;
  const std::array special = {0.0F,
                              -0.0F,
                              1e-30F,
                              -1e-22F,
                              Limits::denorm_min(),
                              2e19F,
                              Limits::infinity(),
                              -Limits::quiet_NaN(),
                              std::nanf("5")};
  std::mt19937 bits(4);
  std::vector<Vector> vectors(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t choices = std::array<std::size_t, 3>{0, 5, special.size()}[i / 64 % 3];
    auto components = vectors[i].components();
    for (float& component : components) {
      component = choices > 0 && bits() % 2 == 0
                      ? special[bits() % choices]
                      : static_cast<float>(static_cast<std::int32_t>(bits())) * 1e-6F;
    }
    vectors[i] = std::bit_cast<Vector>(components);
  }
  return vectors;
}

template <class Vector>
void expect_normalized() {
  const std::vector<Vector> in = some_vectors<Vector>(20'003);
  std::vector<Vector> out(in.size());
  gd::batch::normalize(in, out);
  for (std::size_t i = 0; i < in.size(); ++i) {
    ASSERT_TRUE(same_bits(out[i], in[i].normalized())) << "vector " << i;
  }
  expect_any_overlap(
      some_vectors<Vector>(200), [](auto from, auto, auto to) { gd::batch::normalize(from, to); },
      [](const Vector& v, const Vector&) { return v.normalized(); });
}

class BatchMath : public EveryTarget {};

TEST_P(BatchMath, GivesTheScalarBits) {
  for (const Function& function : all_functions()) {
    (function.is_float ? expect_scalar_bits<float> : expect_scalar_bits<double>)(function);
  }
}

TEST_P(BatchMath, TakesEmptyRaggedAndOverlappingSpans) {
  for (const Function& function : all_functions()) {
    if (function.family == Family::kPow) {
      (function.is_float ? expect_any_overlap_in_pow<float>
                         : expect_any_overlap_in_pow<double>)(function);
    }
  }
  gd::batch::sin(std::span<const float>(), std::span<float>());
  gd::batch::normalize(std::span<const gd::Vector2>(), std::span<gd::Vector2>());
}

TEST_P(BatchMath, NormalizesLikeTheScalarCall) {
  expect_normalized<gd::Vector2>();
  expect_normalized<gd::Vector3>();
}

GDPARITY_ON_EVERY_TARGET(BatchMath);

TEST(BatchSpans, MustHaveOneLength) {
  const std::vector<double> two(2, 3.0);
  const std::vector<double> three(3, 3.0);
  std::vector<double> out = two;
  EXPECT_THROW(gd::batch::exp(three, out), gd::Error);
  EXPECT_THROW(gd::batch::atan2(two, three, out), gd::Error);
  EXPECT_EQ(out, two);
}

}  // namespace
}  // namespace gdparity::math_tests
