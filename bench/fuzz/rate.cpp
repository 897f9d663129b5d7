#include <gdparity/ratios.hpp>

#include "base/shell.hpp"
#include "commands/fuzz.hpp"
#include "inputs/generate.hpp"
#include "runner/original.hpp"
#include "runner/queries.hpp"

namespace gdparity::bench {
namespace {

using namespace inputs;
using namespace runner;
using namespace commands;

struct Workload {
  Project (*project)();
  std::string name;
  /// Cases or ticks: enough to dwarf Godot's start, which both timings include.
  std::int64_t size = 0;
};

/// Without its scenarios, so that fuzz draws every scenario from the one domain.
Project arena() {
  Project project = read_project(SOURCE_FOLDER "/examples/arena/gdparity.json");
  std::erase_if(project.subjects, [](const Subject& one) { return one.scenario() != nullptr; });
  return project;
}

Project loops() { return read_project(SOURCE_FOLDER "/bench/fuzz/loops"); }

/// $GODOT, else the one that scripts/get-godot installs.
std::string godot() {
  if (std::getenv("GODOT") != nullptr) {
    return {};
  }
  Process script({{SOURCE_FOLDER "/scripts/get-godot"}});
  script.wait(Seconds(600));
  const std::string output = script.output().substr(0, script.output().rfind('\n'));
  return output.substr(output.rfind('\n') + 1);
}

/// Requests of the kind that fuzz sends, made before the clock starts.
std::vector<Query> requests_for(const Project& project, const Workload& load) {
  std::vector<Query> queries;
  const auto subject = std::ranges::find(project.subjects, load.name, &Subject::name);
  if (subject != project.subjects.end()) {
    ProbeInputs inputs(*subject->probe(), 1, 0);
    while (std::ssize(queries) < load.size) {
      set_call(queries.emplace_back(), load.name, inputs.next(), 1);
    }
    return queries;
  }
  const ScenarioDomain& domain = project.simulations.front().domain;
  for (std::int64_t ticks = 0; ticks < load.size; ticks += domain.ticks) {
    const Scenario scenario = generate_scenario(domain, ticks);
    const Session::Source next = scenario_queries(load.name, scenario);
    for (Query query; next(query);) {
      queries.push_back(query);
    }
  }
  return queries;
}

void send_all(Session& godot, const std::vector<Query>& queries) {
  const auto pass_over = [](const Query& /*query*/, const Reply& /*unread*/) { return true; };
  if (const std::optional<Failure> failure = godot.play(each_of(queries), pass_over)) {
    throw Error(failure->text());
  }
}

template <Marking marking>
void time_godot_alone(benchmark::State& state, const Workload& load) {
  const Project project = load.project();
  const std::string program = godot();
  const std::vector<Query> queries = requests_for(project, load);
  for (auto _ : state) {
    const Original original(find_godot(program), project, 0);
    send_all(*original.session(marking), queries);
  }
}

void time_fuzz(benchmark::State& state, const Workload& load) {
  const Project project = load.project();
  const FuzzOptions options{godot(), shell_quoted(PORT), {load.name}, 1, load.size};
  for (auto _ : state) {
    if (fuzz(project, options).verdict != Verdict::kPartial) {
      throw Error("fuzz found a difference, so its time says nothing");
    }
  }
}

void add_timing(const char* kind, void (*timing)(benchmark::State&, const Workload&),
                const Workload& load) {
  benchmark::RegisterBenchmark((kind + load.name).c_str(), timing, load)
      ->Repetitions(3)
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond);
}

bool add_all() {
  for (const Workload& load : {Workload{arena, "arena.damage", 500'000},
                               {arena, "arena.advance", 500'000},
                               {arena, "arena", 15'000},
                               {loops, "tight_loop", 400}}) {
    add_timing("godot alone/", time_godot_alone<Marking::kNone>, load);
    if (load.project == arena) {
      add_timing("fuzz/", time_fuzz, load);
      add_ratio({"`fuzz` of " + load.name,
                 "Godot alone, its answers unread",
                 0.7,
                 {{"fuzz/" + load.name, "godot alone/" + load.name}}});
    }
    if (load.name != "arena.advance") {
      add_timing("godot marked/", time_godot_alone<Marking::kLines>, load);
      add_ratio({"Godot with line marks, " + load.name,
                 "the same without",
                 0.6,
                 {{"godot marked/" + load.name, "godot alone/" + load.name}}});
    }
  }
  return true;
}

const bool kAdded = add_all();

}  // namespace
}  // namespace gdparity::bench
