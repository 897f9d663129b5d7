extends RefCounted
## Answers files of requests. runner/src/godot_wire.cpp is the other end.

enum Operation { HELLO, CALL, CONSTANTS, RESET, STEP, RESTORE, LIBM }

const CLibrary := preload("c_library.gd")
const Constants := preload("constants.gd")
const ErrorLog := preload("error_log.gd")
const Probe := preload("probe.gd")
const Simulation := preload("simulation.gd")

const PROTOCOL := 1
const END := -1
const END_WORN := -2
const MOST_LEAKED_OBJECTS := 200_000
const FLUSH_MSEC := 50

var _errors: ErrorLog
var _plan: Dictionary
var _probes: Dictionary[String, Probe] = {}
var _simulation: Simulation
var _start_error: String
var _objects_at_start := Performance.get_monitor(Performance.OBJECT_COUNT)
var _requests: FileAccess
var _answers: FileAccess
var _unread := 0
var _flushed := 0


func _init(folder: String, errors: ErrorLog) -> void:
	_errors = errors
	_start_error = errors.first
	_plan = FileAccess.open(folder.path_join("plan"), FileAccess.READ).get_var()


func open(path: String) -> void:
	_requests = FileAccess.open(path, FileAccess.READ)
	_answers = FileAccess.open(path + ".answers", FileAccess.WRITE)
	_unread = _requests.get_length()
	_flushed = Time.get_ticks_msec()


func is_busy() -> bool:
	return _answers != null


## Answers up to the batch's end or a simulation's next tick. Deferred calls and queue_free take
## effect when a frame ends, so with several ticks in a frame they would depend on the batch's size.
func answer_frame() -> void:
	var has_ticked := false
	while _unread > 0 and not has_ticked:
		var size := _requests.get_32()
		_unread -= 4 + size
		var request: Array = bytes_to_var(_requests.get_buffer(size))
		var operation: int = request[1]
		has_ticked = operation >= Operation.RESET and operation <= Operation.RESTORE
		var bytes := _answer(request)
		_answers.store_64(request[0])
		_answers.store_32(bytes.size())
		_answers.store_buffer(bytes)
		# Slow cases are flushed one by one, since gdparity takes silence for a hang.
		if Time.get_ticks_msec() - _flushed > FLUSH_MSEC:
			_answers.flush()
			_flushed = Time.get_ticks_msec()
	if _unread == 0:
		var leaked := Performance.get_monitor(Performance.OBJECT_COUNT) - _objects_at_start
		_answers.store_64(END_WORN if leaked > MOST_LEAKED_OBJECTS else END)
		_answers.close()
		_answers = null
		_requests = null


func _answer(request: Array) -> PackedByteArray:
	# An error in a deferred call belongs to the run that queued it, and so to its next tick.
	if request[1] != Operation.STEP:
		_errors.first = ""
	Engine.print_error_messages = true
	var bytes := var_to_bytes(_dispatch(request[1], request[2], request[3], request[4]))
	if not Engine.print_error_messages:
		_errors.fail("the game turned off Engine.print_error_messages, which hides its errors")
	return bytes if _errors.first.is_empty() else var_to_bytes([_errors.first])


func _dispatch(operation: int, name: String, seed_value: int, inputs: Array) -> Array:
	match operation:
		Operation.CALL:
			var probe: Probe = _probes.get(name)
			if probe == null:
				probe = Probe.new(_plan.probes[name], _errors)
				_probes[name] = probe
			return probe.answer(seed_value, inputs)
		Operation.STEP:
			return _simulation.step(inputs)
		Operation.RESET:
			if _simulation != null:
				_simulation.tear_down()
				# That error belongs to no request.
				_errors.first = ""
			_simulation = Simulation.new(_plan.simulations[name], _errors)
			return _simulation.reset(seed_value, inputs[0])
		Operation.RESTORE:
			return _simulation.restore(inputs)
		Operation.CONSTANTS:
			return [null, Constants.read(_plan.constants[name], _errors)]
		Operation.LIBM:
			return [null, CLibrary.apply(name, inputs[0], inputs[-1])]
	return [null, _hello()]


func _hello() -> Dictionary:
	return {
		"protocol": PROTOCOL,
		"platform": "%s %s" % [OS.get_name().to_lower(), Engine.get_architecture_name()],
		"probes": _plan.probes.keys(),
		"constants": _plan.constants.keys(),
		"simulations": _plan.simulations.keys(),
		"start_error": _start_error,
	}
