#include <gdparity/ratios.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <map>
#include <optional>

namespace gdparity::bench {
namespace {

std::vector<Ratio>& ratios() {
  static std::vector<Ratio> all;
  return all;
}

// Prints Google Benchmark's own lines on standard error, and keeps each benchmark's best speed.
class SpeedCollector : public benchmark::ConsoleReporter {
 public:
  SpeedCollector() : ConsoleReporter(OO_None) { SetOutputStream(&std::cerr); }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Iteration) {
        ConsoleReporter::ReportRuns({run});
        keep(run);
      }
    }
  }

  // Nothing if one of the benchmarks did not run.
  std::optional<double> measure(const Ratio& ratio) const {
    double log_sum = 0;
    for (const auto& [name, baseline] : ratio.pairs) {
      if (!speeds_.contains(name) || !speeds_.contains(baseline)) {
        return std::nullopt;
      }
      log_sum += std::log(speeds_.at(name) / speeds_.at(baseline));
    }
    return std::exp(log_sum / static_cast<double>(ratio.pairs.size()));
  }

  bool had_error() const { return had_error_; }

 private:
  void keep(const Run& run) {
    if (run.error_occurred) {
      had_error_ = true;
      return;
    }
    const benchmark::BenchmarkName& name = run.run_name;
    const double seconds =
        name.time_type.empty() ? run.cpu_accumulated_time : run.real_accumulated_time;
    const auto items = run.counters.find("items_per_second");
    const double speed = items != run.counters.end()
                             ? items->second.value
                             : static_cast<double>(run.iterations) / seconds;
    double& best = speeds_[name.function_name + (name.args.empty() ? "" : "/" + name.args)];
    best = std::max(best, speed);
  }

  std::map<std::string, double> speeds_;
  bool had_error_ = false;
};

// Returns whether every ratio was measured.
bool print_rows(const SpeedCollector& speeds) {
  const bool filtered = benchmark::GetBenchmarkFilter() != ".";
  bool complete = true;
  for (const Ratio& ratio : ratios()) {
    const std::optional<double> measured = speeds.measure(ratio);
    if (!measured && filtered) {
      continue;
    }
    std::printf("| %s | %s | %gx | ", ratio.path.c_str(), ratio.against.c_str(), ratio.target);
    if (measured) {
      std::printf("%.2fx | %s |\n", *measured, *measured >= ratio.target ? "yes" : "**no**");
    } else {
      std::printf("did not run | **no** |\n");
      complete = false;
    }
  }
  return complete;
}

}  // namespace

bool add_ratio(Ratio ratio) {
  ratios().push_back(std::move(ratio));
  return true;
}

}  // namespace gdparity::bench

int main(int argc, char** argv) {
  // Short interleaved repetitions let a benchmark and its baseline see the same machine.
  std::vector<std::string> words{argv[0], "--benchmark_filter=.", "--benchmark_repetitions=5",
                                 "--benchmark_min_time=0.05",
                                 "--benchmark_enable_random_interleaving=true"};
  words.insert(words.end(), argv + 1, argv + argc);
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) {
    arguments.push_back(word.data());
  }
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
    return 2;
  }
  gdparity::bench::SpeedCollector speeds;
  benchmark::RunSpecifiedBenchmarks(&speeds);
  benchmark::Shutdown();
  return gdparity::bench::print_rows(speeds) && !speeds.had_error() ? 0 : 1;
}
