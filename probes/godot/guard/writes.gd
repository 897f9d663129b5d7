## What scripts call that have the taps of gdscript/writes.hpp. They report one call or tick.

const _Log := preload("write_log.gd")

## The rewrite fills in how many calls or ticks come first, the fields to tell, and the getters.
const QUESTION: Array = [-1, [], []]
const IS_USED: bool = QUESTION[0] >= 0

static var is_on: bool = false
static var _log: _Log
static var _ended: int = 0


## Starts a call, or a run of a simulation.
static func begin() -> void:
	if _ended == QUESTION[0]:
		_log = _Log.new(QUESTION[1], QUESTION[2])
		is_on = true


## Ends a call or tick. `roots` has what it gave and what it could change, by the start of a path.
static func end(roots: Dictionary) -> void:
	if is_on:
		is_on = false
		FileAccess.open("res://.gdparity/writes", FileAccess.WRITE).store_buffer(_log.finish(roots))
		_log = null
	_ended += 1
	begin()


static func enter(tap: int, arguments: Array) -> Variant:
	return _log.enter(tap, arguments)


static func gave(frame: Variant, tap: int, value: Variant) -> Variant:
	if frame:
		frame.gave(tap, value)
	return value


static func draws(tap: int) -> GlobalDraws:
	return GlobalDraws.new(_log, tap)


static func generator(source: RandomNumberGenerator, tap: int) -> OwnDraws:
	var stand_in := OwnDraws.new(_log, tap)
	stand_in.source = source
	return stand_in


static func array(items: Array, tap: int) -> Array:
	if is_on:
		_log.drew(tap, [items.size()], null)
	return items


static func any(receiver: Variant, tap: int) -> Variant:
	if typeof(receiver) == TYPE_ARRAY:
		return array(receiver, tap)
	if is_on and is_instance_valid(receiver) and receiver is RandomNumberGenerator:
		return generator(receiver, tap)
	return receiver


class Draws:
	var _into: _Log
	var _tap: int

	func _init(into: _Log, tap: int) -> void:
		_into = into
		_tap = tap

	func _drew(bounds: Array, result: Variant) -> Variant:
		if _into != null:
			_into.drew(_tap, bounds, result)
		return result


class GlobalDraws:
	extends Draws

	func global_randi() -> int:
		return _drew([], randi())

	func global_randf() -> float:
		return _drew([], randf())

	func global_randi_range(from: int, to: int) -> int:
		return _drew([from, to], randi_range(from, to))

	func global_randf_range(from: float, to: float) -> float:
		return _drew([from, to], randf_range(from, to))

	func global_randfn(mean: float, deviation: float) -> float:
		return _drew([mean, deviation], randfn(mean, deviation))


class OwnDraws:
	extends Draws
	var source: RandomNumberGenerator

	func randi() -> int:
		return _drew([], source.randi())

	func randf() -> float:
		return _drew([], source.randf())

	func randi_range(from: int, to: int) -> int:
		return _drew([from, to], source.randi_range(from, to))

	func randf_range(from: float, to: float) -> float:
		return _drew([from, to], source.randf_range(from, to))

	func randfn(mean: float = 0.0, deviation: float = 1.0) -> float:
		return _drew([mean, deviation], source.randfn(mean, deviation))

	func rand_weighted(weights: PackedFloat32Array) -> int:
		return _drew([weights.size()], source.call(&"rand_weighted", weights))
