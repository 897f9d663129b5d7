class_name Combat
## The formulas of a blow. They draw nothing: the caller brings the rolls.

const CRITICAL_CHANCE := 0.125
const CRITICAL_FACTOR := 1.5
## Damage varies by up to this many percent either way.
const VARIANCE := 15
const MIN_HIT_CHANCE := 0.05
const MAX_HIT_CHANCE := 0.95
## A row for each element of the blow, a column for each element of the target.
const AFFINITY: Array[float] = [
	1.0, 1.0, 1.0, 0.75,
	1.0, 0.0, 2.0, 1.0,
	1.0, 1.5, 0.0, 1.25,
	1.0, 1.0, 1.5, 0.5,
]


## At least 1, unless the target is immune to the element.
static func damage(
	attack: int, defence: int, element: int, target_element: int, critical: bool, variance: int
) -> int:
	var affinity := AFFINITY[element * Protocol.ELEMENT_NAMES.size() + target_element]
	if affinity == 0.0:
		return 0
	var amount := (attack - defence / 2.0) * affinity
	if critical:
		amount *= CRITICAL_FACTOR
	return maxi(1, roundi(amount * (100 + variance) / 100.0))


## In steps of half a percent. Each level above the target adds two percent.
static func hit_chance(accuracy: int, evasion: int, level_gap: int) -> float:
	var chance := 1.1 * accuracy / maxi(1, accuracy + evasion) + 0.02 * level_gap
	return clampf(snappedf(chance, 0.005), MIN_HIT_CHANCE, MAX_HIT_CHANCE)
