#pragma once

#include "formats/state.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/json_cursor.hpp"

namespace gdparity::foreign {

/// A number, `true`, `false` or `null` as other programs write them, `NaN` and `1e99999` included.
/// An integer beyond 64 bits becomes text, which keeps every digit.
Value decode_foreign_word(std::string_view word);

/// Reads the values of a state log.
struct LogValues {
  /// Whether the log has our spelling, so that "f64:..." and {"$Vector2":...} are more than they
  /// seem.
  bool ours = false;
  /// Whether "(1.0, 2.0)" is read as the list of those numbers.
  bool reads_vectors = false;

  Value read(JsonCursor& cursor) const;
  /// Reads text that is known to be one value.
  Value read(std::string_view text) const;
  /// The first path inside `known` at which such text differs from it, if any.
  std::optional<std::string> difference(std::string_view text, const Value& known) const;

  /// Reads the next value as the changes that would turn `known` into it. Keys compare in any order
  /// and numbers by value. What is equal is not built.
  std::vector<Change> read_changes(JsonCursor& cursor, const Value& known) const;
};

}  // namespace gdparity::foreign
