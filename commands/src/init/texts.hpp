#pragma once

#include "init/survey.hpp"

// The files that `init` and `add` write.
namespace gdparity::commands {

/// Holds one part of the project for each script.
inline constexpr std::string_view kProbesFolder = "probes";

/// A file of probes/templates, with a value for each @KEY@.
std::string filled_template(const std::string& name,
                            const std::map<std::string, std::string>& values = {});

/// A part for each script that has a probe or a table. No domain gets a name that is `taken`.
FileTexts script_files(const Survey& survey, const std::set<std::string>& taken);

/// The same with every proposal, and no table, under these names.
FileTexts trial_files(const Survey& survey, std::size_t cases);
std::string trial_name(const Candidate& candidate, std::size_t proposal);

/// A row for each function that is no probe, after the lines of `before` about other scripts.
std::string left_out_text(const Survey& survey, std::string_view before);

namespace port {
struct Writer;
}

/// How a port in one language is written, built and started.
struct Language {
  std::string name;
  std::string build_command;
  std::string port_command;
  /// Where its packages lie, in an installed gdparity and in a build folder.
  std::string installed_packages;
  std::string built_packages;
  const port::Writer* writer = nullptr;
};

/// Throws for a name that is none, and for a language whose packages this gdparity lacks.
const Language& find_language(const std::string& name);

}  // namespace gdparity::commands
