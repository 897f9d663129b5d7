#pragma once

#include <set>

#include <gdscript/rewrite.hpp>
#include <gdscript/types.hpp>

// Lets a driver look for a call's changes only where the functions that ran can have made them.
namespace gdparity::gdscript {

/// What one function's own text can change. It goes by names, and trusts only declared types.
struct Footprint {
  /// probes/godot/driver/objects/suspects.gd has the same numbers.
  enum Flag : std::uint8_t {
    kChangesField = 1,      ///< It changes a container in place, through a field's name.
    kChangesContainer = 2,  ///< The same, for one that may have come from anywhere.
    kReadsAnyField = 4,     ///< By a computed name.
    kChangesAnything = 8,
  };

  int flags = 0;
  /// Fields and engine properties.
  std::set<std::string> assigned;
  /// The fields it names that may hold a container.
  std::set<std::string> containers;
  /// Those that may be the engine's, and may change their object.
  std::set<std::string> methods;

  bool operator==(const Footprint&) const = default;
};

/// For `holder[key]` or `holder.get(key)` where only the run can tell whether that reads an
/// object's field by a computed name, the holder. Else null.
const Node* holder_to_watch(const Resolver& resolver, const Node& read);

/// By Function::index.
std::vector<Footprint> footprints_of(const Game& game);

/// Has each function with a footprint note in guard/runs.gd that it ran, and each loop that may
/// not end count its rounds there. Both must outlive it.
Pass footprint_pass(const Game& game, const std::vector<Footprint>& footprints);

}  // namespace gdparity::gdscript
