extends RefCounted
## Calls one function of the game, and watches its side effects.

const ErrorLog := preload("error_log.gd")
const GlobalGenerator := preload("global_generator.gd")
const Scripts := preload("scripts.gd")
const Signature := preload("signature.gd")

var _errors: ErrorLog
var _script: GDScript
var _function: StringName
var _signature: Signature
var _generator: GlobalGenerator
## Why the probe cannot run at all.
var _problem := ""


func _init(plan: Dictionary, errors: ErrorLog) -> void:
	_errors = errors
	_generator = GlobalGenerator.new(errors)
	_function = plan.get("function", "run")
	if plan.has("script"):
		_script = Scripts.open(plan.script, errors)
	else:
		_script = Scripts.compile(plan.parameters, plan.expression, errors)
	if _script != null:
		_signature = Signature.new(_script, _function, errors)
		if not _signature.exists:
			errors.fail("%s has no function `%s`" % [plan.script, _function])
	_problem = errors.first


func answer(seed_value: int, arguments: Array) -> Array:
	if not _problem.is_empty():
		return [_problem]
	var has_container := _signature.fit(arguments)
	if not _errors.first.is_empty():
		return []
	seed(seed_value)
	if _signature.is_static:
		var result: Variant = _script.callv(_function, arguments)
		return [null, result, _generator.moved_from(seed_value), arguments if has_container else null]
	var object: Object = _script.new()
	var fields := [null, object.callv(_function, arguments), _generator.moved_from(seed_value)]
	fields.append(arguments if has_container else null)
	# The result may be a field that tearing down clears.
	fields = fields.duplicate(true)
	Scripts.dispose(object)
	return fields
