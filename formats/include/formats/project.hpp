#pragma once

#include <variant>

#include "formats/domain.hpp"
#include "formats/dump.hpp"
#include "formats/run.hpp"
#include "formats/scenario.hpp"

// What a person declares in gdparity.json, as docs/project.md describes.
namespace gdparity::inline formats {

/// Where the adapters' folder appears inside the game.
inline constexpr std::string_view kAdaptersFolder = "gdparity_adapters";

/// A Godot project, and where its references are kept.
struct Game {
  /// Empty if the project names none.
  fs::path folder;
  fs::path adapters;
  fs::path references;
  /// Where `fuzz` and `capture` save what they find, and `record` picks it up.
  fs::path found;
  /// Globs of files that no rule depends on.
  std::vector<std::string> ignore;
  /// Files and folders outside the game that its rules read.
  std::vector<fs::path> data;
  /// The project's files, and the folders that gdparity fills. They may lie within the game.
  std::vector<fs::path> own_paths;
  Place place;
};

/// A case that a person or `fuzz` chose.
struct ChosenCase {
  Array in;
  /// The global generator's seed, where it matters.
  std::optional<std::int64_t> seed;
  /// `self` and the globals, by name.
  Dictionary state;

  /// As our files hold it.
  Dictionary fields() const;
};

struct Probe {
  /// "res://file.gd:function", or else an expression over the inputs' names.
  std::string call;
  std::string expression;
  std::vector<std::string> input_names;
  std::vector<Domain> inputs;
  /// How many clean cases are generated, after the examples.
  std::size_t cases = 0;
  std::vector<ChosenCase> examples;
  /// The C library's functions that its results depend on.
  std::vector<std::string> rests_on;
  /// The objects `self` and the globals, by name. It has no parts if there are none.
  Domain state{.kind = Domain::Kind::kRecord};
  /// How many of the examples, the last ones, are real calls that `capture` kept.
  std::size_t captured = 0;

  bool has_objects() const;
};

struct ConstantTable {
  std::string script;
};

/// What generated and fuzzed scenarios are drawn from.
struct ScenarioDomain {
  std::optional<Domain> start;
  std::optional<Domain> commands;
  std::int64_t ticks = 200;
  /// The share of ticks that have a command.
  double rate = 0.3;
};

struct Simulation {
  std::string name;
  std::string stage;
  std::string adapter;
  /// An index into the project's games.
  std::size_t game = 0;
  Rules rules;
  ScenarioDomain domain;
  Place place;
  /// Whether a tick runs its nodes' `_physics_process`. It must say so if they have one.
  std::optional<bool> process;
};

struct DeclaredScenario {
  /// An index into the project's simulations.
  std::size_t simulation = 0;
  /// Written by a person, or to be generated from its name.
  std::variant<Scenario, std::shared_ptr<const ScenarioDomain>> source;
};

/// Something that has a reference: a probe, a table of constants or a scenario.
struct Subject {
  std::string name;
  std::string stage;
  std::size_t game = 0;
  Rules rules;
  /// A digest of all in its declaration that decides what is recorded.
  std::string declaration;
  Place place;
  std::variant<Probe, ConstantTable, DeclaredScenario> what;

  const Probe* probe() const { return std::get_if<Probe>(&what); }
  const ConstantTable* table() const { return std::get_if<ConstantTable>(&what); }
  const DeclaredScenario* scenario() const { return std::get_if<DeclaredScenario>(&what); }
  bool is_expression() const { return probe() != nullptr && probe()->call.empty(); }
  Unit unit() const;
};

/// A file among scenarios or found cases that nothing reads. Runs count and name it.
struct UnreadFile {
  fs::path file;
  std::string stage;
  std::string reason;
};

struct Project {
  fs::path file;
  /// The command that starts the port's driver, in the project's folder.
  std::string port;
  /// The command that builds it, in the same folder; empty for none.
  std::string build;
  /// How long a driver may be silent, in seconds.
  double timeout = 10;
  std::vector<Game> games;
  std::vector<Simulation> simulations;
  std::vector<Subject> subjects;
  std::vector<UnreadFile> unread_files;
  /// The least percentage of the lines under test that `verify` must match.
  std::optional<double> coverage_floor = {};

  /// Null unless the subject is a scenario.
  const Simulation* simulation_of(const Subject& subject) const {
    return subject.scenario() != nullptr ? &simulations[subject.scenario()->simulation] : nullptr;
  }
  fs::path folder() const;
  /// For files that belong in no repository. It is made on demand, and tells git to ignore it.
  fs::path work_folder() const;
};

/// Reads a project with its parts, scenarios and what `fuzz` found. `path` is its file or folder.
Project read_project(const fs::path& path);

/// Whether any of the globs fits the name or the stage; true if there are none.
bool passes_filters(const std::vector<std::string>& globs, std::string_view name,
                    std::string_view stage);

/// An excluded item for each unread file in the scope of these filters.
std::vector<Item> unread_items(const Project& project, const std::vector<std::string>& filters);

/// The file of a probe's found cases, and the folder of a simulation's found scenarios.
fs::path found_cases_file(const Game& game, const std::string& probe);
fs::path found_scenarios_folder(const Game& game, const std::string& simulation);
/// Adds a case to a probe's found ones.
void add_found_case(const Game& game, const Subject& probe, const ChosenCase& found);

}  // namespace gdparity::inline formats
