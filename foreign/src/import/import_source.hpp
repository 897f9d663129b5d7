#pragma once

#include <utility>

#include "foreign/state_log.hpp"
#include "gdparity/protocol/json_cursor.hpp"

namespace gdparity::foreign {

/// The text of a file that is being imported. It is read once, since it may be a pipe, and only as
/// far as needed, since a log may be larger than memory.
class ImportSource {
 public:
  explicit ImportSource(const fs::path& file);

  /// The first line that is not blank, a comment or Godot's banner; after `read_whole`, all from
  /// there on.
  std::string_view head() const { return head_; }
  /// Whether another such line follows the first. Once it does, it is too late for `read_whole`.
  bool has_second_line();
  void read_whole();

  /// A log's next line or, after `read_whole`, the next object of a list or a sequence. It is valid
  /// until the next call.
  std::optional<std::string_view> next_entry();
  /// Where the latest entry starts, or else the head.
  const Place& place() const { return place_; }
  /// The comments that were passed over since the last call.
  Array take_comments() { return std::exchange(comments_, {}); }

 private:
  std::optional<std::string_view> next_content_line();
  std::optional<std::string_view> next_object();
  void move_place_to(std::size_t offset);

  LineReader lines_;
  Array comments_;
  Place place_;
  std::string head_;
  std::optional<std::string_view> second_line_;
  std::size_t entries_ = 0;
  /// Walks `head_` after `read_whole`.
  std::optional<JsonCursor> whole_;
  bool is_list_ = false;
  std::size_t counted_ = 0;
};

/// Checks a log and writes it as a trace, in the memory of one state.
LogSummary import_state_log(ImportSource& log, const fs::path& out, const std::string& name,
                            const FieldNames& names, bool keeps_others = false);

}  // namespace gdparity::foreign
