#pragma once

#include "init/texts.hpp"
#include "runner/godot.hpp"

// More probes for scripts that `init` or `add` has been through.
namespace gdparity::commands {

bool includes_probes_folder(const Project& project);

/// With UI, and with stages that the project does not have.
Survey survey_later(const Project& project, const gdscript::Analysis& analysis,
                    const std::vector<const gdscript::Class*>& scripts);

/// The survey's probes in new files, with what the port lacks for them.
FileTexts later_files(const runner::Godot& godot, const Project& project,
                      const gdscript::Analysis& analysis, const Survey& survey);

}  // namespace gdparity::commands
