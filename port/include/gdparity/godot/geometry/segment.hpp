// What segments in two and three dimensions share.
#pragma once

#include <optional>

#include <gdparity/godot/float_vector.hpp>

namespace gd::detail {

/// The point nearest to `point` on the line through `from` and `to`, or on the segment if `capped`.
template <class V>
V nearest_on_line(const V& point, const V& from, const V& to, bool capped) {
  const V along = to - from;
  const float square = dot_product(along, along);
  const float share = dot_product(along, point - from) / square;
  if (square < 1e-20F || (capped && share <= 0)) {
    return from;
  }
  return capped && share >= 1 ? to : from + along * share;
}

/// How far along a segment it enters a box, and across which axis: -1 if it starts inside.
struct BoxEntry {
  float share = 0;
  int axis = -1;
};

template <class V>
std::optional<BoxEntry> enter_box(const V& from, const V& to, const V& start, const V& end) {
  const V to_start = (start - from) / (to - from);
  const V to_end = (end - from) / (to - from);
  BoxEntry entry;
  float leaves = 1;
  for (int axis = 0; axis < static_cast<int>(from.components().size()); ++axis) {
    const bool rises = from[axis] < to[axis];
    const double low = rises ? from[axis] : to[axis];
    const double high = rises ? to[axis] : from[axis];
    if (low > end[axis] || high < start[axis]) {
      return std::nullopt;
    }
    const auto cross_face = [&](float share, bool inward) {
      if (!inward) {
        leaves = lesser(share, leaves);
      } else if (share > entry.share) {
        entry = {share, axis};
      }
    };
    if (low < start[axis]) {
      cross_face(to_start[axis].stored(), rises);
    }
    if (high > end[axis]) {
      cross_face(to_end[axis].stored(), !rises);
    }
  }
  return leaves < entry.share ? std::nullopt : std::optional(entry);
}

}  // namespace gd::detail
