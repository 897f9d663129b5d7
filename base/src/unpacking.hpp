#pragma once

#include "base/files.hpp"

namespace gdparity::inline base {

/// What the file holds, if it starts with the mark of gzip, of Godot's `open_compressed` or of
/// UTF-16.
InputFile unpacked(InputFile file);

}  // namespace gdparity::inline base
