#include <hwy/targets.h>

#include <string>
#include <vector>

#include <gdparity/batch.hpp>
#include <gdparity/ratios.hpp>

#include "plain_random.hpp"

namespace gdparity::bench {
namespace {

using Rng = gd::RandomNumberGenerator;

// Times `fill(rng, out, to)`. The compiler knows neither the range's end nor the count.
template <class T, class Generator, class Fill>
void add_fill(const std::string& name, std::size_t count, std::int64_t target, Fill fill) {
  benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
    hwy::SetSupportedTargetsForTest(target);
    Generator rng{20270101};
    std::vector<T> out(count);
    std::int32_t to = 100;
    for (auto _ : state) {
      benchmark::DoNotOptimize(to);
      fill(rng, std::span(out), to);
      benchmark::DoNotOptimize(out.data());
      benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(count));
  });
}

struct Targets {
  double scalar;
  double avx512;
  double avx2;
};

template <class T, class Scalar, class Batch>
void add_call(const std::string& call, Targets targets, Scalar scalar, Batch batch) {
  const auto loop = [=](auto& rng, std::span<T> out, std::int32_t to) {
    for (T& value : out) {
      value = static_cast<T>(scalar(rng, to));
    }
  };
  const std::string plain = call + "/plain";
  add_fill<T, PlainRandom>(plain, 4096, 0, loop);
  add_fill<T, Rng>(call + "/scalar", 4096, 0, loop);
  add_ratio({"scalar `" + call + "`", "plain", targets.scalar, {{call + "/scalar", plain}}});

  const auto add_batch = [&](const std::string& label, std::size_t count, std::int64_t target,
                             double ratio) {
    const std::string name = call + "/batch/" + label + "/" + std::to_string(count);
    add_fill<T, Rng>(name, count, target, batch);
    const std::string size = std::to_string(count) + " values, " + label;
    add_ratio({"batch `" + call + "`, " + size, "plain", ratio, {{name, plain}}});
  };
  if ((hwy::SupportedTargets() & HWY_AVX3) != 0) {
    add_batch("AVX-512", 4096, HWY_AVX3, targets.avx512);
  }
  if ((hwy::SupportedTargets() & HWY_AVX2) != 0) {
    add_batch("AVX2", 4096, HWY_AVX2, targets.avx2);
  }
  add_batch("best target", 100, 0, targets.scalar);
  add_batch("best target", 4'000'000, 0, targets.avx2);
}

bool add_all() {
  add_call<std::uint32_t>(
      "randi", {1, 12, 3}, [](auto& rng, std::int32_t) { return rng.randi(); },
      [](Rng& rng, auto out, std::int32_t) { gd::batch::randi(rng, out); });
  add_call<float>(
      "randf", {3, 24, 6}, [](auto& rng, std::int32_t) { return rng.randf(); },
      [](Rng& rng, auto out, std::int32_t) { gd::batch::randf(rng, out); });
  add_call<std::int32_t>(
      "randi_range", {2, 24, 6}, [](auto& rng, std::int32_t to) { return rng.randi_range(1, to); },
      [](Rng& rng, auto out, std::int32_t to) { gd::batch::randi_range(rng, 1, to, out); });
  return true;
}

const bool kAdded = add_all();

}  // namespace
}  // namespace gdparity::bench
