#include <fmt/format.h>

#include <gdparity/ratios.hpp>
#include <gdparity/workspace.hpp>

#include "compare/verdict.hpp"
#include "formats/run.hpp"

namespace gdparity::bench {
namespace {

// Many probes of the default size, since a report's work grows with probes and not with cases.
constexpr int kProbes = 2'000;
constexpr int kCases = 500;

/// A million cases recorded in Godot, and the run of a port that fails a tenth of them.
class LargeRun {
 public:
  LargeRun() {
    std::string probes;
    for (int index = 0; index < kProbes; ++index) {
      probes += fmt::format(R"({}{{"name": "scale.{}", "stage": "stage{}", "cases": {},
          "expression": "amount * 1.5",
          "inputs": {{"amount": {{"type": "int", "min": 1, "max": 1000000}}}}}})",
                            index == 0 ? "" : ",", index, index % 20, kCases);
    }
    write_file(workspace_.path("game/project.godot"), "config_version=5\n");
    write_file(workspace_.path("gdparity.json"),
               fmt::format(R"({{"gdparity": 1, "game": "game", "probes": [{}]}})", probes));
    workspace_.run("gdparity record");
    verify();
    if (compare::read_run(workspace_.path("run.json")).counts()[Status::kFailed] <
        kProbes * kCases / 11) {
      throw Error("the flawed port failed too few cases");
    }
  }

  void verify() const {
    workspace_.run(fmt::format("gdparity verify --out run.json --port 'flawed-port {}'", kProbes),
                   1);
  }

  std::uintmax_t report(const std::string& file) const {
    workspace_.run("gdparity report run.json --out " + file, 1);
    return fs::file_size(workspace_.path(file));
  }

 private:
  Workspace workspace_;
};

void add_timing(const std::string& name, const std::string& file) {
  benchmark::RegisterBenchmark(name.c_str(),
                               [file](benchmark::State& state) {
                                 static const LargeRun large;
                                 for (auto _ : state) {
                                   if (file.empty()) {
                                     large.verify();
                                   } else {
                                     state.counters["bytes"] =
                                         static_cast<double>(large.report(file));
                                   }
                                 }
                               })
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond);
}

bool add_all() {
  add_timing("report/its verify", "");
  for (const std::string ending : {"html", "md", "xml"}) {
    add_timing("report/" + ending, "report." + ending);
    add_ratio({"`report` as ." + ending + ", a million cases, a tenth failing",
               "its `verify`",
               1,
               {{"report/" + ending, "report/its verify"}}});
  }
  return true;
}

const bool kAdded = add_all();

}  // namespace
}  // namespace gdparity::bench
