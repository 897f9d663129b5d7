extends RefCounted
## Tells what one call did: its signals as they come, and afterwards every change.

const _Connections := preload("connections.gd")
const _Encoder := preload("encoder.gd")
const _ErrorLog := preload("../error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Watched := preload("watched.gd")
const _World := preload("world.gd")

## Whether some connection ends with its first call.
var has_one_shots := false
var signals := []
## All that the case carried or that the call changed.
var touched: Array[_Watched] = []

var _world: _World
var _errors: _ErrorLog
var _place: String
var _encoder: _Encoder
var _is_listening := false
var _inputs: Array[_Watched]
var _active: Dictionary
## For each object that the case does not carry: [its path, the object that holds it, the field].
var _routes: Dictionary = {}


func _init(world: _World, place: String, errors: _ErrorLog) -> void:
	_world = world
	_errors = errors
	_place = place
	_encoder = _Encoder.new(world.classes, errors)
	_encoder.place = place
	_encoder.opens_resources = true


## It gets ahead of the game's handlers, which may emit signals of their own.
func listen_to(objects: Dictionary) -> void:
	for id: int in objects:
		for name: StringName in objects[id].shape.signals:
			var source := Signal(objects[id].object, name)
			if source.is_connected(_hear):
				continue
			var others := source.get_connections()
			source.connect(_hear.bind(id, name))
			for connection: Dictionary in others:
				has_one_shots = has_one_shots or connection.flags & CONNECT_ONE_SHOT != 0
				_Connections.set_connected(connection, false)
				_Connections.set_connected(connection, true)


func begin(inputs: Array[_Watched], active: Dictionary) -> void:
	_inputs = inputs
	_active = active
	_Guard.lasting = active
	_routes.clear()
	_encoder.seen = {}
	signals = []
	touched = inputs.duplicate()
	_is_listening = true


## Returns [state, args, out], or [] after an error.
func end(state: Dictionary, arguments: Array, result: Variant) -> Array:
	_is_listening = false
	_Guard.lasting = {}
	var changed: Array[_Watched] = []
	for watched: _Watched in _active.values():
		if not is_instance_valid(watched.object):
			_errors.fail("%sit frees %s" % [_place, _path_of(watched)])
		elif watched.find_changes() and watched.path.is_empty():
			changed.append(watched)
	touched.append_array(changed)
	if not _errors.first.is_empty():
		return []
	for watched in changed:
		_lead_to(watched, state)
	var told := _encode(state, arguments, result)
	if _report_new_children():
		told = _encode(state, arguments, result)
	for watched in changed:
		if not _encoder.seen.has(watched.object.get_instance_id()):
			var names := [_place, watched.reported.keys()[0], _path_of(watched)]
			_errors.fail("%sit changes `%s` of %s, which the case does not carry" % names)
	return told


func _encode(state: Dictionary, arguments: Array, result: Variant) -> Array:
	_encoder.seen = {}
	_encoder.known = _active
	var after := {}
	for name: String in state:
		after[name] = _encoder.encode(state[name], _World.step(name))
	var args := []
	for index in arguments.size():
		args.append(_encoder.encode(arguments[index], str(index)))
	return [after, args, _encoder.encode(result, "out")]


## Has parents report the added children that the answer lacks. Returns whether there are any.
func _report_new_children() -> bool:
	var has_any := false
	for watched in touched:
		if watched.reported.has(_Watched.CHILD_COUNT) and watched.object is Node:
			for child in (watched.object as Node).get_children():
				var id := child.get_instance_id()
				if not _active.has(id) and not _encoder.seen.has(id):
					watched.reported[_World.child_field(child)] = child
					has_any = true
	return has_any


## Has each object on the way to a changed one report the field that leads there.
func _lead_to(changed: _Watched, state: Dictionary) -> void:
	var watched := changed
	while watched.path.is_empty() and _find_routes().has(watched):
		var route: Array = _routes[watched]
		if route[1] == null:
			state[_world.globals.find_key(watched)] = watched.object
			return
		var holder: _Watched = route[1]
		if not holder.reported.has(route[2]):
			# A child is in no field, so the entry holds it.
			holder.reported[route[2]] = watched.object
			touched.append(holder)
		watched = holder


func _find_routes() -> Dictionary:
	if _routes.is_empty():
		var waiting := _inputs.duplicate()
		for name: String in _world.globals:
			if _world.globals[name].path.is_empty():
				_routes[_world.globals[name]] = [_World.step(name), null, &""]
				waiting.append(_world.globals[name])
		for holder: _Watched in waiting:
			var path: String = _routes[holder][0] if holder.path.is_empty() else holder.path
			for link in holder.links:
				var held: _Watched = _active.get(link[0])
				if held == null or holder.carried.has(link[1]):
					continue
				if held.path.is_empty() and not _routes.has(held):
					_routes[held] = [path + "." + link[2], holder, link[1]]
					waiting.append(held)
	return _routes


func _path_of(watched: _Watched) -> String:
	if not watched.path.is_empty():
		return watched.path
	if _find_routes().has(watched):
		return _routes[watched][0]
	var file := _Encoder.file_of(watched.object) if is_instance_valid(watched.object) else ""
	return "a " + watched.shape.name if file.is_empty() else file


# Godot has rest parameters only from 4.5. No game passes the script that marks an absent argument.
func _hear(
	a: Variant, b: Variant, c: Variant = _World, d: Variant = _World, e: Variant = _World,
	f: Variant = _World, g: Variant = _World, h: Variant = _World, i: Variant = _World,
	j: Variant = _World, k: Variant = _World, l: Variant = _World, m: Variant = _World,
	n: Variant = _World, o: Variant = _World, p: Variant = _World, q: Variant = _World,
	r: Variant = _World
) -> void:
	var given := [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, _World]
	given.resize(given.find(_World))
	var emitter: _Watched = _active.get(given[-2]) if _is_listening else null
	if emitter == null:
		return
	var heard := [_path_of(emitter) + "." + given[-1]]
	for index in given.size() - 2:
		var value: Variant = given[index]
		if typeof(value) >= TYPE_RID:
			if _encoder.seen.is_empty():
				_see_inputs()
			value = _encoder.encode(value, "signals.%d.%d" % [signals.size(), index + 1])
		heard.append(value)
	signals.append(heard)
	_encoder.seen = {}


func _see_inputs() -> void:
	_encoder.seen = {}
	_encoder.known = _active
	for watched in _inputs:
		if is_instance_valid(watched.object):
			_encoder.seen[watched.object.get_instance_id()] = watched.path
