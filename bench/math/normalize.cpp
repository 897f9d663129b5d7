#include <array>
#include <cmath>

#include <gdparity/batch.hpp>

#include "timing.hpp"

namespace gdparity::bench {
namespace {

// The engine's algorithm, written the obvious way.
void plain_normalize(std::span<const gd::Vector2> in, std::span<gd::Vector2> out) {
  for (std::size_t i = 0; i < in.size(); ++i) {
    const auto [x, y] = in[i].components();
    const float square = x * x + y * y;
    const float length = std::sqrt(square);
    out[i] = std::bit_cast<gd::Vector2>(square == 0 ? std::array{x, y}
                                                    : std::array{x / length, y / length});
  }
}

void plain_normalize(std::span<const gd::Vector3> in, std::span<gd::Vector3> out) {
  for (std::size_t i = 0; i < in.size(); ++i) {
    const auto [x, y, z] = in[i].components();
    const float square = x * x + y * y + z * z;
    const float length = std::sqrt(square);
    out[i] = std::bit_cast<gd::Vector3>(
        square == 0 ? std::array<float, 3>{} : std::array{x / length, y / length, z / length});
  }
}

template <class Vector>
void add_normalize(const std::string& name, std::size_t count, std::int64_t target,
                   void (*normalize)(std::span<const Vector>, std::span<Vector>)) {
  benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
    const auto floats = random_values<float>(count * sizeof(Vector) / 4, {-1000, 1000}, 1);
    const std::span in(reinterpret_cast<const Vector*>(floats.data()), count);
    std::vector<Vector> out(count);
    time_items(state, count, target, [&] { normalize(in, out); });
  });
}

template <class Vector>
bool add_rows(const std::string& type, std::size_t count) {
  const std::string name = "normalize, " + std::to_string(count) + " " + type;
  add_normalize<Vector>(name + "/plain", count, 0, plain_normalize);
  for (const InstructionSet& set : instruction_sets()) {
    add_normalize<Vector>(name + "/" + set.name, count, set.target, gd::batch::normalize);
    add_ratio({"batch " + name + ", " + set.name,
               "plain",
               10 * set.share,
               {{name + "/" + set.name, name + "/plain"}}});
  }
  return true;
}

const bool kAdded =
    add_rows<gd::Vector2>("Vector2", 4096) && add_rows<gd::Vector3>("Vector3", 4096);

}  // namespace
}  // namespace gdparity::bench
