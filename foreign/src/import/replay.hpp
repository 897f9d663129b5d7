#pragma once

#include "foreign/import.hpp"
#include "import/row_names.hpp"
#include "reading/entries.hpp"

namespace gdparity::foreign {

/// A list of rows or events somewhere in a replay file.
struct ReplayRows {
  /// In the file's outline, where it may lack all but its first rows.
  const Node* rows = nullptr;
  std::string path;
  /// The objects around the list, the nearest last. They hold its seed, length and id.
  std::vector<const Node*> owners;
  RowShape shape = RowShape::kCommands;
  /// The paths of lists that look like recordings, but are not imported.
  std::vector<std::string> left_out{};
  /// Whether "f64:..." and {"$Vector2":...} are more than they seem.
  bool has_bits = false;

  bool are_commands() const { return shape == RowShape::kCommands; }
};

/// A replay file with only the first rows of each recording, or nothing for a state log. If it is a
/// list, that is the list of `source`'s entries. `source` must be looking ahead.
std::optional<Node> read_outline(Entries& source, const RowNames& names, bool is_stored);

/// Every list of held input or events; if there is none, every list of rows with a frame or tick.
std::vector<ReplayRows> find_recordings(const Node& root, const RowNames& names);
/// Whether the rows of a list so far settle that. Ask after each.
bool is_surely_recording(const Node& list, const RowNames& names, std::size_t enough_commands);

/// Writes the rows as the commands of `scenario`, in the memory of one.
Replay import_replay(const ReplayRows& recording, Entries& rows, const ImportOptions& options,
                     Scenario scenario, ScenarioWriter& out);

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
