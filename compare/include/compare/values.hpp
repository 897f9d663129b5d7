#pragma once

#include "formats/dump.hpp"
#include "formats/run.hpp"

namespace gdparity::compare {

/// Snapshots compare by key.
inline const Rules kSnapshotRules{.ignore_order = true};

/// Equal bits. A float32 equals the float64 that it widens to, any NaN equals any NaN, a packed
/// array equals the plain one and a StringName the String; -0.0 is not 0.0.
bool same(const Value& expected, const Value& actual, const Rules& rules = {});
bool same(const Array& expected, const Array& actual, const Rules& rules = {});

/// Appends the innermost places where the two differ, under `path`. A Dictionary whose keys stand
/// in another order is one difference, as a whole, and so is each element that an array merely
/// lacks.
void find_differences(const Value& expected, const Value& actual, const Rules& rules,
                      const std::string& path, std::vector<Difference>& found);

/// Everything in which two outcomes of one call differ: the result (paths start inside it), and
/// "(error)", "(draws)", "(arguments)", "(signals)" and fields such as "self.hp". Their inputs are
/// not compared, and both start from `expected`'s state.
std::vector<Difference> case_differences(const Case& expected, const Case& actual,
                                         const Rules& rules);

/// Keeps the first few differences in the example, and counts the rest.
void list_differences(std::vector<Difference> differences, Example& example);

}  // namespace gdparity::compare
