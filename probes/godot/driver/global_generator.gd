extends RefCounted
## Reads the state of the global generator, which Godot does not show, from what it draws next.

const _ErrorLog := preload("error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")

const MULTIPLIER := 6364136223846793005
const INVERSE_MULTIPLIER := -4568919932995229531
const INCREMENT := 2885390081777926815

## Beyond this many draws, solving for the state is quicker than walking to it.
const LONGEST_WALK := 4000
## A draw shows all of a state but its low 27 bits, given the 5 bits that rotate it.
const HIDDEN_BITS := 27
## The shortest two steps between pairs (x, x * MULTIPLIER), by Gauss's reduction.
const BASIS_X: Array[int] = [-2627121436, 2316313811]
const TWO_TO_64 := 18446744073709551616.0

var _errors: _ErrorLog
var _mirror := RandomNumberGenerator.new()
var _known := 0


func _init(errors: _ErrorLog) -> void:
	_errors = errors


func restart(seed_value: int) -> void:
	seed(seed_value)
	_mirror.seed = seed_value
	_known = _mirror.state


func set_state(state: int) -> void:
	restart((state - INCREMENT) * INVERSE_MULTIPLIER - INCREMENT)


## The state, which stays as it is.
func peek() -> int:
	set_state(_find(_known, randi(), randi()))
	return _known


## The state, or null if nothing has depended on that seed. The state is used up.
func moved_from(seed_value: int) -> Variant:
	_mirror.seed = seed_value
	var seeded := _mirror.state
	var first := randi()
	var second := randi()
	if first == _mirror.randi() and second == _mirror.randi():
		return seeded if _Guard.last_seed != seed_value else null
	return _find(seeded, first, second)


func _find(from: int, first: int, second: int) -> int:
	_mirror.state = from
	for _draw in LONGEST_WALK:
		if _mirror.randi() == first:
			var after := _mirror.state
			if _mirror.randi() == second:
				return (after - INCREMENT) * INVERSE_MULTIPLIER
			_mirror.state = after
	return _solve([first, second, randi(), randi()])


## For a game that has seeded the generator itself. Each guess at the two rotations leaves one
## candidate for the hidden bits: the nearest point of a lattice.
func _solve(draws: Array[int]) -> int:
	var next_tops := _tops(draws[1])
	for top in _tops(draws[0]):
		for next_top in next_tops:
			var miss := float(top * MULTIPLIER + INCREMENT - next_top) / TWO_TO_64
			var low := roundi(miss * BASIS_X[0]) * BASIS_X[1] - roundi(miss * BASIS_X[1]) * BASIS_X[0]
			if low >> HIDDEN_BITS == 0 and _gives(top + low, draws):
				return top + low
	_errors.fail("the global generator's state cannot be found: does another thread draw from it?")
	return 0


## The high bits of each state that could have made this draw.
func _tops(draw: int) -> Array[int]:
	var tops: Array[int] = []
	for rotation in 32:
		var mixed := (rotation << 32) | (((draw << rotation) | (draw >> (32 - rotation))) & 0xFFFFFFFF)
		tops.append((mixed ^ (mixed >> 18) ^ (mixed >> 36)) << HIDDEN_BITS)
	return tops


func _gives(state: int, draws: Array[int]) -> bool:
	_mirror.state = state
	return draws.all(func(draw: int) -> bool: return draw == _mirror.randi())
