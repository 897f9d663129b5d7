extends RefCounted


static func halve(amount: int) -> int:
	return roundi(amount / 2.0)


static func share(total: int, heads: int) -> int:
	@warning_ignore("integer_division")
	return total / heads


static func roll(sides: int) -> int:
	return randi_range(1, sides)


static func rank(scores: Array) -> Array:
	var order := range(scores.size())
	order.sort_custom(func(a: int, b: int) -> bool: return scores[a] < scores[b])
	return order


static func wave(angle: float) -> float:
	return sin(angle)
