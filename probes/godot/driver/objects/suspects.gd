extends RefCounted
## Finds the objects that the game may have changed, from the footprints of the functions that ran.
## Comparing all that a call could reach would cost milliseconds in a large game.

## As gdscript/footprints.hpp has them.
enum { FLAGS, ASSIGNED, CONTAINERS, METHODS }
enum { CHANGES_FIELD = 1, CHANGES_CONTAINER = 2, READS_ANY_FIELD = 4, CHANGES_ANYTHING = 8 }
const UNREAD := CHANGES_ANYTHING | READS_ANY_FIELD

const _Runs := preload("res://.gdparity/guard/runs.tres")
const _Shape := preload("shape.gd")
const _Watched := preload("watched.gd")

## The flags of what has run without a footprint.
var unnoted := 0

## By function; the last is that of all fields' first values, which leave no note that they ran.
var _footprints: Array
var _ran: PackedInt32Array = _Runs.ran
## For each shape, its objects.
var _by_shape := {}
## For each member that was asked for: how many shapes were searched, and those that have it.
var _by_member := {}


func _init(footprints: Array) -> void:
	_footprints = footprints


func add(watched: _Watched) -> void:
	if not _by_shape.has(watched.shape):
		_by_shape[watched.shape] = {}
	_by_shape[watched.shape][watched] = true


func remove(watched: _Watched) -> void:
	_by_shape[watched.shape].erase(watched)


## The objects with a field or property of this name or, if it ends in `()`, such an engine method.
func having(member: StringName) -> Array:
	if not _by_member.has(member):
		_by_member[member] = [0, []]
	var known: Array = _by_member[member]
	if known[0] < _by_shape.size():
		for shape: _Shape in _by_shape.keys().slice(known[0]):
			if shape.has_member(member):
				known[1].append(_by_shape[shape])
		known[0] = _by_shape.size()
	var found := []
	for objects: Dictionary in known[1]:
		if objects:
			found.append_array(objects.keys())
	return found


## Those that the functions which ran since the last time may have changed, or null for any.
func take() -> Variant:
	var all: Array = [0, {}, {}, {}]
	var index := _ran.find(1)
	var has_run := index >= 0
	while index >= 0:
		_ran[index] = 0
		_merge(all, _footprints[index])
		index = _ran.find(1, index + 1)
	if has_run:
		_merge(all, _footprints[-1])
	var flags: int = all[FLAGS] | (READS_ANY_FIELD if _Runs.take_read_by_key() else 0)
	flags |= unnoted
	unnoted = 0
	_Watched.exposed = all[CONTAINERS] if flags & ~READS_ANY_FIELD else {}
	if flags & READS_ANY_FIELD and flags & (CHANGES_CONTAINER | CHANGES_ANYTHING):
		_Watched.exposed = null
		return null
	if flags & CHANGES_ANYTHING:
		return null
	if flags & (CHANGES_FIELD | CHANGES_CONTAINER):
		all[ASSIGNED].merge(all[CONTAINERS])
	var found := {}
	for name: StringName in all[ASSIGNED]:
		for watched: _Watched in having(name):
			if watched.may_differ_in(name):
				found[watched] = true
	for method: StringName in all[METHODS]:
		for watched: _Watched in having(method):
			found[watched] = true
	return found.keys()


func _merge(all: Array, footprint: Array) -> void:
	all[FLAGS] |= footprint[FLAGS]
	for part: int in [ASSIGNED, CONTAINERS, METHODS]:
		all[part].merge(footprint[part])
