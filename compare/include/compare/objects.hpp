#pragma once

#include "formats/dump.hpp"
#include "formats/run.hpp"

// What "same" means for objects, as docs/protocol.md describes: it does not matter which reference
// to an object spells it out, and what an answer leaves out is unchanged.
namespace gdparity::compare {

/// Whether there is an object anywhere in it.
bool has_objects(const Value& value);
bool has_objects(const Case& item);

/// The part of `case_differences` that covers the result, the state, the arguments and the signals.
void find_object_differences(const Case& expected, const Case& actual, const Rules& rules,
                             std::vector<Difference>& found);

/// The same for two ticks' snapshots, in which any key may be an ignored field.
void find_snapshot_differences(const Value& expected, const Value& actual, const Rules& rules,
                               std::vector<Difference>& found);

/// Whether two ticks' events are the same. They may refer to objects in the snapshots.
bool are_same_events(const Array& expected, const Value& expected_state, const Array& actual,
                     const Value& actual_state, const Rules& rules);

/// Takes the fields that the call left alone out of `changes` and `args`.
void keep_only_changes(Case& item);

}  // namespace gdparity::compare
