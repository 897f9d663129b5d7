## What rewritten scripts call. It stops whatever leaves the game, and seeds new generators.

const _Changes := preload("changes.gd")
const _Checks := preload("checks.gd")

const SEED_STEP: int = -7046029254386353131  # 0x9E3779B97F4A7C15
## What a stopped call gives, by its result's type.
const FAILURES: Dictionary = {"Error": ERR_UNAUTHORIZED, "int": -1, "float": 0.0, "bool": false, "String": ""}

## Gets "file:line: problem" for each stopped call. Until a driver sets it, they are pushed as errors.
## Give it a method: Godot crashes at exit if a static variable holds another script's lambda.
static var report: Callable = Callable()

## The first complaint about a file that only the real game has. It refuses a whole recording.
static var missing_file: String = ""
## While a driver sets this field, its setter does nothing but store the value.
static var raw_field: StringName = &""
## Whether all that a call does must be in its answer, as with the call of an object's method.
static var is_observing: bool = false
## Whether that call's case has the global `Time`.
static var case_gives_time: bool = false
## By a body's instance id, each force that the call applied: the method's name, then its arguments.
static var forces: Dictionary = {}
## The objects that were there before that call, by instance id.
static var lasting: Dictionary = {}
## Whether a probe's objects exist. What their constructors do to the engine must not outlast them.
static var is_staged: bool = false
## The connections of each Signal before that call first changed them.
static var connections: Dictionary = {}
static var last_seed: int = 0

## One stand-in for each watched Callable, so that `disconnect` finds what `connect` got.
static var _stand_ins: Dictionary = {}
static var _silent: RefCounted = RefCounted.new()
## Whether a method changes its object, by class and name.
static var _changes: Dictionary = {}
static var _places: Dictionary = {}


## Starts a case, or a run of a simulation.
static func begin(case_seed: int) -> void:
	last_seed = case_seed


static func next_seed() -> int:
	last_seed += SEED_STEP
	return last_seed


static func randomize_global() -> void:
	seed(next_seed())


static func seeded(generator: RandomNumberGenerator) -> RandomNumberGenerator:
	generator.seed = next_seed()
	return generator


static func new_generator() -> RandomNumberGenerator:
	return seeded(RandomNumberGenerator.new())


## What is awaited. A stopped `await` gets a signal that never comes, so no later case resumes it.
static func awaited(given: Variant, place: String) -> Variant:
	if not is_observing or typeof(given) != TYPE_SIGNAL:
		return given
	report.call("%s: it awaits a signal, so the call has no result yet" % place)
	return _silent.property_list_changed


static func may_defer(name: StringName, place: String) -> bool:
	if is_observing:
		report.call("%s: `%s` acts after the call has ended, where no case sees it" % [place, name])
	return not is_observing


## The receiver of a call or an assignment, or null if that changes what no field shows.
static func changed(receiver: Variant, name: StringName, place: String) -> Variant:
	if not is_observing or not is_instance_valid(receiver):
		return receiver
	var object: Object = receiver
	var key: Array = [object.get_class(), name]
	if not _changes.has(key):
		_changes[key] = _Changes.is_hidden(object, name)
	# An answer tells all of another new object, but only the fields of a Node.
	var is_told: bool = not (lasting.has(object.get_instance_id()) or _Changes.is_of_nodes(name))
	if is_told or not _changes[key]:
		return receiver
	var names: Array = [place, name, object.get_class()]
	report.call("%s: `%s` changes the inside of an engine's %s, which no case carries" % names)
	return null


## What a property of one of the engine's singletons is set in.
static func engine_property(singleton: Object, name: StringName, place: String) -> Variant:
	return singleton if _may_change_engine(singleton, name, place) else {name: singleton.get(name)}


## What stands for a singleton's method whose result is dropped.
static func engine_method(singleton: Object, name: StringName, place: String) -> Callable:
	if _may_change_engine(singleton, name, place):
		return Callable(singleton, name)
	return _with_any_arguments(func(_arguments: Array) -> void: pass)


static func _may_change_engine(singleton: Object, name: StringName, place: String) -> bool:
	if is_observing:
		var names: Array = [place, singleton.get_class(), name]
		report.call("%s: %s.%s changes the engine as a whole, which no case carries" % names)
	return not is_staged


## The Signal or object on which `connect` or `disconnect` is called.
static func connecting(source: Variant) -> Variant:
	if is_observing and typeof(source) == TYPE_SIGNAL:
		note_connections(source)
	elif is_observing and is_instance_valid(source):
		for each: Dictionary in source.get_signal_list():
			note_connections(Signal(source, each.name))
	return source


static func note_connections(source: Signal) -> void:
	if source.get_object() != null and not connections.has(source):
		connections[source] = source.get_connections()


## `receiver.name(...)` becomes `method(receiver, name, place).call(...)`. Unless it is watched, the
## call is still made by the game's own line, and may be awaited.
static func method(receiver: Variant, name: StringName, place: String) -> Callable:
	if typeof(receiver) == TYPE_CALLABLE:
		var checked: Variant = value(receiver, place)
		return checked if name == &"call" else _method_of(checked, name)
	if not is_instance_valid(receiver):
		return Callable()
	var object: Object = receiver
	if not _Checks.is_watched(object, name):
		return Callable(object, name)
	return _with_any_arguments(
		func(arguments: Array) -> Variant: return _run(object, name, arguments, place)
	)


## The Callable itself, or for a watched method one that checks each call.
static func callable(given: Callable, place: String) -> Callable:
	var object: Object = given.get_object()
	if object == null or not _Checks.is_watched(object, given.get_method()):
		return given
	_places[given] = place
	if not _stand_ins.has(given):
		_stand_ins[given] = _with_any_arguments(_run_callable.bind(given))
	return _stand_ins[given]


## The same for what may be no Callable.
static func value(given: Variant, place: String) -> Variant:
	if typeof(given) != TYPE_CALLABLE:
		return given
	var function: Callable = given
	return callable(function, place)


static func _run_callable(arguments: Array, given: Callable) -> Variant:
	# Godot would have dropped the connections of a freed object.
	if given.get_object() == null:
		return null
	var kept: Array = arguments.slice(0, arguments.size() - _unbound_count(given))
	var place: String = _places[given]
	return _run(given.get_object(), given.get_method(), kept + given.get_bound_arguments(), place)


## Before 4.3 the methods of a Callable are no values.
static func _method_of(function: Variant, name: StringName) -> Callable:
	if Engine.get_version_info().hex >= 0x040300:
		return function[name]
	if name == &"callv":
		return func(arguments: Array) -> Variant: return function.callv(arguments)
	return _with_any_arguments(
		func(arguments: Array) -> void: function.bindv(arguments).call_deferred()
	)


static func _unbound_count(function: Variant) -> int:
	if Engine.get_version_info().hex >= 0x040400:
		return function.get_unbound_arguments_count()
	return maxi(0, -function.get_bound_arguments_count())


static func _run(receiver: Object, name: StringName, arguments: Array, place: String) -> Variant:
	var checks: _Checks = _Checks.new(receiver, name, arguments)
	var objection: String = checks.objection(is_observing)
	if objection:
		var message: String = "%s: %s" % [place, objection]
		if checks.misses_file and missing_file.is_empty():
			missing_file = message
		if report.is_valid():
			report.call(message)
		else:
			push_error(message)
		return _failure(checks.result_type())
	if checks.check() == "seed":
		receiver.set(&"seed", next_seed())
		return null
	var result: Variant = Callable(receiver, name).callv(arguments)
	if checks.check() == "force" and is_observing:
		var id: int = receiver.get_instance_id()
		forces[id] = forces.get(id, []) + [checks.as_force()]
	if checks.check() == "instantiate" and result is RandomNumberGenerator:
		var generator: RandomNumberGenerator = result
		return seeded(generator)
	return result


static func _failure(type: String) -> Variant:
	if type.begins_with("Packed"):
		return []
	if type == "Dictionary":
		return {}
	return FAILURES.get(type)


# Godot has rest parameters only from 4.5. No game passes the script that marks an absent argument.
static func _with_any_arguments(run: Callable) -> Callable:
	return func(
		a: Variant = _Checks,
		b: Variant = _Checks,
		c: Variant = _Checks,
		d: Variant = _Checks,
		e: Variant = _Checks,
		f: Variant = _Checks,
		g: Variant = _Checks,
		h: Variant = _Checks
	) -> Variant:
		var all: Array = [a, b, c, d, e, f, g, h]
		return run.call(all.filter(func(each: Variant) -> bool: return not is_same(each, _Checks)))


# These give a result its static type back, so that `:=` still compiles.
static func as_bool(result: Variant) -> bool:
	return result


static func as_int(result: Variant) -> int:
	return result


static func as_float(result: Variant) -> float:
	return result


static func as_String(result: Variant) -> String:
	return result


static func as_Error(result: Variant) -> Error:
	return result


static func as_Dictionary(result: Variant) -> Dictionary:
	return result


static func as_PackedByteArray(result: Variant) -> PackedByteArray:
	return result


static func as_PackedStringArray(result: Variant) -> PackedStringArray:
	return result


static func as_DirAccess(result: Variant) -> DirAccess:
	return result


static func as_FileAccess(result: Variant) -> FileAccess:
	return result


static func as_Image(result: Variant) -> Image:
	return result
