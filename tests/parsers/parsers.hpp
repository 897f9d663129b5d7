#pragma once

#include <string>
#include <string_view>

namespace gdparity::test {

/// Gives any bytes to the parser of this name. A refusal is false; a result that breaks one of the
/// parser's promises throws std::logic_error, and other exceptions pass through.
bool feed_parser(const std::string& name, std::string_view bytes);

/// Reads, analyses and rewrites a game of one script or scene.
void feed_game_file(const std::string& path, std::string_view bytes);

}  // namespace gdparity::test
