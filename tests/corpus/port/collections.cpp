#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_set>

#include "mistakes.hpp"

namespace corpus {
namespace {

Ints turn_order(const Ints& speeds) {
  Ints order(speeds.size());
  std::iota(order.begin(), order.end(), 0);
  const auto is_faster = [&](Int a, Int b) { return speeds[a] > speeds[b]; };
  if (makes("std-sort")) {
    std::sort(order.begin(), order.end(), is_faster);
  } else if (makes("stable-sort")) {
    std::stable_sort(order.begin(), order.end(), is_faster);
  } else {
    gd::sort_custom(order, is_faster);
  }
  return order;
}

template <class Set>
Ints toggle_in(const Ints& ids) {
  Set present;
  for (const Int id : ids) {
    if (present.erase(id) == 0) {
      present.insert(id);
    }
  }
  return {present.begin(), present.end()};
}

/// As C#'s Dictionary does, it fills the slot that was freed last.
Ints toggle_in_slots(const Ints& ids) {
  constexpr Int kFree = -1;
  Ints slots;
  Ints freed;
  for (const Int id : ids) {
    if (const auto slot = std::ranges::find(slots, id); slot != slots.end()) {
      *slot = kFree;
      freed.push_back(slot - slots.begin());
    } else if (freed.empty()) {
      slots.push_back(id);
    } else {
      slots[freed.back()] = id;
      freed.pop_back();
    }
  }
  std::erase(slots, kFree);
  return slots;
}

Ints toggle(const Ints& ids) {
  if (makes("sorted-map")) {
    return toggle_in<std::set<Int>>(ids);
  }
  if (makes("hashed-map")) {
    return toggle_in<std::unordered_set<Int>>(ids);
  }
  if (makes("reused-slot")) {
    return toggle_in_slots(ids);
  }
  gd::Dictionary<Int, bool> present;
  for (const Int id : ids) {
    if (makes("never-removed") || !present.erase(id)) {
      present[id] = true;
    }
  }
  return present.keys();
}

}  // namespace

void register_collections(gdparity::Driver& driver) {
  driver.probe("turn_order", turn_order);
  driver.probe("toggle", toggle);
}

}  // namespace corpus
