// What the benchmarks of this folder share.
#pragma once

#include <hwy/targets.h>

#include <random>
#include <string>
#include <vector>

#include <gdparity/ratios.hpp>

namespace gdparity::bench {

struct Range {
  double low;
  double high;
};

template <class T>
std::vector<T> random_values(std::size_t count, Range range, std::uint64_t seed) {
  std::mt19937_64 bits(seed);
  std::uniform_real_distribution<double> distribution(range.low, range.high);
  std::vector<T> values(count);
  for (T& value : values) {
    value = static_cast<T>(distribution(bits));
  }
  return values;
}

/// An instruction set of the batch functions, and what the targets are multiplied by on it.
struct InstructionSet {
  std::string name;
  std::int64_t target;
  double share;
};

inline std::vector<InstructionSet> instruction_sets() {
  std::vector<InstructionSet> sets = {
      {"AVX-512", HWY_AVX3, 1}, {"AVX2", HWY_AVX2, 0.5}, {"NEON", HWY_NEON, 0.25}};
  std::erase_if(sets, [](const auto& set) { return (hwy::SupportedTargets() & set.target) == 0; });
  return sets;
}

/// Times `work`, which handles `count` items, with Highway held to `target` (0 for the best).
template <class Work>
void time_items(benchmark::State& state, std::size_t count, std::int64_t target, Work work) {
  hwy::SetSupportedTargetsForTest(target);
  for (auto _ : state) {
    work();
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(count));
}

}  // namespace gdparity::bench
