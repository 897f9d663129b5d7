#include <gdparity/ratios.hpp>
#include <gdparity/workspace.hpp>

namespace gdparity::bench {
namespace {

constexpr std::string_view kMillionCases = R"({"gdparity": 1, "game": "game", "port": "wide-port",
  "probes": [{"name": "damage.1", "call": "res://rules.gd:damage", "cases": 1000000, "inputs": {
    "attack": {"type": "int", "min": 0, "max": 9999}, "defence": {"type": "int", "min": 0, "max": 999},
    "factor": {"type": "float", "min": 0.5, "max": 2}}}]})";

constexpr std::string_view kMethodCases = R"({"gdparity": 1, "game": "game", "port": "wide-port",
  "domains": {"Hp": {"type": "int", "min": 0, "max": 999}},
  "probes": [{"name": "hurt", "call": "res://fighter.gd:hurt", "cases": 100000,
    "self": {"fields": {"hp": "Hp", "armour": "Hp"}}, "inputs": {"amount": "Hp"}}]})";

template <const std::string_view& kProject>
const Workspace& recorded() {
  static const Workspace workspace;
  if (!fs::exists(workspace.path("gdparity.json"))) {
    workspace.copy("bench/verify/game", "game");
    write_file(workspace.path("gdparity.json"), kProject);
    workspace.run("gdparity record");
  }
  return workspace;
}

/// A copy of the repository's project, imported already so that only recording is timed.
const Workspace& repository() {
  static const Workspace workspace;
  if (!fs::exists(workspace.path("gdparity.json"))) {
    for (const char* part :
         {"probes/engine", "examples/arena", "vectors", "gdparity.json", "gdparity.gate.json"}) {
      workspace.copy(part, part);
    }
    workspace.run("gdparity record --check --filter constants", 3);
  }
  return workspace;
}

void add_pair(const std::string& name, const Workspace& (*project)(), const std::string& port) {
  const auto add = [&](const std::string& command, const std::string& line) {
    return benchmark::RegisterBenchmark((command + '/' + name).c_str(),
                                        [=](benchmark::State& state) {
                                          const Workspace& workspace = project();
                                          for (auto _ : state) {
                                            workspace.run(line);
                                          }
                                        })
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
  };
  add("record", "gdparity record")->Repetitions(1);
  add("verify", "gdparity verify --port " + port);
}

bool add_all() {
  add_pair("million", recorded<kMillionCases>, "wide-port");
  add_pair("objects", recorded<kMethodCases>, "wide-port");
  add_ratio({"`verify`, 100,000 cases of a method",
             "`record` of them",
             10,
             {{"verify/objects", "record/objects"}}});
  add_pair("repository", repository, "example-port");
  add_ratio({"`verify`, a million cases, C++ driver",
             "`record` of them",
             15,
             {{"verify/million", "record/million"}}});
  return add_ratio({"`verify`, the repository's project",
                    "its `record`",
                    10,
                    {{"verify/repository", "record/repository"}}});
}

const bool kAdded = add_all();

}  // namespace
}  // namespace gdparity::bench
