extends RefCounted
## Answers files of requests. runner/src/godot_wire.cpp is the other end.

enum _Operation { HELLO, CALL, CONSTANTS, RESET, STEP, RESTORE, LIBM }

const _Classes := preload("objects/classes.gd")
const _CLibrary := preload("c_library.gd")
const _Constants := preload("constants.gd")
const _ErrorLog := preload("error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Marks := preload("res://.gdparity/guard/marks.gd")
const _Probe := preload("probe.gd")
const _Runs := preload("res://.gdparity/guard/runs.tres")
const _Shape := preload("objects/shape.gd")
const _Simulation := preload("simulation.gd")
const _World := preload("objects/world.gd")

const PROTOCOL := 1
const END := -1
const END_AND_RESTART := -2
## In a size, it says that what was reached comes first, after a size of its own.
const HAS_MARKS := 1 << 31
const OVERRUN := 1
const DAMAGED := 2
const MOST_LEAKED_OBJECTS := 200_000
## Before a probe's name, it asks what an object starts as. Before an engine's class, for its properties.
const DESCRIBE := "?"
const FLUSH_MSEC := 50
const MISSING_FILE_CURE := 'List it under "data" in the project.'

## Of the latest answer.
var last_id := 0

var _errors: _ErrorLog
var _plan: Dictionary
var _probes: Dictionary = {}
## The one that ran last, which alone keeps its objects.
var _probe: _Probe
var _probe_name := ""
var _world: _World
var _simulation: _Simulation
var _start_error: String
## A file that was missed at the start may have changed any answer.
var _missed_at_start := _Guard.missing_file
var _objects_at_start := Performance.get_monitor(Performance.OBJECT_COUNT)
var _requests: FileAccess
var _answers: FileAccess
var _unread := 0
var _flushed := 0
## The request that has been read and not yet answered.
var _request := []
## Whether that is a step whose physics frame is under way.
var _is_stepping := false


func _init(plan: Dictionary, errors: _ErrorLog) -> void:
	_errors = errors
	_start_error = errors.first_pushed if errors.first.is_empty() else errors.first
	_plan = plan
	_world = _World.new(_Classes.new(_plan.world.classes, errors), errors, _plan.world.footprints)
	_world.add_globals(_plan.world.autoloads, _plan.world.statics)


func open(path: String) -> void:
	_requests = FileAccess.open(path, FileAccess.READ)
	_answers = FileAccess.open(path + ".answers", FileAccess.WRITE)
	_unread = _requests.get_length()
	_flushed = Time.get_ticks_msec()


func is_busy() -> bool:
	return _answers != null


## Returns whether requests may be answered in this frame.
func start_idle_frame() -> bool:
	if _simulation != null:
		_simulation.physics.rest()
	return not _is_stepping


## Returns whether requests may be answered in this frame. A processed tick lasts from the start of
## one physics frame to that of the next, so it has exactly one at any rate of physics ticks.
func start_physics_frame() -> bool:
	if _is_stepping:
		_is_stepping = false
		_send(_simulation.end_step())
	elif _simulation != null and _simulation.physics.process == false:
		_simulation.physics.hold_back()
	return _is_processed()


## Answers up to the batch's end or a simulation's next tick. Deferred calls and queue_free take
## effect when a frame ends, so with several ticks in a frame they would depend on the batch's size.
func answer_frame(is_physics_frame: bool) -> void:
	var has_ticked := false
	while _answers != null and not has_ticked:
		if _request.is_empty():
			if _unread == 0 or _world.is_damaged:
				_close()
				return
			var size := _requests.get_32()
			_unread -= 4 + size
			_request = bytes_to_var(_requests.get_buffer(size))
		var operation: int = _request[1]
		if is_physics_frame != (operation == _Operation.STEP and _is_processed()):
			return
		has_ticked = operation >= _Operation.RESET and operation <= _Operation.RESTORE
		# An error in a deferred call belongs to the run that queued it, and so to its next tick.
		if operation != _Operation.STEP and _errors.first:
			_errors.first = ""
			_Guard.missing_file = ""
		Engine.print_error_messages = true
		if is_physics_frame:
			_is_stepping = true
			_simulation.begin_step(_request[4])
		elif operation == _Operation.CALL:
			if _request[2] == _probe_name:
				_send_bytes(_probe.answer(_request[3], _request[4], _request[5]))
			else:
				_send_bytes(_call(_request[2], _request[3], _request[4], _request[5]))
		else:
			_send(_dispatch(operation, _request[2], _request[3], _request[4]))


func _is_processed() -> bool:
	return _simulation != null and _simulation.physics.process == true


func _send(fields: Variant) -> void:
	_send_bytes(var_to_bytes(fields))


func _send_bytes(bytes: PackedByteArray) -> void:
	if not Engine.print_error_messages:
		_errors.fail("the game turned off Engine.print_error_messages, which hides its errors")
	if _errors.first or (_missed_at_start and _request[1] != _Operation.HELLO):
		var missed := _missed_at_start if _missed_at_start else _Guard.missing_file
		bytes = var_to_bytes([missed, MISSING_FILE_CURE] if missed else [_errors.first, _sort_of_error()])
	last_id = _request[0]
	_answers.store_64(last_id)
	if _Marks.COUNT:
		_store_marks(bytes.size())
	else:
		_answers.store_32(bytes.size())
	_answers.store_buffer(bytes)
	_request.clear()
	if _unread == 0:
		_close()
	elif Time.get_ticks_msec() - _flushed > FLUSH_MSEC:
		# Slow cases are flushed one by one, since gdparity takes silence for a hang.
		_answers.flush()
		_flushed = Time.get_ticks_msec()


## As runner/original.hpp has it.
func _sort_of_error() -> Variant:
	return DAMAGED if _world.is_damaged else OVERRUN if _Runs.is_overrun() else null


func _store_marks(answer_size: int) -> void:
	if _request[1] != _Operation.CALL:
		_Marks.end_tick()
	var reached := _Marks.reached
	_answers.store_32(HAS_MARKS | 4 + reached.size() + answer_size)
	_answers.store_32(reached.size())
	_answers.store_buffer(reached)
	reached.clear()


func _close() -> void:
	var leaked := Performance.get_monitor(Performance.OBJECT_COUNT) - _objects_at_start
	_answers.store_64(END_AND_RESTART if leaked > MOST_LEAKED_OBJECTS or _world.is_damaged else END)
	_answers.close()
	_answers = null
	_requests = null


func _call(name: String, seed_value: int, inputs: Array, graph: Variant) -> PackedByteArray:
	_switch_to(name.trim_prefix(DESCRIBE))
	if name != _probe_name:
		return var_to_bytes(_probe.describe(graph))
	return _probe.answer(seed_value, inputs, graph)


## To none for "".
func _switch_to(name: String) -> void:
	if _probe != null and name != _probe_name:
		_probe.close()
	if name and not _probes.has(name):
		_probes[name] = _Probe.new(_plan.probes[name], _world, _errors)
		_world.add_loaded_statics()
	_probe_name = name
	_probe = _probes.get(name)


func _dispatch(operation: int, name: String, seed_value: int, inputs: Array) -> Array:
	match operation:
		_Operation.STEP:
			_simulation.begin_step(inputs)
			return _simulation.end_step()
		_Operation.RESET:
			if _simulation != null:
				_simulation.tear_down()
				# That error belongs to no request.
				_errors.first = ""
			_switch_to("")
			_simulation = _Simulation.new(_plan.simulations[name], _world.classes, _errors)
			_world.add_loaded_statics()
			return _simulation.reset(seed_value, inputs[0])
		_Operation.RESTORE:
			return _simulation.restore(inputs, _request[5])
		_Operation.CONSTANTS:
			if name.begins_with(DESCRIBE):
				var properties := _Shape.properties_of(name.trim_prefix(DESCRIBE))
				# Some classes complain when they are made without a display.
				_errors.first = ""
				return [null, properties]
			var left_out := []
			_switch_to("")
			var values: Variant = _Constants.read(_plan.constants.get(name, name), _errors, left_out)
			return [null, values, null, null, left_out]
		_Operation.LIBM:
			return [null, _CLibrary.apply(name, inputs[0], inputs[-1])]
	return [null, _hello()]


func _hello() -> Dictionary:
	return {
		"protocol": PROTOCOL,
		"platform": "%s %s" % [OS.get_name().to_lower(), Engine.get_architecture_name()],
		"probes": _plan.probes.keys(),
		"constants": _plan.constants.keys(),
		"simulations": _plan.simulations.keys(),
		"start_error": _start_error,
		"hears_errors": _errors.is_hearing,
		"is_double": Vector2(0.1, 0).x == 0.1,
	}
