## What marked scripts call, and what a driver takes from them. gdscript/marks.hpp numbers both.

## The rewrite fills in how many marks the game has.
const COUNT: int = 0
## And the marks that loops do not spend time on, each by a later one that proves it.
const IMPLIED: Dictionary = {}
const MOST_KEYS: int = 64

## 1 for each mark that has been reached. Functions keep references to it, so it is never replaced.
static var hits: PackedByteArray = _none_reached()

## What `end` found: a count, the marks, and any comparisons as a stored value.
static var reached: PackedByteArray = []

## [gap, left, right] by comparison: of all its meetings, the first with the smallest gap.
static var _met: Dictionary = {}
static var _held: Array = []
## The hits as they were after the last tick.
static var _told: PackedByteArray = []


static func hit(mark: int) -> bool:
	hits[mark] = 1
	return true


static func left(value: Variant, other: Variant, comparison: int) -> Variant:
	_meet(value, other, comparison)
	return value


static func right(value: Variant, other: Variant, comparison: int) -> Variant:
	_meet(other, value, comparison)
	return value


static func hold(value: Variant) -> Variant:
	_held.push_back(value)
	return value


static func right_of_held(value: Variant, comparison: int) -> Variant:
	_meet(_held.pop_back(), value, comparison)
	return value


static func begin() -> void:
	hits.fill(0)
	_met.clear()
	_held.clear()
	_told.clear()


## Moves all since the last `begin` or `end` to `reached`.
static func end() -> void:
	_tell(hits)


## A scenario counts as a whole, so marks stay, and are told only when there is a new one.
static func end_tick() -> void:
	if hits == _told:
		_tell([])
	else:
		_told = hits.duplicate()
		_tell(hits.duplicate())


## Clears the bytes.
static func _tell(bytes: PackedByteArray) -> void:
	var marks: PackedInt32Array = []
	var mark: int = bytes.rfind(1)
	while mark >= 0:
		marks.push_back(mark)
		bytes[mark] = 0
		if mark in IMPLIED:
			bytes[IMPLIED[mark]] = 1
		mark = bytes.rfind(1, mark)
	marks.push_back(marks.size())
	marks.reverse()
	reached = marks.to_byte_array()
	if not _met.is_empty():
		reached += var_to_bytes(_met)
		_met.clear()


static func _none_reached() -> PackedByteArray:
	var bytes: PackedByteArray = []
	bytes.resize(COUNT)
	return bytes


static func _meet(a: Variant, b: Variant, comparison: int) -> void:
	var gap: float = INF
	if (a is int or a is float) and (b is int or b is float):
		gap = float(a) - float(b)
		# Large ints may differ by less than a float can tell.
		if a is int and b is int and absf(gap) < 1e15:
			gap = a - b
	elif _met.has(comparison):
		# In a loop over things, the one that was found tells the most.
		if _is_key(a) and typeof(a) == typeof(b) and a == b:
			_met[comparison] = [gap, a, b]
		return
	var before: Variant = _met.get(comparison)
	if before != null and not absf(gap) < absf(before[0]):
		return
	if _is_key(a) and _is_key(b):
		_met[comparison] = [INF if is_nan(gap) else gap, a, b]
	elif _is_key(a) and typeof(b) >= TYPE_DICTIONARY:
		_met[comparison] = [gap, a, _keys_of(b)]


static func _is_key(value: Variant) -> bool:
	return (typeof(value) >= TYPE_INT and typeof(value) <= TYPE_VECTOR3I) or value is StringName


static func _keys_of(container: Variant) -> Array:
	var keys: Array = []
	for key: Variant in container:
		if keys.size() == MOST_KEYS or not _is_key(key):
			break
		keys.push_back(key)
	return keys
