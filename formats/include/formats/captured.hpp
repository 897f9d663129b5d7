#pragma once

#include "formats/project.hpp"

// The inputs of a probe's real calls: a header, then one case a line, so that git merges them.
namespace gdparity::inline formats {

fs::path captured_file(const Game& game, const std::string& probe);

struct Captured {
  std::string probe;
  std::vector<ChosenCase> cases;
  /// Beside each case, the line that it was read from.
  std::vector<std::size_t> lines = {};
};

Captured read_captured(const fs::path& file);
std::string captured_text(const Captured& captured);
/// Without a line end.
std::string captured_line(const ChosenCase& chosen);

}  // namespace gdparity::inline formats
