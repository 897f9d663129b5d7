#pragma once

#include "base/files.hpp"

namespace gdparity::foreign {

/// The text as every reader of other people's files sees it: with line feeds for line ends, no
/// byte order mark, and empty lines in place of Godot's banner. Throws if it is no text.
InputFile tidied(InputFile file);

}  // namespace gdparity::foreign
