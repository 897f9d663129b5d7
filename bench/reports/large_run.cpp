#include <fmt/core.h>

#include <cstdlib>

#include <gdparity/ratios.hpp>

#include "formats/run.hpp"
#include "formats/shell.hpp"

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
    write_file(path("game/project.godot"), "config_version=5\n");
    write_file(path("gdparity.json"),
               fmt::format(R"({{"gdparity": 1, "game": "game", "probes": [{}]}})", probes));
    run(fmt::format("record --godot \"$({})\"", shell_quoted(GET_GODOT)), 0);
    verify();
    if (read_run(path("run.json")).counts()[Status::kFailed] < kProbes * kCases / 11) {
      throw Error("the flawed port failed too few cases");
    }
  }

  void verify() const {
    run("verify --out run.json --port " +
        shell_quoted(fmt::format("{} {}", shell_quoted(PORT), kProbes)));
  }

  std::uintmax_t report(const std::string& file) const {
    run("report run.json --out " + file);
    return fs::file_size(path(file));
  }

 private:
  fs::path path(const std::string& name) const { return folder_.path() / name; }

  void run(const std::string& arguments, int code = 1) const {
    const std::string command =
        fmt::format("cd {} && {{ {} {} >log 2>&1; [ $? = {} ] || ! cat log >&2; }}",
                    shell_quoted(folder_.path().string()), shell_quoted(TOOL), arguments, code);
    if (std::system(command.c_str()) != 0) {
      throw Error("unexpected exit code from gdparity " + arguments);
    }
  }

  ScratchFolder folder_;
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
