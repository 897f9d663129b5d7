extends RefCounted
## Where one probe's cases with objects run. Each finds the game as the first one did.

const _Builder := preload("builder.gd")
const _Connections := preload("connections.gd")
const _Encoder := preload("encoder.gd")
const _ErrorLog := preload("../error_log.gd")
const _Observer := preload("observer.gd")
const _Pool := preload("pool.gd")
const _Watched := preload("watched.gd")
const _World := preload("world.gd")

var observer: _Observer
## Whether a case did what cannot be undone, so that the next needs a new stage.
var is_spoiled := false

var _plan: Dictionary
var _world: _World
var _errors: _ErrorLog
var _builder: _Builder
var _pool: _Pool
var _root := (Engine.get_main_loop() as SceneTree).root
## The globals and files that the call can reach, and all that they lead to.
var _roots: Array
var _shared: Dictionary = {}
## The same with the case's own objects, and the inputs that this was worked out for.
var _active: Dictionary = {}
var _active_for: Array[_Watched] = []
var _connections: Array[Dictionary] = []
var _nodes_in_root := 0
var _was_paused: bool
var _time_scale: float
var _frame := -1
## The objects that were made to be described must not be around when the cases run.
var _needs_new_pool := false


func _init(plan: Dictionary, world: _World, errors: _ErrorLog) -> void:
	_plan = plan
	_world = world
	_errors = errors
	_builder = _Builder.new(world, errors)
	_pool = _Pool.new(plan.sources, world, errors)
	observer = _Observer.new(world, plan.place, errors)
	# A plain probe or a simulation may have run before.
	world.restore(world.objects)
	_roots = plan.files.map(world.file)
	for name: String in plan.globals:
		if world.globals.has(name) or name.begins_with("res://"):
			_roots.append(world.global(name))
	if plan.reaches_all:
		_roots.append_array(world.globals.values())
	_shared = world.reach(_roots)
	is_spoiled = not errors.first.is_empty()


## What the request's last object starts as: its class, its plain fields and its generators.
func describe(graph: Array) -> Dictionary:
	_needs_new_pool = true
	if not _builder.choose(graph, _pool.take):
		return {}
	var watched: _Watched = _builder.built[-1]
	var fields := {"@class": watched.shape.name, "@path": _Encoder.file_of(watched.object)}
	var encoder := _Encoder.new(_world.classes, _errors)
	var is_generator := watched.object is RandomNumberGenerator
	for name in watched.shape.variables + (watched.shape.properties if is_generator else []):
		var value: Variant = watched.start[name]
		if _Encoder.is_plain(value) or (value is RandomNumberGenerator and value.get_script() == null):
			encoder.seen = {}
			fields[name] = encoder.encode(value, name)
	return fields


## Builds a case's objects into the graph's values. `leave` must follow, also after an error.
func enter(graph: Array) -> void:
	if _frame != Engine.get_process_frames():
		# Deferred calls have run since the last case.
		_frame = Engine.get_process_frames()
		_needs_new_pool = not _world.restore(_active) or _needs_new_pool
	if _needs_new_pool:
		_renew_pool()
	_pool.used.clear()
	observer.touched = []
	if not _builder.choose(graph, _pool.take):
		return
	if _builder.built != _active_for or _active.is_empty():
		_find_active()
		if _builder.built != _active_for:
			return
	_nodes_in_root = _root.get_child_count()
	_was_paused = _root.get_tree().paused
	_time_scale = Engine.time_scale
	if _plan.connects or observer.has_one_shots:
		_connections = _Connections.list(_active)
	_builder.fill(graph)
	observer.begin(_builder.built, _active)


## Ends the call, and returns what `Observer.end` does.
func leave(state: Dictionary, arguments: Array, result: Variant) -> Array:
	if _builder.built != _active_for:
		return []
	while _root.get_child_count() > _nodes_in_root:
		_errors.fail(_plan.place + "it adds a node to the tree's root, which no case carries")
		var added := _root.get_child(-1)
		_root.remove_child(added)
		added.queue_free()
		is_spoiled = true
	if _root.get_tree().paused != _was_paused or Engine.time_scale != _time_scale:
		_errors.fail(_plan.place + "it pauses the game or sets its speed, which no case carries")
		_root.get_tree().paused = _was_paused
		Engine.time_scale = _time_scale
	var observed := observer.end(state, arguments, result)
	if _plan.connects or observer.has_one_shots:
		_Connections.restore(_active, _connections)
	for watched in observer.touched:
		is_spoiled = not (is_instance_valid(watched.object) and watched.restore()) or is_spoiled
	# A Node that is freed, or given to another parent, cannot serve again.
	for watched: _Watched in _active.values() if observed.is_empty() else _builder.built:
		is_spoiled = is_spoiled or not is_instance_valid(watched.object)
		is_spoiled = is_spoiled or watched.object.is_queued_for_deletion()
	return observed


func close() -> void:
	var error := _errors.first
	_pool.close()
	_world.restore(_world.objects)
	_world.sweep()
	# What the game says as its objects end belongs to no case.
	_errors.first = error


func _renew_pool() -> void:
	close()
	_pool = _Pool.new(_plan.sources, _world, _errors)
	_needs_new_pool = false
	_shared = _world.reach(_roots)
	_active = {}
	_active_for = []


func _find_active() -> void:
	_pool.wake_used()
	_active_for = _builder.built.duplicate()
	_active = _shared.duplicate()
	for item in _pool.used:
		_active.merge(item.reach)
	for watched in _active_for:
		if not _active.has(watched.object.get_instance_id()):
			_active.merge(_world.reach([watched]))
	observer.listen_to(_active)
	if _active.size() > _World.MOST_OBJECTS:
		_active_for = []
		_errors.fail("%sit can reach over %d objects" % [_plan.place, _World.MOST_OBJECTS])
