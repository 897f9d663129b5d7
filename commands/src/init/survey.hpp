#pragma once

#include <set>

#include "commands/init.hpp"
#include "formats/project.hpp"
#include "init/proposal.hpp"

// What becomes of each function of a game.
namespace gdparity::commands {

/// Why a function is no probe.
struct Reason {
  /// A few words that many share. Empty for no reason.
  std::string kind;
  std::string detail;
};

/// A function of the game, and what is learnt about it on the way to a probe.
struct Candidate {
  const gdscript::Function* function = nullptr;
  /// The probe's.
  std::string name;
  Reason reason;
  /// After the trial, only the one that passed.
  std::vector<Proposal> proposals;
  std::size_t cases = 0;
  /// Whether its text leaves room for one result only, so that no more is to be expected.
  bool may_be_constant = false;
  std::vector<std::string> rests_on;
  /// The engine's classes and functions that it needs and the library lacks.
  std::vector<std::string> lacks;

  bool is_probe() const { return reason.kind.empty(); }
};

struct SurveyedScript {
  const gdscript::Class* root = nullptr;
  std::string stage;
  /// With those of its inner classes, in the order of the text.
  std::vector<Candidate> candidates;
  /// Its name is empty if the script has no constants to compare.
  PlannedTable table;
  /// Why Godot does not load it.
  std::string error;

  const std::string& path() const { return root->script->path(); }
  bool has_subjects() const;
  void leave_out(const Reason& reason);
};

using Survey = std::vector<SurveyedScript>;

/// Whether the globs ask for a script. With none, all are asked for.
bool is_asked_for(const std::vector<std::string>& globs, std::string_view script);

/// What the text alone says of these scripts. No stage is one of `taken`, which is in lower case.
Survey survey_scripts(const gdscript::Analysis& analysis,
                      const std::vector<const gdscript::Class*>& scripts,
                      const ProposalOptions& options, std::set<std::string> taken);

/// Of the functions that a reach calls, and their classes, those that the library lacks.
std::vector<std::string> library_gaps(const gdscript::Reach& reach);

}  // namespace gdparity::commands
