#pragma once

#include "table.hpp"

// Markdown in which printable text stays text.
namespace gdparity::reports::markdown {

/// For a heading, a cell, or a line that starts with our own words.
std::string escaped(std::string_view text);
/// Empty for empty text.
std::string paragraph(std::string_view text);
std::string code_block(std::string_view lines);
/// The rows and notes, without the title. Rows and notes each take at most `bytes`: the last rows
/// and the first notes stay, which in a history are the latest.
std::string table(const Table& table, std::size_t bytes = std::string::npos);

}  // namespace gdparity::reports::markdown
