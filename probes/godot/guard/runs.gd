extends Resource
## What functions note as they run; see gdscript/footprints.hpp. They keep references to these
## arrays, so neither is ever replaced.

## The rewrite fills it in.
const FUNCTIONS: int = 0
const NO_LIMIT: int = 1 << 62
## As good as no limit, but one that `give_up` ends.
const VERY_MANY: int = 1 << 60
const DEEPEST: int = 1024
const GIVEN_UP: int = -NO_LIMIT

## 1 for each function that has run. Not bytes, since Godot takes two equal constants of a function
## for one, and the marks are bytes.
var ran: PackedInt32Array = []
## One number: how many more rounds the game's loops may take.
var rounds_left: PackedInt64Array = [NO_LIMIT]
## Its references count the running functions that call others.
var frames := RefCounted.new()

var _has_read_by_key: bool = false
## References to `frames`, which make every call look too deep.
var _false_frames: Array[RefCounted] = []


func _init() -> void:
	ran.resize(FUNCTIONS)


## What `holder[key]` or `holder.get(key)` reads from. Of an object, that may be any field.
func by_key(holder: Variant) -> Variant:
	if typeof(holder) == TYPE_OBJECT:
		_has_read_by_key = true
	return holder


func take_read_by_key() -> bool:
	var has_read: bool = _has_read_by_key
	_has_read_by_key = false
	return has_read


func limit_rounds(most: int) -> void:
	rounds_left[0] = most
	_false_frames.clear()


## Ends every loop and recursion of a case that has a limit.
func give_up() -> void:
	if rounds_left[0] < NO_LIMIT / 2:
		rounds_left[0] = GIVEN_UP if rounds_left[0] >= 0 else rounds_left[0]
		_false_frames.resize(DEEPEST)
		_false_frames.fill(frames)


## Lets the game run again after `give_up`, as it must for a `tear_down` or a setter.
func resume(most: int) -> void:
	limit_rounds(most if rounds_left[0] <= GIVEN_UP else rounds_left[0])


func is_overrun() -> bool:
	return rounds_left[0] < 0 and rounds_left[0] > GIVEN_UP
