#pragma once

#include "foreign/import.hpp"
#include "gdparity/protocol/value.hpp"

namespace gdparity::foreign {

/// A list of rows or events somewhere in a replay file.
struct ReplayRows {
  const Node* rows = nullptr;
  std::string path;
  /// The objects around the list, the nearest last. They hold its seed, length and id.
  std::vector<const Node*> owners;
  bool is_held_input = false;
  /// The paths of lists that have this one's key, but hold no rows that are understood.
  std::vector<std::string> namesakes{};
};

/// Every list whose objects have a direction, or an action and a frame.
std::vector<ReplayRows> find_recordings(const Node& root, const FieldNames& names);

/// The node that a key, or else a dotted path, names under `node`; or null.
const Node* find_member(const Node& node, std::string_view name);

Replay read_replay(const ReplayRows& recording, const ImportOptions& options);

/// Turns the decimals of one file back into the float32 values that were printed, and keeps count
/// of those whose text does not prove the bits.
class ShortFloats {
 public:
  float recover(const Value& printed);
  /// One note for each kind of doubt.
  std::vector<std::string> doubts() const;

 private:
  struct Tally {
    std::size_t count = 0;
    double first = 0;
    void add(double number) { first = count++ == 0 ? number : first; }
  };

  /// Whether some number had more than six digits, so that the writer does not stop at six.
  bool has_long_numbers_ = false;
  Tally short_;
  Tally not_float32_;
};

}  // namespace gdparity::foreign
