extends RefCounted
## Generator calls from a chosen seed or state. A seed almost never meets a zero or tiny first
## draw; a small state always does.

const PCG_INCREMENT: int = 1442695040888963407 * 2 + 1
## The inverse of PCG's multiplier, modulo 2^64.
const PCG_INVERSE: int = -4568919932995229531


static func _generator(start: int, as_state: bool) -> RandomNumberGenerator:
	var rng := RandomNumberGenerator.new()
	rng.seed = start
	if as_state:
		rng.state = start
	return rng


## The global generator's state cannot be set, but seeding can be undone.
static func _set_global_state(state: int) -> void:
	seed((state - PCG_INCREMENT) * PCG_INVERSE - PCG_INCREMENT)


static func own_randi(start: int, as_state: bool) -> Array:
	var rng := _generator(start, as_state)
	return [rng.randi(), rng.state]


static func own_randf(start: int, as_state: bool) -> Array:
	var rng := _generator(start, as_state)
	return [rng.randf(), rng.state]


static func own_randi_range(start: int, as_state: bool, from: int, to: int) -> Array:
	var rng := _generator(start, as_state)
	return [rng.randi_range(from, to), rng.state]


static func own_randf_range(start: int, as_state: bool, from: float, to: float) -> Array:
	var rng := _generator(start, as_state)
	return [rng.randf_range(from, to), rng.state]


static func own_randfn(start: int, as_state: bool, mean: float, deviation: float) -> Array:
	var rng := _generator(start, as_state)
	return [rng.randfn(mean, deviation), rng.state]


static func own_rand_weighted(start: int, as_state: bool, weights: PackedFloat32Array) -> Array:
	var rng := _generator(start, as_state)
	return [rng.rand_weighted(weights), rng.state]


static func set_seed(first: int, second: int) -> int:
	var rng := _generator(first, false)
	rng.randi()
	rng.set_seed(second)
	return rng.state


static func get_seed(base: int, state: int) -> int:
	var rng := _generator(base, false)
	rng.state = state
	rng.randi()
	return rng.get_seed()


static func set_state(state: int) -> Array:
	var rng := _generator(0, false)
	rng.set_state(state)
	return [rng.state, rng.randi(), rng.randi()]


static func get_state(base: int, draws: int) -> int:
	var rng := _generator(base, false)
	for _draw: int in draws:
		rng.randi()
	return rng.get_state()


static func global_randi(state: int) -> int:
	_set_global_state(state)
	return randi()


static func global_randf(state: int) -> float:
	_set_global_state(state)
	return randf()


static func global_randi_range(state: int, from: int, to: int) -> int:
	_set_global_state(state)
	return randi_range(from, to)


static func global_randf_range(state: int, from: float, to: float) -> float:
	_set_global_state(state)
	return randf_range(from, to)


static func global_randfn(state: int, mean: float, deviation: float) -> float:
	_set_global_state(state)
	return randfn(mean, deviation)


static func global_seed(base: int) -> int:
	seed(base)
	return randi()


static func shuffle(size: int) -> Array:
	var items := range(size)
	items.shuffle()
	return items
