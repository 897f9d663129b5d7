extends RefCounted
## Calls one function of the game, and watches its side effects.

const _Builder := preload("objects/builder.gd")
const _Encoder := preload("objects/encoder.gd")
const _ErrorLog := preload("error_log.gd")
const _GlobalGenerator := preload("global_generator.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Marks := preload("res://.gdparity/guard/marks.gd")
const _Runs := preload("res://.gdparity/guard/runs.tres")
const _Scripts := preload("scripts.gd")
const _Signature := preload("signature.gd")
const _Stage := preload("objects/stage.gd")
const _World := preload("objects/world.gd")
const _Writes := preload("res://.gdparity/guard/writes.gd")

## The word that starts an object in `var_to_bytes`.
const OBJECT_HEADER := TYPE_OBJECT | 1 << 16
## The words that start the texts "@class" and "@ref" there.
const CLASS_WORD := 0x616C6340
const REF_WORD := 0x66657240
## Making one object again costs about as much as this many rounds of a loop.
const ROUNDS_PER_OBJECT := 1000

var _plan: Dictionary
var _errors: _ErrorLog
var _world: _World
var _script: GDScript
var _function: StringName
var _signature: _Signature
var _generator: _GlobalGenerator
var _stage: _Stage
## Why the probe cannot run at all.
var _problem := ""
## A search tries many inputs that never end, and its marks slow each round down.
var _share_of_rounds := 0.05 if OS.get_environment("GDPARITY_IS_SEARCH") else 1.0


func _init(plan: Dictionary, world: _World, errors: _ErrorLog) -> void:
	_plan = plan
	_errors = errors
	_world = world
	_generator = _GlobalGenerator.new(errors)
	_function = plan.get("function", "run")
	if plan.has("script"):
		_script = _Scripts.open(plan.script, errors)
	else:
		_script = _Scripts.compile(plan.parameters, plan.expression, errors)
	if _script != null:
		_signature = _Signature.new(_script, _function, errors, plan.element_classes)
		if not _signature.exists:
			errors.fail("%s has no function `%s`" % [plan.script, _function])
	_problem = errors.first


## With a graph, what its last object starts as. Without, whether the function needs a `self`.
func describe(graph: Variant) -> Array:
	if not _problem.is_empty():
		return [_problem]
	if graph != null:
		var stage := _open_stage()
		_Runs.limit_rounds(_plan.most_rounds)
		return [null, stage.describe(graph)]
	var is_adapter := _Signature.new(_script, "tear_down", _errors).exists
	return [null, not _signature.is_static and not is_adapter]


## The answer is stored at once, since it may hold fields that tearing down clears.
func answer(seed_value: int, arguments: Array, graph: Variant) -> PackedByteArray:
	if not _problem.is_empty():
		return var_to_bytes([_problem])
	if _Runs.FUNCTIONS:
		_Runs.limit_rounds(_plan.most_rounds if _plan.is_trial else _Runs.VERY_MANY)
	if graph != null and (_plan.takes_objects or not graph[_Builder.VALUES][1].is_empty()):
		return var_to_bytes(_answer_with_objects(seed_value, graph))
	var has_container := _signature.fit(arguments)
	if not _errors.first.is_empty():
		return []
	seed(seed_value)
	_Guard.last_seed = seed_value
	if _Marks.COUNT:
		_Marks.begin()
	if _Writes.IS_USED:
		_Writes.begin()
	var target: Object = _script if _signature.is_static else _script.new()
	_errors.is_in_call = true
	var result: Variant = target.callv(_function, arguments)
	_errors.is_in_call = false
	if _Runs.FUNCTIONS:
		_Runs.resume(_Runs.VERY_MANY)
	if _Marks.COUNT:
		_Marks.end()
	if _Writes.IS_USED:
		_end_writes(null, arguments, result)
	var fields := [null, result, _generator.moved_from(seed_value), arguments if has_container else null]
	var bytes := var_to_bytes(fields)
	# The engine finds the mark far sooner than a script could walk the result.
	var type := typeof(result)
	if (
		(has_container or type >= TYPE_RID)
		and ((type >= TYPE_RID and type < TYPE_DICTIONARY) or _may_hold_objects(bytes))
	):
		_encode_objects(fields)
		bytes = var_to_bytes(fields)
	if not _signature.is_static:
		_Scripts.dispose(target)
	return bytes


## Frees the objects that were made for its cases.
func close() -> void:
	_Runs.resume(_plan.most_rounds)
	if _stage != null:
		_stage.close()
		_stage = null
	_Guard.is_staged = false
	_Runs.limit_rounds(_Runs.NO_LIMIT)


func _may_hold_objects(bytes: PackedByteArray) -> bool:
	var words := bytes.to_int32_array()
	return OBJECT_HEADER in words or CLASS_WORD in words or REF_WORD in words


func _open_stage() -> _Stage:
	if _stage != null and _stage.is_spoiled:
		close()
	if _stage == null:
		_stage = _Stage.new(_plan, _world, _errors)
	return _stage


func _answer_with_objects(seed_value: int, graph: Array) -> Array:
	var stage := _open_stage()
	_Runs.limit_rounds(_plan.most_rounds)
	stage.enter(graph)
	if _errors.first.is_empty():
		_Runs.limit_rounds(_plan.most_rounds * _share_of_rounds)
	var arguments: Array = graph[_Builder.VALUES][0]
	var state: Dictionary = graph[_Builder.VALUES][1]
	var has_container := _errors.first.is_empty() and _signature.fit(arguments)
	var result: Variant
	var adapter: Object
	seed(seed_value)
	_Guard.last_seed = seed_value
	if _Marks.COUNT:
		_Marks.begin()
	if _Writes.IS_USED:
		_Writes.begin()
	if _errors.first.is_empty():
		if not _signature.is_static and not state.has("self"):
			adapter = _script.new()
		_Guard.case_gives_time = state.has(_world.classes.CLOCK)
		result = _call(_script if _signature.is_static else state.get("self", adapter), arguments)
		_Guard.case_gives_time = false
	if _Marks.COUNT:
		_Marks.end()
	if _Writes.IS_USED:
		_end_writes(state.get("self"), arguments, result)
	var generator: Variant = _generator.moved_from(seed_value)
	var observed := _stage.leave(state, arguments if has_container else [], result)
	_Scripts.dispose(adapter)
	if _plan.is_trial and stage.is_spoiled and stage.size() * ROUNDS_PER_OBJECT > _plan.most_rounds:
		_errors.fail(_plan.place + "a large scene must be made again for each case")
		_Runs.limit_rounds(-1)
	if observed.is_empty():
		return []
	var args: Variant = observed[1] if has_container else null
	return [null, observed[2], generator, args, null, null, null, observed[0], _stage.observer.signals]


func _call(target: Object, arguments: Array) -> Variant:
	if target == null:
		_errors.fail(_plan.place + "`self` is null")
		return null
	_Guard.is_observing = true
	_errors.is_in_call = true
	var result: Variant = target.callv(_function, arguments)
	_errors.is_in_call = false
	_Runs.resume(_plan.most_rounds)
	_Guard.is_observing = false
	# An expression is no script of the game, and has no footprint.
	if not _plan.has("script"):
		_world.suspects.unnoted = _world.suspects.UNREAD
	_refuse_waiting(result)
	return result


func _end_writes(target: Variant, arguments: Array, result: Variant) -> void:
	var roots := {"self": target, "(arguments)": arguments, "out": result}
	for name: String in _world.globals:
		roots[name] = _world.globals[name].object
	_Writes.end(roots)


func _refuse_waiting(result: Variant) -> void:
	if typeof(result) == TYPE_OBJECT and is_instance_valid(result):
		if result.is_class("GDScriptFunctionState"):
			_errors.fail(_plan.place + "it awaits, so the call has no result yet")


func _encode_objects(fields: Array) -> void:
	_refuse_waiting(fields[1])
	var encoder := _Encoder.new(_world.classes, _errors)
	encoder.place = _plan.place
	for index: int in 0 if fields[3] == null else fields[3].size():
		fields[3][index] = encoder.encode(fields[3][index], str(index))
	fields[1] = encoder.encode(fields[1], "out")
