#include <algorithm>

#include "base/workers.hpp"
#include "formats/references.hpp"
#include "record/added_inputs.hpp"
#include "record/steerer.hpp"

namespace gdparity::commands {
namespace {

/// For each set of generated scenarios.
constexpr std::size_t kTicksPerGeneratedTick = 4;
constexpr std::size_t kFewestSearchTicks = 12'000;
constexpr std::size_t kMostSearchTicks = 100'000;

/// One `generate` entry, by its first scenario.
struct GeneratedSet {
  const Subject* first;
  const ScenarioDomain* domain;
  std::size_t ticks = 0;
  std::vector<inputs::SteeredScenario> found = {};
};

std::vector<GeneratedSet> sets_to_steer(const Project& project, const Simulation& simulation,
                                        const std::vector<std::string>& filters) {
  std::vector<GeneratedSet> sets;
  for (const Subject& subject : project.subjects) {
    if (project.simulation_of(subject) != &simulation) {
      continue;
    }
    if (!passes_filters(filters, subject.name, subject.stage)) {
      return {};
    }
    if (const auto* domain = std::get_if<1>(&subject.scenario()->source)) {
      if (sets.empty() || sets.back().domain != domain->get()) {
        sets.push_back({&subject, domain->get()});
      }
      sets.back().ticks += (*domain)->ticks;
    }
  }
  return sets;
}

std::set<std::uint32_t> recorded_marks(const Project& project, const Simulation& simulation,
                                       const FunctionMap& map) {
  const fs::path& folder = project.games[simulation.game].references;
  const Lock lock = open_references(folder);
  std::map<std::string, const MappedFunction*> functions;
  for (const MappedFunction& function : map) {
    functions[function.id()] = &function;
  }
  std::set<std::uint32_t> marks;
  for (const Subject& subject : project.subjects) {
    if (project.simulation_of(subject) == &simulation) {
      const ReachedMarksReader reached(folder / coverage_file(subject.name),
                                       *lock.find(subject.name, Origin::kGodot), functions);
      marks.insert(reached.of_all().begin(), reached.of_all().end());
    }
  }
  return marks;
}

void search_sets(const runner::Original& original, const Simulation& simulation,
                 const std::set<std::uint32_t>& known, std::vector<GeneratedSet>& sets) {
  const std::size_t searchers = std::min(kMostSearchers, sets.size());
  side_by_side(searchers, [&](std::size_t first) {
    Steerer steerer(original);
    for (std::size_t index = first; index < sets.size(); index += searchers) {
      GeneratedSet& set = sets[index];
      const inputs::SearchPlan plan{
          inputs::seed_of_name(set.first->name),
          std::clamp(kTicksPerGeneratedTick * set.ticks, kFewestSearchTicks, kMostSearchTicks)};
      set.found = steerer.scenarios(simulation, *set.domain, plan, known);
    }
  });
}

}  // namespace

std::vector<fs::path> save_steered_scenarios(const Project& project, const runner::Godot& godot,
                                             const std::vector<std::string>& filters) {
  std::vector<fs::path> files;
  for (const Simulation& simulation : project.simulations) {
    const Game& game = project.games[simulation.game];
    std::vector<GeneratedSet> sets = sets_to_steer(project, simulation, filters);
    if (sets.empty() || read_function_map(game.references / kFunctionMapName).empty()) {
      continue;
    }
    const Progress progress("Searching for scenarios", 0);
    const runner::Original original(godot, project, simulation.game, runner::Purpose::kScenarios);
    std::set<std::uint32_t> known = recorded_marks(project, simulation, original.function_map());
    search_sets(original, simulation, known, sets);
    for (GeneratedSet& set : sets) {
      inputs::keep_what_adds(set.found, known);
      for (auto& [scenario, marks] : set.found) {
        scenario.stage = set.first->stage;
        scenario.name = fmt::format("{}-steered-{}", simulation.name.substr(0, 100),
                                    scenario_digest(scenario).substr(0, 8));
        const fs::path file =
            found_scenarios_folder(game, simulation.name) / (scenario.name + ".json");
        if (!fs::exists(file)) {
          write_file(files.emplace_back(file), scenarios_text({scenario}));
        }
      }
    }
  }
  return files;
}

}  // namespace gdparity::commands
