#pragma once

#include "foreign/field_names.hpp"
#include "formats/document.hpp"

namespace gdparity::foreign {

/// The node that a key, or else a dotted path, names under `node`; or null.
const Node* find_member(const Node& node, std::string_view name);

/// Programs that fear for a large number's digits put it in quotes. Null has none.
std::optional<std::int64_t> whole_number_of(const Node* node);

inline constexpr std::size_t kNamesShown = 10;
/// For a message.
std::string keys_text(const Node& node);

/// Tells the rows of a replay apart.
struct RowNames {
  explicit RowNames(const FieldNames& fields) : names(fields) {}

  bool is_held(const Node& row) const;
  bool is_event(const Node& row) const;
  /// Whether it has a whole frame or tick, and no option asks for another shape.
  bool is_command(const Node& row) const;
  /// A header or an end: an object that is no row, nor one that has lost its frame.
  bool is_aside(const Node& row) const;
  /// The key of its frame or tick, or empty.
  std::string time_key(const Node& row) const;

  const FieldNames& names;
  const std::string frame = names("frame"), short_frame = names("frame", "f");
  const std::string tick = names.maps("frame") ? frame : names("tick");
  const std::string dx = names("dx"), dy = names("dy"), actions = names("actions", "a");
  const std::string action = names("action"), pressed = names("pressed");
  const bool asks_for_held = (names.maps("dx") && !dx.empty()) || names.maps("dy");
  const bool asks_for_events = (names.maps("action") && !action.empty()) || names.maps("pressed");
};

}  // namespace gdparity::foreign
