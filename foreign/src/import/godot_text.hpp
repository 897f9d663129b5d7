#pragma once

#include "formats/document.hpp"

namespace gdparity::foreign {

/// Reads JSON, or a ConfigFile as an object of its sections, without Godot: the engine would run
/// any script in it. `Vector2(1, 2)` and its like become lists; an object or resource is refused.
/// `start` is where the text begins in its file.
Node parse_godot_text(std::string_view text, const Place& start);

}  // namespace gdparity::foreign
