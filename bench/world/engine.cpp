#include "engine.hpp"

#include <fstream>
#include <map>

#include <gdparity/workspace.hpp>

namespace gdparity::bench {
namespace {

struct Measured {
  double seconds = 0;
  std::int64_t checksum = -1;
};

Measured measured(const std::string& part, const std::string& name) {
  static std::map<std::string, Measured> lines;
  if (!lines.contains(name)) {
    const Workspace workspace;
    workspace.copy("bench/world/engine.gd", "engine.gd");
    workspace.run(R"(HOME=$PWD "$GODOT" --headless --no-header --script engine.gd -- )" + part +
                  " >times");
    std::ifstream times(workspace.path("times"));
    for (std::string title; times >> title;) {
      times >> lines[title].seconds >> lines[title].checksum;
    }
  }
  return lines[name];
}

}  // namespace

void add_engine_baseline(const std::string& part, const std::string& name,
                         const std::function<std::int64_t()>& checksum) {
  const auto report = [part, name, checksum](benchmark::State& state) {
    for ([[maybe_unused]] auto once : state) {
      const Measured godot = measured(part, name);
      if (godot.checksum != checksum()) {
        state.SkipWithError("Godot's results are not the library's");
        break;
      }
      state.SetIterationTime(godot.seconds);
    }
  };
  benchmark::RegisterBenchmark(("godot/" + name).c_str(), report)->UseManualTime()->Iterations(1);
}

}  // namespace gdparity::bench
