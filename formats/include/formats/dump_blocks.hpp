#pragma once

#include <vector>

#include "formats/dump.hpp"

namespace gdparity::inline formats {

std::size_t count_lines(std::string_view text);

/// Takes the first line that is not blank off `text`, and returns it without white space around
/// it. Empty at the end.
std::string_view take_filled_line(std::string_view& text);
/// Godot prints this line above whatever a script prints.
bool is_godot_banner(std::string_view line);

/// Whole lines of a dump, unparsed.
struct DumpBlock {
  /// Bytes that may be read past the text's end.
  static constexpr std::size_t kPadding = 64;

  std::vector<char> buffer;
  std::string_view text;
  std::size_t cases = 0;
  /// Whether every line starts with `{` and ends with `}` and a bare line feed.
  bool is_tidy = true;
  Place start;

  Place place_of(std::string_view line) const;
  /// Parses one of its lines, and names the place if it is damaged.
  Case parse(std::string_view line) const;
};

/// Reads a dump in blocks that fit a processor's cache, for threads to share out.
class DumpBlocks {
 public:
  explicit DumpBlocks(InputFile file);

  const DumpHeader& header() const { return header_; }
  bool at_end() const { return is_file_read_ && rest_.empty(); }

  /// Reads the next `cases` cases, or a block's worth. Only at the end are there none. A file that
  /// is cut off, or whose header has another count, throws.
  void read(DumpBlock& block, std::optional<std::size_t> cases = std::nullopt);

 private:
  void fill(DumpBlock& block, std::optional<std::size_t> cases);
  std::size_t append(DumpBlock& block, std::size_t size, std::size_t wanted);

  InputFile file_;
  DumpHeader header_;
  /// What was read beyond the latest block.
  std::string rest_;
  bool is_file_read_ = false;
  std::size_t lines_ = 0;
  std::size_t cases_ = 0;
  double bytes_per_case_ = 16;
};

}  // namespace gdparity::inline formats
