extends RefCounted
## One object that outlives a case: what it started as, what a case made of it, and the way back.

const _ErrorLog := preload("../error_log.gd")
const _Fitting := preload("../fitting.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Shape := preload("shape.gd")

## What a call did that no property shows. A script's own variable of such a name comes first.
const CHILD_COUNT := &"child_count"
const QUEUED := &"queued_for_deletion"
const GROUPS := &"groups"
const METADATA := &"metadata"
const FORCES := &"applied_forces"
## The field by which a case gives a Node its children.
const CHILD_NODES := &"child_nodes"
## From this size on, a container is a table: it is read only where some function may have changed it.
const TABLE_BYTES := 16_384

## The fields that functions may have changed in place, as keys, or null for any.
static var exposed: Variant = null

var object: Object
var id: int
## Counts the objects that were watched before it.
var number: int
var shape: _Shape
## The fields as they started, with the very containers that they held.
var start: Dictionary
## The objects that it started with, each as [instance id, field, path from this object].
var links: Array[Array] = []
## The containers that it started with, however deep, by size: each as [container, field, path].
var containers := {}
## For each field that was asked about, the other place that holds a container of it, or "".
var sharers := {}

## The fields that start as tables.
var tables: Array[StringName] = []
## It was freed outside any call.
var is_gone := false
## A field that holds a container that holds itself, which has no bytes and no copy.
var looped := &""

## Where it stands in the case's request, or "" if the case does not carry it.
var path := ""
var file := ""
var carried := {}
## The other fields to report: those that changed, or that lead to a change.
var reported := {}
## The fields after the call, if it is carried or has changed.
var now := {}
## What the case gave as CHILD_NODES.
var given_children: Array[Node] = []

var _is_node: bool
var _children: Array[Node] = []
## Without the names, which always come in one order and would take most of the time.
var _bytes: PackedByteArray
var _copies := {}
## Those of single fields, as far as they were asked for.
var _bytes_by_field := {}
## The fields whose bytes say nothing.
var _callables: Array[StringName] = []
## What was in carried properties that `start` lacks.
var _displaced := {}
## The case's container for each field that started with one, and its hash.
var _given := {}


func _init(target: Object, its_shape: _Shape) -> void:
	object = target
	id = object.get_instance_id()
	shape = its_shape
	_is_node = object is Node
	take_start()


## Makes the present the state that `restore` returns to.
func take_start() -> void:
	_copies.clear()
	_callables.clear()
	_bytes_by_field.clear()
	if _is_node:
		_children = (object as Node).get_children()
	start = _read()
	_bytes = var_to_bytes(start.values())
	for name: Variant in start:
		if _bytes.is_empty() and var_to_bytes(start[name]).is_empty():
			looped = name
			_copies[name] = null
		elif typeof(start[name]) >= TYPE_DICTIONARY:
			_copies[name] = _copy(start[name])
		elif typeof(start[name]) == TYPE_CALLABLE:
			_callables.append(name)
	tables.clear()
	if _bytes.size() >= TABLE_BYTES:
		tables.assign(_copies.keys().filter(func(name: StringName) -> bool: return _bytes_of(name).size() >= TABLE_BYTES))
		_bytes = var_to_bytes(_without_tables(start).values())


func takes_children(fields: Dictionary) -> bool:
	return _is_node and fields.has(CHILD_NODES) and CHILD_NODES not in shape.types


func fill(fields: Dictionary, errors: _ErrorLog) -> void:
	var types := shape.types
	var has_setters := shape.has_setters
	for name: StringName in fields:
		var value: Variant = fields[name]
		var type := typeof(value)
		var wanted: int = types.get(name, -1)
		if wanted < 0 and takes_children(fields) and name == CHILD_NODES:
			carried[name] = true
			continue
		if wanted < 0:
			errors.fail("%s has no field `%s` that holds a value" % [shape.name, name])
			break
		if name not in start:
			_displaced[name] = object.get(name)
		# An export's hint gives a type to a variable that has none, and starts as null.
		var stays_null := type == TYPE_NIL and typeof(start.get(name, 0)) == TYPE_NIL
		if (type != wanted or type >= TYPE_DICTIONARY) and not stays_null:
			value = _Fitting.fit_field(value, wanted, start.get(name), name, errors)
		carried[name] = true
		if type >= TYPE_DICTIONARY and _copies.has(name):
			_given[name] = [value, hash(value)]
		if has_setters:
			_Guard.raw_field = name
		object.set(name, value)
		# Godot drops an object of the wrong class in silence.
		if type == TYPE_OBJECT and not is_same(shape.read_one(object, name, value), value):
			errors.fail("the field `%s` of %s cannot hold the case's object" % [name, shape.name])
	if has_setters:
		_Guard.raw_field = &""


## A quick look at one field. Only false is sure.
func may_differ_in(name: StringName) -> bool:
	if not path.is_empty() or not is_instance_valid(object) or name == looped:
		return true
	var value: Variant
	if shape.is_stored(name) and start.has(name):
		value = object.get(name)
	elif name == CHILD_COUNT and _is_node:
		return (object as Node).get_children() != _children
	elif name == QUEUED:
		return object.is_queued_for_deletion()
	else:
		return true
	return typeof(value) == TYPE_CALLABLE or _differs(name, value)


## Notes the changes to fields that the case does not carry, and returns whether there are any.
func find_changes() -> bool:
	if looped:
		return false
	var values := _read()
	var others := values
	if not path.is_empty():
		now = values
		others = values.duplicate()
		for name: StringName in _displaced:
			now[name] = object.get(name)
		for name: StringName in carried:
			if start.has(name):
				others[name] = start[name]
		if takes_children(carried):
			now[CHILD_NODES] = (object as Node).get_children().filter(_is_given)
	if tables:
		others = _without_tables(others)
	var is_alike := _callables.is_empty() and var_to_bytes(others.values()) == _bytes
	if is_alike and tables.is_empty():
		return false
	now = values
	for name: Variant in tables if is_alike else start.keys():
		if not carried.has(name) and _differs(name, now[name]):
			reported[name] = true
	if reported.is_empty() and path.is_empty():
		now = {}
	return not reported.is_empty()


## A port cannot know how many children a node had, so it is told which came and how many went.
## Returns false if they now stand in an order that this does not tell.
func report_children() -> bool:
	if CHILD_COUNT in shape.types or not reported.has(CHILD_COUNT):
		return true
	var children := (object as Node).get_children()
	var added := _own_children().filter(func(child: Node) -> bool: return child not in _children)
	var kept := _children.filter(func(child: Variant) -> bool: return is_instance_valid(child) and child in children)
	if Array(kept) + Array(children.filter(_is_given)) + added != Array(children):
		return false
	reported.erase(CHILD_COUNT)
	if added:
		reported[&"added_children"] = added
	if kept.size() < _children.size():
		reported[&"removed_children"] = _children.size() - kept.size()
	return true


## The fields whose containers the call changed, as opposed to putting others in their places.
func changed_in_place() -> Array[StringName]:
	var names: Array[StringName] = []
	for name: StringName in _given:
		if hash(_given[name][0]) != _given[name][1]:
			names.append(name)
	for name: StringName in reported:
		if _copies.has(name) and var_to_bytes(start[name]) != _bytes_of(name):
			names.append(name)
	return names


## Undoes `fill` and what `find_changes` found. Returns false if that cannot be done.
func restore() -> bool:
	for name: StringName in _displaced:
		object.set(name, _displaced[name])
	var has_setters := shape.has_setters
	if reported:
		_refill_containers()
		_restore_marks()
		carried.merge(reported)
	for name: StringName in carried:
		if has_setters:
			_Guard.raw_field = name
		if name in start and name in shape.types:
			object.set(name, start[name])
	if has_setters:
		_Guard.raw_field = &""
	if object is RandomNumberGenerator:
		object.set(&"state", start[&"state"])
	elif object is Timer and reported.has(&"time_left"):
		_restore_timer(object as Timer)
	var is_whole := not _is_node or reported.is_empty() or _restore_node()
	path = ""
	carried.clear()
	reported.clear()
	_displaced.clear()
	_given.clear()
	given_children = []
	now = {}
	return is_whole


func _read() -> Dictionary:
	var values := shape.read(object)
	if _is_node:
		values[CHILD_COUNT] = values.get(CHILD_COUNT, _own_children())
		values[QUEUED] = values.get(QUEUED, object.is_queued_for_deletion())
		values[GROUPS] = values.get(GROUPS, groups_of(object as Node))
	if not object is Script:
		var metadata := {}
		for name in object.get_meta_list():
			metadata[name] = object.get_meta(name)
		values[METADATA] = values.get(METADATA, metadata)
	return values


## Without those that the case gave.
func _own_children() -> Array:
	var children := (object as Node).get_children()
	return children.filter(func(child: Node) -> bool: return not _is_given(child)) if given_children else children


func _is_given(child: Node) -> bool:
	return child in given_children


## Without the engine's own.
static func groups_of(node: Node) -> Array[String]:
	var groups: Array[String] = []
	for group in node.get_groups():
		if not group.begins_with("_"):
			groups.append(group)
	groups.sort()
	return groups


func _restore_marks() -> void:
	if reported.has(GROUPS) and _is_node and GROUPS not in shape.types:
		for group in groups_of(object as Node):
			(object as Node).remove_from_group(group)
		for group: String in start[GROUPS]:
			(object as Node).add_to_group(group)
	if reported.has(METADATA) and METADATA not in shape.types:
		for name in object.get_meta_list():
			object.remove_meta(name)
		for name: StringName in start[METADATA]:
			object.set_meta(name, start[METADATA][name])


func _differs(name: Variant, value: Variant) -> bool:
	if typeof(value) == TYPE_CALLABLE:
		return not is_same(value, start[name])
	if tables and name in tables and exposed != null and not exposed.has(name):
		return not is_same(value, start[name]) and var_to_bytes(value) != _bytes_of(name)
	return var_to_bytes(value) != _bytes_of(name)


func _bytes_of(name: Variant) -> PackedByteArray:
	if not _bytes_by_field.has(name):
		_bytes_by_field[name] = var_to_bytes(_copies.get(name, start[name]))
	return _bytes_by_field[name]


func _without_tables(values: Dictionary) -> Dictionary:
	var rest := values.duplicate()
	for name in tables:
		rest.erase(name)
	return rest


## Others may hold the same containers, so these get their content back.
func _refill_containers() -> void:
	for name: StringName in reported:
		var value: Variant = start.get(name)
		if typeof(value) > TYPE_ARRAY:
			value.clear()
			value.append_array(_copies[name])
		elif typeof(value) >= TYPE_DICTIONARY and not value.is_read_only():
			value.assign(_copy(_copies[name]))


func _restore_timer(timer: Timer) -> void:
	timer.stop()
	if start.time_left > 0:
		timer.start(start.time_left)
		timer.wait_time = start.wait_time


func _restore_node() -> bool:
	var node := object as Node
	for child in node.get_children():
		if child not in _children:
			node.remove_child(child)
			child.queue_free()
	return node.get_children() == _children and not node.is_queued_for_deletion()


static func _copy(container: Variant) -> Variant:
	return container.duplicate(true) if typeof(container) <= TYPE_ARRAY else container.duplicate()
