enum Element { FIRE, ICE }

const PORT := 7777
const SPEED := 0.1
const Walker := preload("walker.gd")


static func damage(attack: int, factor: float) -> int:
	return roundi(attack * factor)


static func roll(sides: int) -> int:
	return randi_range(1, sides)


static func push(items: Array[int], item: int) -> void:
	items.append(item)


static func share(gold: int, heroes: int) -> int:
	return gold / heroes
