#pragma once

#include "text.hpp"

// Which failures seem to share a fault.
namespace gdparity::reports {

/// The items whose failures are not known ones, have the same likeliest cause and first differ at
/// the same path, but for its indices.
struct FailureGroup {
  /// A cause's id, "errored", "not_run" or "unexplained".
  std::string_view title;
  /// Such as "hero.ready_at.*". Empty where plain results differ.
  std::string path;
  /// The one with the smallest example first.
  std::vector<const Item*> items;
  /// A group before it has the same title, and has told the cure.
  bool is_further = false;
};

/// Whether the item has failures that the gate does not list.
inline bool fails(const Item& item) { return item.counts.failing() > 0 && !item.known; }

/// The cause under which the item's first example stands, or null.
const Cause* leading_cause(const Item& item);
/// The first example that shows the cause by itself, or null.
const Example* example_of(const Item& item, const Cause& cause);
/// Where its first example first differs.
std::string_view first_path(const Item& item);

/// One of each title first, so that a cut list hides no cause; then the largest first.
std::vector<FailureGroup> group_failures(const Run& run);

}  // namespace gdparity::reports
