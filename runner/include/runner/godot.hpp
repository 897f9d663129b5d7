#pragma once

#include "base/process.hpp"

namespace gdparity::runner {

/// The engine's editor binary.
struct Godot {
  fs::path program;
  /// Like "4.6.3.stable".
  std::string version;
  /// A Snap, Flatpak or AppImage does not start when it is confined.
  bool can_be_confined = true;

  /// Runs it headless on a project, with `home` in place of the user's folders and saves. It
  /// is confined to these two folders.
  Launch launch(const fs::path& project, const fs::path& home,
                const std::vector<std::string>& arguments) const;
};

/// `given`, else $GODOT, else the one on PATH. One that cannot record throws.
Godot find_godot(const std::string& given);

/// The scripts of probes/godot/driver, by name.
const std::map<std::string, std::string_view>& godot_driver_files();

}  // namespace gdparity::runner
