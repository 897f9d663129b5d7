#pragma once

#include "arena/protocol.hpp"

/// The formulas of a blow. They draw nothing: the caller brings the rolls.
namespace arena::Combat {

inline constexpr double CRITICAL_CHANCE = 0.125;
inline constexpr double CRITICAL_FACTOR = 1.5;
/// Damage varies by up to this many percent either way.
inline constexpr Int VARIANCE = 15;
inline constexpr double MIN_HIT_CHANCE = 0.05;
inline constexpr double MAX_HIT_CHANCE = 0.95;
/// A row for each element of the blow, a column for each element of the target.
inline constexpr std::array AFFINITY{
    1.0, 1.0, 1.0, 0.75,  //
    1.0, 0.0, 2.0, 1.0,   //
    1.0, 1.5, 0.0, 1.25,  //
    1.0, 1.0, 1.5, 0.5,
};

/// At least 1, unless the target is immune to the element.
inline Int damage(Int attack, Int defence, Int element, Int target_element, bool critical,
                  Int variance) {
  const double affinity = AFFINITY.at(element * Protocol::ELEMENT_NAMES.size() + target_element);
  if (affinity == 0.0) {
    return 0;
  }
  double amount = (attack - defence / 2.0) * affinity;
  if (critical) {
    amount *= CRITICAL_FACTOR;
  }
  return gd::maxi(1, gd::roundi(amount * (100 + variance) / 100.0));
}

/// In steps of half a percent. Each level above the target adds two percent.
inline double hit_chance(Int accuracy, Int evasion, Int level_gap) {
  const double chance = 1.1 * accuracy / gd::maxi(1, accuracy + evasion) + 0.02 * level_gap;
  return gd::clampf(gd::snappedf(chance, 0.005), MIN_HIT_CHANCE, MAX_HIT_CHANCE);
}

}  // namespace arena::Combat
