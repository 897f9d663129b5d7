#pragma once

#include "foreign/rows.hpp"

namespace gdparity::foreign {

/// The text as every reader of other people's files sees it: with line feeds for line ends, no byte
/// order mark or colour codes, and empty lines in place of Godot's banner. Throws if it is no text.
/// With `log_lines`, those are emptied too, and counted there. A `store_var` file becomes JSON, but
/// with `as_rows` it stays as it is, for `open_rows`.
ForeignFile open_foreign(InputFile file, bool as_rows = false, std::uint64_t* log_lines = nullptr);

/// A `store_var` file as JSON Lines with floats as bits.
InputFile stored_as_json(InputFile file);

/// Whether it looks like a warning or error of the engine, or a line of a stack trace.
bool is_log_line(std::string_view line);
inline constexpr char kLogLinesCure[] =
    "Keep standard error out of the file, or give compare --ignore '(log lines)'.";

}  // namespace gdparity::foreign
