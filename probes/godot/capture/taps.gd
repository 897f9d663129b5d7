## What the scripts of a captured game call. commands/src/capture/taps.cpp writes those calls.
##
## A call's values are `self` or true, its arguments, and then fields as they were at its start.

const _Keeper := preload("keeper.gd")

## Null in a Godot that only loads the scripts.
static var _keeper: _Keeper = _Keeper.new() if OS.has_environment("GDPARITY_CAPTURE") else null


static func enter(mark: int, function: int, values: Array) -> bool:
	if _keeper.may_look(mark):
		_keeper.enter(mark, function, values)
	return true


static func reach(mark: int, function: int, values: Array = []) -> bool:
	if _keeper.may_look(mark):
		_keeper.reach(mark, function, values)
	return true
