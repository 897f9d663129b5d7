extends RefCounted
## A formula, and a simulation whose state has as many fields as its start says.

var _fields := {}
var _tick := 0


static func damage(attack: int, defence: int, factor: float) -> int:
	return roundi(maxi(attack - defence / 2, 1) * factor)


func reset(_seed: int, start: Dictionary) -> void:
	for index: int in start.fields:
		_fields["f%d" % index] = index * 0.5


func step(_commands: Array) -> Array:
	_tick += 1
	_fields["f%d" % (_tick * 7919 % _fields.size())] += 0.1
	return []


func snapshot() -> Dictionary:
	return {"tick": _tick, "fields": _fields}


func restore(state: Dictionary) -> void:
	_tick = state.tick
	_fields = state.fields
