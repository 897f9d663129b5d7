#include "text.hpp"

#include <algorithm>

#include "formats/value_text.hpp"

namespace gdparity::reports {
namespace {

bool continues(char byte) { return (byte & 0xC0) == 0x80; }

std::size_t width_of(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues);
}

}  // namespace

std::string and_more(std::uint64_t count, std::string_view noun) {
  return "... and " + counted(count, noun);
}

std::vector<std::string> printable_lines(std::string_view text, std::size_t limit) {
  std::vector<std::string> lines;
  std::uint64_t more = 0;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (lines.size() < limit) {
      lines.push_back(printable(line, kProseLimit));
    } else {
      ++more;
    }
  }
  if (more > 0) {
    lines.push_back(and_more(more, "more line"));
  }
  return lines;
}

std::string indented(std::string_view lines) {
  std::string out;
  while (!lines.empty()) {
    const std::string_view line = take_line(lines);
    out.append(line.empty() ? "" : "  ").append(line) += '\n';
  }
  return out;
}

std::string columns(const std::vector<Cells>& lines) {
  // One very long cell should not push every other line aside.
  constexpr std::size_t kWidest = 40;
  std::vector<std::size_t> widths;
  for (const Cells& cells : lines) {
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t index = 0; index + 1 < cells.size(); ++index) {
      widths[index] = std::max(widths[index], std::min(width_of(cells[index]), kWidest));
    }
  }
  std::string out;
  for (const Cells& cells : lines) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const std::size_t width = std::min(width_of(cells[index]), widths[index]);
      out.append(cells[index]).append(widths[index] == 0 ? 0 : widths[index] - width + 2, ' ');
    }
    out.erase(out.find_last_not_of(' ') + 1) += '\n';
  }
  return out;
}

}  // namespace gdparity::reports
