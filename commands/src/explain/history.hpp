#pragma once

#include <map>
#include <set>

#include "formats/explanation.hpp"
#include "gdscript/writes.hpp"

namespace gdparity::commands::tracing {

using gdscript::Kind;
using gdscript::Node;
using TapSort = gdscript::WriteTap::Sort;

/// A variable, field or element. Objects and containers have positive numbers, and the frame that
/// holds a local has a negative one. The holder is 0 where it is a plain value, or not known.
struct Cell {
  std::int64_t holder = 0;
  std::string key;

  // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is the compiler's own.
  auto operator<=>(const Cell&) const = default;
};

/// Each cell is in what the one before holds.
using CellPath = std::vector<Cell>;

/// All that the original did in one call or tick. A time is an index into `events`.
struct History {
  /// What a cell held.
  struct Held {
    /// Nothing for an object, a container, or an element that is gone.
    std::optional<Value> plain;
    /// The number of an object or container.
    std::int64_t reference = 0;
  };

  /// The start of a statement, or a read, write or return in it. An argument is written to its
  /// parameter, whose node that is.
  struct Event {
    TapSort sort;
    const Node* node;
    std::size_t frame;
    /// When its statement began; for a parameter, the caller's.
    std::optional<std::size_t> statement;
    Held value = {};
    CellPath cells = {};
  };

  /// One run of a function or lambda.
  struct Frame {
    const Node* function = nullptr;
    /// When the calling statement began. The driver's calls have none.
    std::optional<std::size_t> caller;
    std::optional<std::size_t> last_statement;
    std::optional<std::size_t> returned;
    bool is_in_snapshot = false;
  };

  /// Reads what probes/godot/guard/write_log.gd wrote.
  History(const gdscript::WriteTaps& taps, std::string_view bytes);

  /// Adds cells for the keys, within what has this number, with their holders as they ended.
  void extend(CellPath& cells, std::int64_t holder, std::span<const std::string> keys) const;

  std::vector<Event> events;
  /// The first is none.
  std::vector<Frame> frames{1};
  /// The times of each cell's writes. Its key is empty for a container that changed as a whole.
  std::map<Cell, std::vector<std::size_t>> writes;
  /// When each object or container was first seen.
  std::map<std::int64_t, std::size_t> first_seen;
  /// The frames that each statement called.
  std::multimap<std::size_t, std::size_t> calls;
  /// What each cell held in the end, if that is an object or container. The roots' holder is 0.
  std::map<Cell, std::int64_t> links;
  /// The numbers that are not of containers.
  std::set<std::int64_t> objects;
  std::vector<Draw> draws;
  /// False if there were too many events to keep.
  bool is_whole = true;

 private:
  Held held(const Value& mention) const;
  void enter(const Node& function, const Array& parts);
  CellPath cells_of(const gdscript::WriteTap& tap, std::size_t frame, const Array& parts) const;
  bool was_stored_by_setter(const Event& write, const Cell& cell) const;
  void add(Event event);

  const gdscript::Game& game_;
  Array first_numbers_;
};

/// The line or lines of the original on which a node stands.
SourceLine source_line(const gdscript::Game& game, const Node& node);

}  // namespace gdparity::commands::tracing
