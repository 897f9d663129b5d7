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
  /// Whether it runs C#.
  bool has_dotnet = false;
  /// Without one, the driver reads errors from the engine's copy of its standard error.
  bool has_logger = true;
  /// Godot 4.2 on Windows reads only a console, so its driver looks for the files of requests.
  bool reads_input = true;

  /// Runs it headless on a project, with `home` in place of the user's folders and saves. It
  /// is confined to these two folders.
  Launch launch(const fs::path& project, const fs::path& home,
                const std::vector<std::string>& arguments) const;
};

/// The minor version of Godot 4 whose bits an engine has: 6 for "4.6.3.stable". Redot's versions
/// from 26 on are taken as 4.5. Nothing for any other text.
std::optional<int> minor_version(const std::string& engine);

/// From what it prints for --version, such as "4.6.3.stable.mono.official.7d41c59". One that
/// cannot record throws.
Godot described_godot(const fs::path& program, const std::string& line);

/// `given`, else $GODOT, else the one on PATH. One that cannot record throws.
Godot find_godot(const std::string& given);

[[noreturn]] void refuse_double_precision(const Place& place);

/// The scripts of probes/godot/driver, by name.
const std::map<std::string, std::string_view>& godot_driver_files();

}  // namespace gdparity::runner
