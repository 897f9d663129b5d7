extends RefCounted
## Tells what one call did: its signals as they come, and afterwards every change.

const _Encoder := preload("encoder.gd")
const _ErrorLog := preload("../error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Runs := preload("res://.gdparity/guard/runs.tres")
const _Watched := preload("watched.gd")
const _World := preload("world.gd")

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
## The objects that have a path, nearest first, and how many of them have been searched.
var _holders := []
var _searched := 0


func _init(world: _World, place: String, errors: _ErrorLog) -> void:
	_world = world
	_errors = errors
	_place = place
	_encoder = _Encoder.new(world.classes, errors)
	_encoder.place = place
	_encoder.is_of_call = true


func begin(inputs: Array[_Watched], active: Dictionary) -> void:
	_inputs = inputs
	_active = active
	_Guard.lasting = active
	_Guard.forces = {}
	_encoder.told_forces = {}
	_routes.clear()
	_holders.clear()
	_world.listener.on_signal = _hear
	_encoder.seen = {}
	signals = []
	touched = inputs.duplicate()
	_is_listening = true


## Returns [state, args, out], or [] after an error.
func end(state: Dictionary, arguments: Array, result: Variant) -> Array:
	_is_listening = false
	_Guard.lasting = {}
	var changed: Array[_Watched] = []
	for watched: _Watched in _world.take_suspects(_active).filter(_is_not_carried) + _inputs:
		if not is_instance_valid(watched.object):
			if _active.has(watched.id) and not watched.is_gone:
				touched.append(watched)
				_errors.fail("%sit frees %s" % [_place, _path_of(watched)])
		elif watched.looped:
			_errors.fail("%s%s.%s contains itself" % [_place, _path_of(watched), watched.looped])
		elif watched.find_changes() and watched.path.is_empty():
			changed.append(watched)
	for watched in _report_forces():
		if watched.path.is_empty() and watched not in changed:
			changed.append(watched)
	touched.append_array(changed)
	if _errors.first.is_empty():
		_refuse_shared_containers()
	if not _errors.first.is_empty():
		return []
	changed.sort_custom(func(a: _Watched, b: _Watched) -> bool: return _path_of(a) < _path_of(b))
	for watched in changed:
		_lead_to(watched, state)
	for watched in touched:
		if not watched.report_children():
			_errors.fail("%sit changes the order of the children of %s" % [_place, _path_of(watched)])
			return []
	var told := _encode(state, arguments, result)
	if _encoder.seen.size() >= _World.MOST_OBJECTS:
		# It counts as too slow, so that a search does not go on with its like.
		_Runs.limit_rounds(-1)
	for watched in changed:
		if not _encoder.seen.has(watched.object.get_instance_id()):
			var names := [_place, watched.reported.keys()[0], _path_of(watched)]
			_errors.fail("%sit changes `%s` of %s, which the case does not carry" % names)
	_refuse_untold_forces()
	return told


## Returns the bodies that the call pushed and did not make.
func _report_forces() -> Array[_Watched]:
	var pushed: Array[_Watched] = []
	for id: int in _Guard.forces:
		var watched: _Watched = _world.objects.get(id)
		if watched == null or not is_instance_valid(watched.object):
			continue
		if _Watched.FORCES in watched.shape.types:
			_errors.fail("%sthe variable %s.%s hides the forces on it" % [_place, _path_of(watched), _Watched.FORCES])
		else:
			watched.reported[_Watched.FORCES] = _Guard.forces[id]
			pushed.append(watched)
	return pushed


## The answer does not lead to every body that the call made, such as a new scene's child.
func _refuse_untold_forces() -> void:
	for id: int in _Guard.forces:
		var is_new := is_instance_id_valid(id) and not _world.objects.has(id)
		if is_new and _encoder.told_forces.get(id, 0) != _Guard.forces[id].size():
			var names := [_place, instance_from_id(id).get_class()]
			_errors.fail("%sit applies a force to a new %s, which its result does not show" % names)


## In a case each place has a container of its own, so the change would show in one of them only.
func _refuse_shared_containers() -> void:
	for watched in touched:
		for field in watched.changed_in_place():
			var sharer := _world.sharer_of(watched, field)
			if sharer:
				var names := [_place, _path_of(watched), field, sharer]
				_errors.fail("%sit changes %s.%s, which shares a container with %s" % names)


func _is_not_carried(watched: _Watched) -> bool:
	return watched.path.is_empty()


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


## Has each object on the way to a changed one report the field that leads there.
func _lead_to(changed: _Watched, state: Dictionary) -> void:
	var watched := changed
	while watched.path.is_empty() and _has_route(watched):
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


## Searches only as far as it must.
func _has_route(wanted: _Watched) -> bool:
	if _holders.is_empty():
		_searched = 0
		_holders.append_array(_inputs)
		for name: String in _world.globals:
			if _world.globals[name].path.is_empty():
				_routes[_world.globals[name]] = [_World.step(name), null, &""]
				_holders.append(_world.globals[name])
	while _searched < _holders.size() and not _routes.has(wanted):
		var holder: _Watched = _holders[_searched]
		var path: String = _routes[holder][0] if holder.path.is_empty() else holder.path
		_searched += 1
		for link in holder.links:
			var held: _Watched = _active.get(link[0])
			if held == null or holder.carried.has(link[1]):
				continue
			if held.path.is_empty() and not _routes.has(held):
				_routes[held] = [path + "." + link[2], holder, link[1]]
				_holders.append(held)
	return _routes.has(wanted)


func _path_of(watched: _Watched) -> String:
	if not watched.path.is_empty():
		return watched.path
	if _has_route(watched):
		return _routes[watched][0]
	var file := _Encoder.file_of(watched.object) if is_instance_valid(watched.object) else ""
	return "a " + watched.shape.name if file.is_empty() else file


func _hear(id: int, name: StringName, given: Array) -> void:
	var emitter: _Watched = _active.get(id) if _is_listening else null
	if emitter == null:
		return
	var heard := [_path_of(emitter) + "." + name]
	for index in given.size():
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
