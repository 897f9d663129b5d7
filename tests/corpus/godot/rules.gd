## Small rules of the kinds that ports get wrong.
extends RefCounted


static func heal(amount: int, share: float) -> int:
	return roundi(amount * share)


static func tile(position: float) -> int:
	return floori(position / 16.0)


static func snap(position: float) -> float:
	return snappedf(position, 2.0)


static func average(total: int, count: int) -> int:
	@warning_ignore("integer_division")
	return total / count


static func wrap_index(index: int, size: int) -> int:
	return posmod(index, size)


static func heading(degrees: float) -> float:
	return fposmod(degrees, 360.0)


static func dodge(agility: int, level: int) -> float:
	return agility * 0.7 / (agility + level * 1.3)


static func blend(from: float, to: float, weight: float) -> float:
	return lerpf(from, to, weight)


static func recoil(speed: float) -> float:
	return -speed


static func gold(rate: int, seconds: int) -> int:
	return rate * seconds


static func mix(id: int) -> int:
	return (id * 2654435761) & 0xFFFFFFFF


static func cost(base: int, level: int) -> int:
	return maxi(1, base * (level + 1) - 7)


static func move(position: Vector2, velocity: Vector2, delta: float) -> Vector2:
	return position + velocity * delta


static func direction(offset: Vector2) -> Vector2:
	return offset.normalized()


static func distance(offset: Vector2) -> float:
	return offset.length()


static func aim(offset: Vector2) -> float:
	return offset.angle()


static func name_hash(text: String) -> int:
	return hash(text)


static func seeded(from: int) -> RandomNumberGenerator:
	var rng := RandomNumberGenerator.new()
	rng.seed = from
	return rng


static func dungeon(from: int) -> Array[int]:
	var rng := seeded(from)
	var rooms: Array[int] = []
	for room: int in 8:
		rooms.append(rng.randi())
	return rooms


static func chance(from: int) -> float:
	return seeded(from).randf()


static func percent(from: int) -> float:
	return seeded(from).randf() * 100.0


static func two_rolls(from: int, low: int, spread: int) -> Array[int]:
	var rng := seeded(from)
	var first := rng.randi_range(low, low + spread)
	return [first, rng.randi()]


static func spawn(from: int) -> Array[int]:
	var rng := seeded(from)
	var x := rng.randi_range(0, 999)
	return [x, rng.randi_range(0, 999)]


static func roll(low: int, spread: int) -> int:
	return randi_range(low, low + spread)


static func ticket() -> int:
	return randi_range(0, 1_500_000_000)


static func critical(forced: bool) -> bool:
	return forced or randf() < 0.25


static func deal(cards: int) -> Array:
	var deck := range(cards)
	deck.shuffle()
	return deck


static func turn_order(speeds: Array) -> Array:
	var order := range(speeds.size())
	order.sort_custom(func(a: int, b: int) -> bool: return speeds[a] > speeds[b])
	return order


## Each id is added if it is absent, and removed if it is there.
static func toggle(ids: Array) -> Array:
	var present := {}
	for id: int in ids:
		if not present.erase(id):
			present[id] = true
	return present.keys()
