#pragma once

#include "inputs/mutator.hpp"
#include "inputs/steering.hpp"

// Values that put a comparison on its boundary at one stroke.
namespace gdparity::inputs {

/// Where the slot holds one side of the meeting, what the other side suggests; and for a container,
/// the key that was looked up.
Array words_to_meet(const Meeting& meeting, const Slot& slot);

/// Where one side of the meeting is the length of the slot's text or list, those around the other.
std::vector<std::int64_t> lengths_to_meet(const Meeting& meeting, const Slot& slot);

/// An int, and what one more of it adds to a distance.
struct Term {
  double at = 0;
  double slope = 0;
};

/// Other values for two ints, if the distance is linear in both or in their product. Moving either
/// alone mostly steps over the boundary.
std::vector<std::pair<std::int64_t, std::int64_t>> pairs_to_meet(Term a, Term b, double distance);

}  // namespace gdparity::inputs
