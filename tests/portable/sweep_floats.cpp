#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "reference.hpp"
#include "sweep.hpp"

namespace gdparity::math_tests {
namespace {

// At least 32 last places of a double; C libraries are off by about one.
constexpr double kMargin = 0x1p-47;

using Block = std::array<float, kBlockSize>;

// The true values for a block, rounded from below and from above.
class Bounds {
 public:
  explicit Bounds(const Function& function) : function_(function) {}

  void enclose(const Block& x) {
    const Family family = function_.family;
    const bool periodic =
        family == Family::kSin || family == Family::kCos || family == Family::kTan;
    if (periodic && std::isfinite(x[0]) && x[0] != 0) {
      return add_angles(x);
    }
    // The others are monotonic, and undefined only past an end, so equal ends make a flat block.
    if (const float front = rounded(x.front()); same_result(front, rounded(x.back()))) {
      below.fill(front);
      above.fill(front);
      return;
    }
    for (std::size_t i = 0; i < kBlockSize; ++i) {
      set(i, function_.library({x[i]}), kMargin);
    }
  }

  Block below{};
  Block above{};

 private:
  float rounded(float x) const {
    const auto result = static_cast<float>(correctly_rounded(function_, {x}));
    return std::isnan(result) ? std::numeric_limits<float>::quiet_NaN() : result;
  }

  void set(std::size_t i, double value, double relative_error) {
    below[i] = static_cast<float>(value * (1 - relative_error));
    above[i] = static_cast<float>(value * (1 + relative_error));
  }

  // x[i] is x[0] + i * step exactly, and the C library is slow to reduce a huge angle.
  void add_angles(const Block& x) {
    if (const double step = double{x[1]} - x[0]; step != step_) {
      step_ = step;
      for (std::size_t i = 0; i < kBlockSize; ++i) {
        sines_[i] = std::sin(step * static_cast<double>(i));
        cosines_[i] = std::cos(step * static_cast<double>(i));
      }
    }
    const double s = std::sin(double{x[0]});
    const double c = std::cos(double{x[0]});
    if (function_.family == Family::kTan) {
      for (std::size_t i = 0; i < kBlockSize; ++i) {
        const Sum sine(s * cosines_[i], c * sines_[i]);
        const Sum cosine(c * cosines_[i], -s * sines_[i]);
        set(i, sine.value / cosine.value, sine.relative_error + cosine.relative_error);
      }
      return;
    }
    const auto [a, b] = function_.family == Family::kSin ? std::pair(s, c) : std::pair(c, -s);
    for (std::size_t i = 0; i < kBlockSize; ++i) {
      const Sum sum(a * cosines_[i], b * sines_[i]);
      set(i, sum.value, sum.relative_error);
    }
  }

  // The margin grows as far as the terms cancel.
  struct Sum {
    Sum(double a, double b)
        : value(a + b),
          relative_error(kMargin * (std::fabs(a) + std::fabs(b)) / std::fabs(value)) {}
    double value;
    double relative_error;
  };

  const Function& function_;
  double step_ = 0;
  std::array<double, kBlockSize> sines_{};
  std::array<double, kBlockSize> cosines_{};
};

}  // namespace

Tally sweep_floats(const Function& function, const std::vector<Form<float>>& forms,
                   std::uint32_t stride) {
  constexpr std::size_t kRun = 256;
  Tally tally;
  Bounds bounds(function);
  Block x;
  std::vector results(forms.size(), std::vector<float>(kBlockSize));
  const auto beyond_doubt = [&](std::size_t first, std::size_t count) {
    const auto same = [&](const auto& values) {
      return std::memcmp(&values[first], &bounds.below[first], count * sizeof(float)) == 0;
    };
    return same(bounds.above) && std::ranges::all_of(results, same);
  };
  for (std::uint32_t block = 0; block < kBlocks; block += stride) {
    for (std::uint32_t i = 0; i < kBlockSize; ++i) {
      x[i] = std::bit_cast<float>(block * kBlockSize + i);
    }
    bounds.enclose(x);
    for (std::size_t form = 0; form < forms.size(); ++form) {
      forms[form](x, x, results[form]);
    }
    for (std::size_t run = 0; run < kBlockSize; run += kRun) {
      if (beyond_doubt(run, kRun)) {
        continue;
      }
      for (std::size_t i = run; i < run + kRun; ++i) {
        if (!beyond_doubt(i, 1)) {
          tally.ask_mpfr(function, {x[i]}, results, i);
        }
      }
    }
    tally.inputs += kBlockSize;
  }
  return tally;
}

}  // namespace gdparity::math_tests
