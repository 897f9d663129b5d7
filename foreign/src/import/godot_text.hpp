#pragma once

#include <functional>

#include "formats/document.hpp"

namespace gdparity::foreign {

/// Reads JSON and ConfigFiles without Godot, which would run any script in one. `Vector2(1, 2)` and
/// its like become lists whose `scalar` is that value; an object or resource is refused.
struct GodotText {
  std::shared_ptr<const std::string> file;
  /// For an outline: the rest of a list is passed over once this holds for its first elements. Each
  /// list's `scalar` is then where its elements start, with the text at `offset`.
  std::function<bool(const Node&)> has_seen_enough = {};
  std::size_t offset = 0;

  bool is_config_file(std::string_view text) const;
  /// A ConfigFile as an object of its sections. The text starts in that line.
  Node config_file(std::string_view text, std::size_t line) const;
  Node value(std::string_view text, std::size_t line) const;
};

}  // namespace gdparity::foreign
