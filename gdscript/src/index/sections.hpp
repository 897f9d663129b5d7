#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gdparity::gdscript {

/// A `[heading key=value]` of a scene, a resource or project.godot, with the `key = value` lines
/// below it. Values are as they are spelled.
struct Section {
  std::string_view heading;
  std::size_t line = 0;
  std::vector<std::pair<std::string_view, std::string_view>> entries;
  /// From its heading. A line below it may set a script's variable of that name.
  std::string type = {};

  /// Empty if it is absent.
  std::string_view spelling(std::string_view key) const;
  /// The string, or the id in `ExtResource("id")`.
  std::string text(std::string_view key) const;
};

/// It takes any text, since Godot is the judge of these files.
std::vector<Section> read_sections(std::string_view text);

}  // namespace gdparity::gdscript
