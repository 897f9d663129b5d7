// Prints a hash of each gd::portable function's results. The inputs come from integer arithmetic
// and exact scaling, so they are the same on every target.
#include <array>
#include <bit>
#include <cinttypes>
#include <cstdio>
#include <limits>
#include <random>

#include <gdparity/portable.hpp>

namespace {

// Enough for every function to reach its exact path.
constexpr int kCount = 120'000;

template <class T>
T draw(std::mt19937_64& bits, int size) {
  using Limits = std::numeric_limits<T>;
  using Encoding = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
  const std::array<T, 8> edges = {
      0, 1, 2, 0.5, Limits::denorm_min(), Limits::max(), Limits::infinity(), Limits::quiet_NaN()};
  const std::uint64_t word = bits();
  const double fraction = static_cast<double>(static_cast<std::int64_t>(word) >> 11) * 0x1p-52;
  switch (size) {
    case 0:
      return static_cast<T>(fraction);
    case 1:
      return static_cast<T>(fraction * 16);
    case 2:
      return static_cast<T>(fraction * 1024);
    default:
      if (bits() % 4 != 0) {
        return std::bit_cast<T>(static_cast<Encoding>(word));
      }
      return fraction < 0 ? -edges[word % 8] : edges[word % 8];
  }
}

template <class T>
void print_digest(const char* name, T (*function)(T, T)) {
  std::mt19937_64 bits(1);
  std::uint64_t digest = 0;
  for (int i = 0; i < kCount; ++i) {
    const T first = draw<T>(bits, i % 4);
    const T second = draw<T>(bits, i % 4);
    digest = std::rotl(digest, 31) ^ std::bit_cast<std::uint64_t>(double{function(first, second)});
    digest *= 0x9e3779b97f4a7c15;
  }
  std::printf("%s%s %016" PRIx64 "\n", name, sizeof(T) == 4 ? "f" : "", digest);
}

template <class T>
void print_digests() {
  namespace portable = gd::portable;
  print_digest<T>("sin", [](T x, T) { return portable::sin(x); });
  print_digest<T>("cos", [](T x, T) { return portable::cos(x); });
  print_digest<T>("tan", [](T x, T) { return portable::tan(x); });
  print_digest<T>("asin", [](T x, T) { return portable::asin(x); });
  print_digest<T>("acos", [](T x, T) { return portable::acos(x); });
  print_digest<T>("atan", [](T x, T) { return portable::atan(x); });
  print_digest<T>("atan2", portable::atan2);
  print_digest<T>("exp", [](T x, T) { return portable::exp(x); });
  print_digest<T>("log", [](T x, T) { return portable::log(x); });
  print_digest<T>("pow", portable::pow);
}

}  // namespace

int main() {
  print_digests<float>();
  print_digests<double>();
}
