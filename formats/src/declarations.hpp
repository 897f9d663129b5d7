#pragma once

#include "formats/project.hpp"

// The entries of a project's "probes", "constants" and "simulations".
namespace gdparity::inline formats {

/// What a file's entries inherit from it and from the files that include it.
struct Inherited {
  NamedDomains domains;
  std::vector<std::string> ignore_fields;
};

void add_probe(Project& project, std::size_t game, const Node& node, const Inherited& scope);
void add_constants(Project& project, std::size_t game, const Node& node);
/// `folder` holds the project's file, from which the scenarios' paths start.
void add_simulation(Project& project, std::size_t game, const Node& node, const fs::path& folder,
                    const Inherited& scope);

/// A path in a project's file, which may have been typed on any platform.
fs::path read_path(const Node& node, const fs::path& folder);

/// A folder for our own short-lived files, which git passes over.
fs::path work_folder_beside(const fs::path& file);

/// Notes the files in `found` that belong to no probe or simulation of the project.
void add_unclaimed_finds(Project& project);

}  // namespace gdparity::inline formats
