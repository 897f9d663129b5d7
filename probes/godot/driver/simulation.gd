extends RefCounted
## One run of a game's adapter.

const ErrorLog := preload("error_log.gd")
const GlobalGenerator := preload("global_generator.gd")
const Scripts := preload("scripts.gd")
const Signature := preload("signature.gd")

var _errors: ErrorLog
var _script: GDScript
var _adapter: Object
var _signatures: Dictionary[String, Signature] = {}
var _generator := GlobalGenerator.new()


func _init(path: String, errors: ErrorLog) -> void:
	_errors = errors
	_script = Scripts.open(path, errors)


func reset(seed_value: int, start: Variant) -> Array:
	if _script == null:
		return []
	_generator.restart(seed_value)
	_adapter = _script.new()
	if _adapter is Node:
		(Engine.get_main_loop() as SceneTree).root.add_child(_adapter as Node)
	_call("reset", [seed_value, start])
	return _observe(null)


func step(commands: Array) -> Array:
	var events: Variant = _call("step", [commands])
	if events != null and typeof(events) < TYPE_ARRAY:
		_errors.fail("step() must return an Array of events")
	return _observe([] if events == null else events)


## The inputs are a snapshot and, for a rerun, the global generator's state.
func restore(inputs: Array) -> Array:
	_call("restore", [inputs[0]])
	if inputs.size() > 1:
		_generator.set_state(inputs[1])
	return _observe(null)


func tear_down() -> void:
	if is_instance_valid(_adapter):
		Scripts.dispose(_adapter)


func _call(function: String, arguments: Array) -> Variant:
	if _adapter == null:
		_errors.fail("the simulation has not been reset")
		return null
	if not _signatures.has(function):
		_signatures[function] = Signature.new(_script, function, _errors)
	if not _signatures[function].exists:
		_errors.fail("%s has no function `%s`" % [_script.resource_path, function])
		return null
	_signatures[function].fit(arguments)
	return _adapter.callv(function, arguments) if _errors.first.is_empty() else null


func _observe(events: Variant) -> Array:
	var snapshot: Variant = _call("snapshot", [])
	if not _errors.first.is_empty():
		return []
	var state_hash: Variant = _adapter.call("state_hash") if _adapter.has_method("state_hash") else null
	var state: int = (
		_adapter.call("generator").state if _adapter.has_method("generator") else _generator.peek()
	)
	return [null, snapshot, state, null, events, state_hash]
