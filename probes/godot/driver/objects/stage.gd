extends RefCounted
## Where one probe's cases with objects run. Each finds the game as the first one did.

const _Builder := preload("builder.gd")
const _Connections := preload("connections.gd")
const _Encoder := preload("encoder.gd")
const _ErrorLog := preload("../error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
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
## All that the globals and files lead to that the call can reach.
var _shared: Dictionary = {}
## The same with the case's own objects, and the inputs that this was worked out for.
var _active: Dictionary = {}
var _active_for: Array[_Watched] = []
## The ids in `_active` that `_shared` lacks.
var _own := []
var _nodes_in_root: Array[Node] = []
var _was_paused: bool
var _time_scale: float
var _frame := -1
var _moves_controls := false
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
	world.undo()
	world.start_listening()
	_pool.stop_tweens()
	_Guard.is_staged = true
	var roots: Array = plan.files.map(world.file)
	for name: String in plan.globals:
		if world.globals.has(name) or name.begins_with("res://"):
			roots.append(world.global(name))
	if plan.reaches_all:
		roots.append_array(world.globals.values())
	_shared = world.reach_of_kept(roots)
	_active = _shared.duplicate()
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
		# A port loads a global's large tables itself, as the game does.
		if name in watched.tables and _world.globals.find_key(watched) != null:
			continue
		if _Encoder.is_plain(value) or (value is RandomNumberGenerator and value.get_script() == null):
			encoder.seen = {}
			fields[name] = encoder.encode(value, name)
	return fields


## Builds a case's objects into the graph's values. `leave` must follow, also after an error.
func enter(graph: Array) -> void:
	if _frame != Engine.get_process_frames():
		# Deferred calls have run since the last case.
		_frame = Engine.get_process_frames()
		_note_layout()
		_needs_new_pool = not _world.undo_frame(_active) or _needs_new_pool
	if _needs_new_pool:
		_renew_pool()
	_pool.used.clear()
	observer.touched = []
	if not _builder.choose(graph, _pool.take):
		return
	if _builder.built != _active_for or _active_for.is_empty():
		_find_active()
		if _builder.built != _active_for:
			return
	_was_paused = _root.get_tree().paused
	_time_scale = Engine.time_scale
	for source: Signal in _world.listener.one_shots:
		_Guard.note_connections(source)
	_builder.fill(graph)
	_nodes_in_root = _root.get_children()
	observer.begin(_builder.built, _active)


## Ends the call, and returns what `Observer.end` does.
func leave(state: Dictionary, arguments: Array, result: Variant) -> Array:
	if _builder.built != _active_for:
		return []
	if _root.get_children() != _nodes_in_root:
		_refuse_change_of_root()
	if _root.get_tree().paused != _was_paused or Engine.time_scale != _time_scale:
		_errors.fail(_plan.place + "it pauses the game or sets its speed, which no case carries")
		_root.get_tree().paused = _was_paused
		Engine.time_scale = _time_scale
	var rewired := _Connections.changed_signal(_Guard.connections, _active)
	if rewired:
		_errors.fail("%sit changes what `%s` is connected to, which no case carries" % [_plan.place, rewired])
	var observed := observer.end(state, arguments, result)
	_Connections.restore(_Guard.connections)
	_Guard.connections.clear()
	_builder.child_nodes.take_back()
	for watched in observer.touched:
		_moves_controls = _moves_controls or (is_instance_valid(watched.object) and watched.object is Control)
		is_spoiled = not _world.put_back(watched) or is_spoiled
	if _world.is_damaged:
		_errors.fail(_plan.place + "it frees or moves a node of an autoload, which cannot be undone")
	# A Node that is freed, or given to another parent, cannot serve again.
	for watched in _builder.built:
		is_spoiled = is_spoiled or watched.object.is_queued_for_deletion()
	return observed


## How many objects it would take to set the stage again.
func size() -> int:
	return _own.size()


func close() -> void:
	var error := _errors.first
	_pool.close()
	_world.undo()
	_world.sweep()
	_note_layout()
	# What the game says as its objects end belongs to no case.
	_errors.first = error


func _refuse_change_of_root() -> void:
	is_spoiled = true
	for node in _root.get_children():
		if node not in _nodes_in_root:
			_errors.fail(_plan.place + "it adds a node to the tree's root, which no case carries")
			_root.remove_child(node)
			node.queue_free()
	# The observer tells of one that is freed.
	if _nodes_in_root.all(func(node: Variant) -> bool: return is_instance_valid(node)):
		_errors.fail(_plan.place + "it takes a node from the tree's root, which no case carries")


func _note_layout() -> void:
	if _moves_controls:
		_moves_controls = false
		_world.note_layout()


func _renew_pool() -> void:
	close()
	_pool = _Pool.new(_plan.sources, _world, _errors)
	_needs_new_pool = false
	_active_for = []


func _find_active() -> void:
	_pool.wake_used()
	_active_for = _builder.built.duplicate()
	for id: int in _own:
		_active.erase(id)
	for item in _pool.used:
		_active.merge(item.reach)
	for watched in _active_for:
		if not _active.has(watched.object.get_instance_id()):
			_active.merge(_world.reach([watched]))
	_own = _active.keys().slice(_shared.size())
	if _active.size() > _World.MOST_OBJECTS:
		_active_for = []
		_errors.fail("%sit can reach over %d objects" % [_plan.place, _World.MOST_OBJECTS])
