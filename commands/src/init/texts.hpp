#pragma once

#include "init/survey.hpp"

// The files that `init` writes.
namespace gdparity::commands {

/// Texts by their paths within the project's folder.
using FileTexts = std::map<std::string, std::string>;

/// A file of probes/templates, with a value for each @KEY@.
std::string filled_template(const std::string& name,
                            const std::map<std::string, std::string>& values = {});

struct Language;

/// gdparity.json, with a probe for each candidate that has no obstacle.
std::string project_text(const Survey& survey, const fs::path& game, const Language& language);
/// The other candidates, each with its obstacle, a skeleton and a probe's entry.
std::string adapters_text(const Survey& survey);

/// How a port in one language is written, built and started.
struct Language {
  std::string name;
  std::string build_command;
  std::string port_command;
  /// Where its packages lie, in an installed gdparity and in a build folder.
  std::string installed_packages;
  std::string built_packages;
  /// The lines that register a probe and a table, for the user to finish.
  std::string (*probe_line)(const Candidate&);
  std::string (*table_line)(const SurveyedTable&);
  std::string indent;
};

/// Throws for a name that is none, and for a language whose packages this gdparity lacks.
const Language& find_language(const std::string& name);

/// A driver that builds and registers nothing yet.
FileTexts port_files(const Language& language, const Survey& survey);

}  // namespace gdparity::commands
