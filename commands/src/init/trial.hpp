#pragma once

#include "init/rehearsal.hpp"

namespace gdparity::commands {

/// Finds out in Godot which of a survey's candidates can be recorded.
class Trial {
 public:
  /// Leaves each candidate with one proposal and a count of cases, or with a reason. Of `project`,
  /// only its first game and its timeout are used.
  Trial(const runner::Godot& godot, const Project& project, Survey& survey);

  /// Adds the values of constants that the port needs from other scripts, as tables without a name.
  /// While this lasts, the plan can also ask for the engine's properties.
  void complete(PortPlan& plan);

 private:
  /// A fixed number, so that each Godot meets the same functions on any machine.
  static constexpr std::size_t kGodots = 2;

  struct Accepted {
    std::size_t proposal = 0;
    Tried tried;
  };

  const Rehearsal& rehearsal();
  Answer constants_of(runner::Session& session, const std::string& script);
  void try_script(runner::Session& session, SurveyedScript& script);
  /// Returns whether Godot had to be started again.
  bool choose_proposal(runner::Session& session, Candidate& candidate);
  void repeat_script(runner::Session& session, SurveyedScript& script);

  const runner::Godot& godot_;
  const Project& project_;
  const Survey& survey_;
  std::optional<Rehearsal> rehearsal_;
  std::array<std::unique_ptr<runner::Session>, kGodots> sessions_;
  std::map<const Candidate*, Accepted> accepted_;
};

}  // namespace gdparity::commands
