#pragma once

#include <string>
#include <vector>

#include "reports/terminal.hpp"

namespace gdparity {

/// How many bytes of a name, and of a reason or message, a report shows.
inline constexpr std::size_t kNameLimit = 200;
inline constexpr std::size_t kProseLimit = 1000;

using Cells = std::vector<std::string>;

/// Lines whose cells stand in columns, two spaces apart. A line's last cell widens no column.
std::string columns(const std::vector<Cells>& lines);

/// The lines of a message, made printable; at most `limit`, then one that counts the rest.
std::vector<std::string> printable_lines(std::string_view text, std::size_t limit);

}  // namespace gdparity
