#pragma once

#include <string>
#include <vector>

namespace gdparity::reports {

/// Printable text that each output lays out in its own way.
struct Table {
  struct Cell {
    std::string text;
    /// Its text says why, so that an output without emphasis loses nothing.
    bool stands_out = false;
  };

  std::string title;
  /// The first is the header.
  std::vector<std::vector<Cell>> rows;
  /// Sentences under the table. Each starts with our own words.
  std::vector<std::string> notes;
};

}  // namespace gdparity::reports
