#pragma once

#include "formats/project.hpp"
#include "runner/godot.hpp"

// What Godot says of a game's scripts. probes/godot/survey is the other end.
namespace gdparity::commands {

/// A GDScript type. One that is not declared is "Variant".
struct ScriptType {
  std::string name;
  /// An enum's members.
  Array values;
  /// A typed Array's element, or a typed Dictionary's key and value.
  std::vector<ScriptType> inner;
};

struct Parameter {
  std::string name;
  ScriptType type;
};

/// A function of the game, and what is learnt about it on the way to a probe.
struct Candidate {
  std::string script;
  std::string function;
  /// The probe's.
  std::string name;
  std::vector<Parameter> parameters;
  std::vector<std::string> rests_on;
  /// Why it needs an adapter; empty while it may become a probe.
  std::string obstacle;
  /// An adapter's text from its parameter list on, and those parameters.
  std::string skeleton;
  std::vector<Parameter> skeleton_inputs;

  /// Whether it only works on small numbers that are not negative.
  bool is_narrowed = false;
  bool draws = false;
  bool changes_arguments = false;
};

struct SurveyedTable {
  std::string script;
  std::string name;
  std::vector<std::string> constants;
};

struct Survey {
  std::size_t scripts = 0;
  std::vector<std::string> broken_scripts;
  std::vector<Candidate> candidates;
  std::vector<SurveyedTable> tables;

  void leave_out(const std::string& script, const std::string& error);
};

Survey survey_game(const runner::Godot& godot, const Game& game);

/// Calls the candidates as `record` will, and gives an obstacle to each that would make a poor
/// probe.
void try_candidates(const runner::Godot& godot, const fs::path& game, Survey& survey);

}  // namespace gdparity::commands
