#include "diagnosis/evidence.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <utility>

#include "gdparity/godot/pcg32.hpp"

namespace gdparity::compare {
namespace {

using Draws = std::vector<std::uint64_t>;

template <class Next>
Draws take(std::size_t count, Next next) {
  Draws draws(count);
  std::ranges::generate(draws, next);
  return draws;
}

template <class Engine>
Draws standard(std::uint64_t seed, std::size_t count) {
  return take(count, Engine(static_cast<typename Engine::result_type>(seed)));
}

Draws pcg_from(std::uint64_t state, std::uint64_t increment, std::size_t count) {
  return take(count, [&] {
    return gd::Pcg32::output(std::exchange(state, state * gd::Pcg32::kMultiplier + increment));
  });
}

/// As PCG's own code seeds it: a step from zero, the seed added, and another step.
Draws pcg_seeded(std::uint64_t seed, std::uint64_t increment, std::size_t count) {
  return pcg_from((increment + seed) * gd::Pcg32::kMultiplier + increment, increment, count);
}

template <std::uint64_t kIncrement, auto kStart = pcg_seeded>
Draws pcg(std::uint64_t seed, std::size_t count) {
  return kStart(seed, kIncrement, count);
}

/// Knuth's subtractive generator, as .NET seeds it.
Draws system_random(std::uint64_t seed, std::size_t count) {
  constexpr std::int64_t kModulus = INT32_MAX;
  const auto minus = [](std::int64_t a, std::int64_t b) {
    const std::int64_t difference = static_cast<std::int32_t>(a - b);
    return difference < 0 ? difference + kModulus : difference;
  };
  std::array<std::int64_t, 56> table{};
  std::int64_t previous =
      161803398 - std::min(std::abs(std::int64_t{static_cast<std::int32_t>(seed)}), kModulus);
  std::int64_t current = 1;
  table[55] = previous;
  for (std::size_t index = 1; index < 55; ++index) {
    table[21 * index % 55] = current;
    previous = std::exchange(current, minus(previous, current));
  }
  for (std::size_t index = 0; index < std::size_t{4} * 55; ++index) {
    const std::size_t slot = index % 55 + 1;
    table[slot] = minus(table[slot], table[1 + (slot + 30) % 55]);
  }
  std::size_t drawn = 0;
  return take(count, [&] {
    const std::size_t slot = drawn++ % 55 + 1;
    return table[slot] = minus(table[slot], table[(slot + 20) % 55 + 1]) % kModulus;
  });
}

Draws microsoft_rand(std::uint64_t seed, std::size_t count) {
  return take(count, [&] { return ((seed = seed * 214013 + 2531011) >> 16) & 0x7fff; });
}

/// An additive generator with lags 3 and 31, filled by MINSTD.
Draws glibc_rand(std::uint64_t seed, std::size_t count) {
  constexpr std::size_t kDiscarded = 344;
  Draws words{static_cast<std::uint32_t>(seed) == 0 ? 1 : static_cast<std::uint32_t>(seed)};
  for (std::size_t index = 1; index < kDiscarded + count; ++index) {
    const std::int64_t product = std::int64_t{16807} * static_cast<std::int32_t>(words.back());
    words.push_back(index < 31   ? (product % INT32_MAX + INT32_MAX) % INT32_MAX
                    : index < 34 ? words[index - 31]
                                 : words[index - 31] + words[index - 3]);
  }
  std::size_t next = kDiscarded;
  return take(count, [&] { return static_cast<std::uint32_t>(words[next++]) >> 1; });
}

constexpr std::uint64_t kGodot = gd::Pcg32::kIncrement;
constexpr std::uint64_t kReferenceIncrement = 0xda3e39cb94b95bdb;

constexpr auto kGenerators = std::to_array<KnownGenerator>({
    {"Godot's generator", 0x1p32, pcg<kGodot>},
    // The first draw is then the same on every stream.
    {"PCG32 with the seed taken as its state", 0x1p32, pcg<kGodot, pcg_from>},
    {"Godot's generator without the last step of its seeding", 0x1p32,
     [](auto seed, auto count) { return pcg_from(kGodot + seed, kGodot, count); }},
    {"Godot's generator with the seed cut to 32 bits", 0x1p32,
     [](auto seed, auto count) { return pcg<kGodot>(static_cast<std::uint32_t>(seed), count); }},
    {"Godot's generator with the seed cut to a signed 32 bits", 0x1p32,
     [](auto seed, auto count) { return pcg<kGodot>(static_cast<std::int32_t>(seed), count); }},
    {"PCG32 with the seed used as the stream too", 0x1p32,
     [](auto seed, auto count) { return pcg_seeded(seed, seed * 2 + 1, count); }},
    {"PCG32 with the seed used as the increment too", 0x1p32,
     [](auto seed, auto count) { return pcg_seeded(seed, seed | 1, count); }},
    {"PCG32 with the seed and Godot's stream swapped", 0x1p32,
     [](auto seed, auto count) { return pcg_seeded(kGodot / 2, seed * 2 + 1, count); }},
    {"PCG32 with Godot's stream number as its increment", 0x1p32, pcg<kGodot / 2>},
    {"PCG32 on stream 0", 0x1p32, pcg<1>},
    {"PCG32 on stream 1", 0x1p32, pcg<3>},
    {"PCG32 on stream 54", 0x1p32, pcg<109>},
    {"PCG32 with the increment 0xda3e39cb94b95bdb", 0x1p32, pcg<kReferenceIncrement>},
    {"PCG32 on stream 0xda3e39cb94b95bdb", 0x1p32, pcg<kReferenceIncrement * 2 + 1>},
    {"System.Random", INT32_MAX, system_random},
    {"std::mt19937", 0x1p32, standard<std::mt19937>},
    {"std::mt19937_64", 0x1p64, standard<std::mt19937_64>},
    {"std::minstd_rand", INT32_MAX, standard<std::minstd_rand>},
    {"std::minstd_rand0", INT32_MAX, standard<std::minstd_rand0>},
    {"glibc's rand()", 0x1p31, glibc_rand},
    {"Microsoft's rand()", 0x1p15, microsoft_rand},
});

}  // namespace

std::span<const KnownGenerator> known_generators() { return kGenerators; }

}  // namespace gdparity::compare
