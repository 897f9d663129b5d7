#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <gdparity/ratios.hpp>
#include <gdscript/rewrite.hpp>

namespace gdparity::bench {
namespace {

constexpr std::int64_t kLines = 40'000;

/// The repository's own GDScript, in as many folders as it takes.
gdscript::Texts large_game() {
  namespace fs = std::filesystem;
  gdscript::Texts texts;
  for (std::int64_t lines = 0, copy = 0; lines < kLines; ++copy) {
    for (const char* folder : {"examples/arena/godot", "probes/godot"}) {
      for (const auto& entry : fs::recursive_directory_iterator(fs::path(SOURCE_FOLDER) / folder)) {
        if (entry.path().extension() == ".gd" && lines < kLines) {
          std::ostringstream text;
          text << std::ifstream(entry.path()).rdbuf();
          const std::string& kept =
              texts["res://" + std::to_string(copy) + entry.path().generic_string()] = text.str();
          lines += std::count(kept.begin(), kept.end(), '\n');
        }
      }
    }
  }
  return texts;
}

void read_and_rewrite(benchmark::State& state) {
  const gdscript::Texts texts = large_game();
  for (auto _ : state) {
    benchmark::DoNotOptimize(gdscript::rewrite(gdscript::Game(texts)));
  }
  state.SetItemsProcessed(state.iterations() * kLines);
}

/// The budget as a benchmark: each iteration is said to take a second.
void one_second(benchmark::State& state) {
  for (auto _ : state) {
    state.SetIterationTime(1);
  }
  state.SetItemsProcessed(state.iterations() * kLines);
}

bool add_all() {
  benchmark::RegisterBenchmark("gdscript/rewrite", read_and_rewrite)->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("gdscript/budget", one_second)->UseManualTime()->Iterations(1);
  return add_ratio({"reading and rewriting 40,000 lines of GDScript",
                    "1 s",
                    1,
                    {{"gdscript/rewrite", "gdscript/budget"}}});
}

const bool kAdded = add_all();

}  // namespace
}  // namespace gdparity::bench
