#pragma once

#include "base/process.hpp"

namespace gdparity::runner {

/// The engine's editor binary.
struct Godot {
  fs::path program;
  /// Like "4.6.3.stable".
  std::string version;

  /// Runs it headless on a project, with `home` in place of the user's folders and saves.
  Launch launch(const fs::path& project, const fs::path& home,
                const std::vector<std::string>& arguments) const;
};

/// `given`, else $GODOT, else the one on PATH. One that cannot record throws.
Godot find_godot(const std::string& given);

/// The scripts of probes/godot/driver, by name.
const std::map<std::string, std::string_view>& godot_driver_files();

}  // namespace gdparity::runner
