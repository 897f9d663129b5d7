extends RefCounted
## Finds the game's classes by name, names them, and makes their objects.

const _Clock: GDScript = preload("res://.gdparity/guard/clock.gd")
const _ErrorLog := preload("../error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Scripts := preload("../scripts.gd")
const _Shape := preload("shape.gd")

## The global that gives a call its time.
const CLOCK := "Time"

var _errors: _ErrorLog
## What the scripts' texts tell of each class, by its id.
var _notes: Dictionary
var _paths_by_name: Dictionary = {}
var _names_by_path: Dictionary = {}
var _shapes: Dictionary = {}
## The scripts that have opened, by name, and for each script whether `new` needs arguments.
var _opened: Dictionary = {}
var _is_needy: Dictionary = {}


func _init(notes: Dictionary, errors: _ErrorLog) -> void:
	_notes = notes
	_errors = errors
	for each in ProjectSettings.get_global_class_list():
		_paths_by_name[each.class] = each.path
		_names_by_path[each.path] = each.class
	_paths_by_name[CLOCK] = _Clock.resource_path
	_names_by_path[_Clock.resource_path] = CLOCK


## As "res://a.gd" or "res://a.gd:Inner". An engine class keeps its name.
func id_of(name: String) -> String:
	var outer := name.get_slice(".", 0)
	if not _paths_by_name.has(outer):
		return name
	return _paths_by_name[outer] + ("" if outer == name else ":" + name.trim_prefix(outer + "."))


## What "@class" holds for any spelling of a class.
func name_of(spelling: String) -> String:
	var parts := _Scripts.split_id(id_of(spelling))
	if not _names_by_path.has(parts[0]):
		return spelling
	return _names_by_path[parts[0]] + ("" if parts[1].is_empty() else "." + parts[1])


func open(name: String) -> GDScript:
	if not id_of(name).begins_with("res://"):
		_errors.fail("the game has no class or autoload `%s`" % name)
	elif _opened.get(name) == null:
		_opened[name] = _Scripts.open(id_of(name), _errors)
	return _opened.get(name) if _errors.first.is_empty() else null


## A script stands for its static variables.
func shape_of(object: Object) -> _Shape:
	var script := (object if object is GDScript else object.get_script()) as Script
	var by_script := _shapes_of(object)
	if not by_script.has(script):
		var id := id_of_object(object)
		by_script[script] = _Shape.new(object, name_of(id), _notes.get(id, {}))
	return by_script[script]


## Names a class's static variables. Only its instances can tell an inner class's name.
func shape_of_statics(script: GDScript, name: String) -> _Shape:
	var shape := _Shape.new(script, name_of(name), _notes.get(id_of(name), {}))
	_shapes_of(script)[script] = shape
	return shape


func is_loaded(name: String) -> bool:
	return ClassDB.class_exists(name) or ResourceLoader.has_cached(_Scripts.split_id(id_of(name))[0])


## Without arguments, an `_init` that needs some is not run.
func make(name: String, arguments: Variant) -> Object:
	# Godot would seed it by the clock.
	if name == "RandomNumberGenerator":
		return _Guard.new_generator()
	if ClassDB.class_exists(name):
		return ClassDB.instantiate(name)
	var script := open(name)
	if script == null:
		return null
	if not _is_needy.has(script):
		_is_needy[script] = _needs_arguments(script)
	if arguments != null or not _is_needy[script]:
		return script.callv(&"new", [] if arguments == null else arguments)
	var parts := _Scripts.split_id(id_of(name))
	return dict_to_inst({"@path": parts[0], "@subpath": NodePath(parts[1].replace(".", "/"))})


## Those of its engine class, by script.
func _shapes_of(object: Object) -> Dictionary:
	if not _shapes.has(object.get_class()):
		_shapes[object.get_class()] = {}
	return _shapes[object.get_class()]


func _needs_arguments(script: GDScript) -> bool:
	for method in script.get_script_method_list():
		if method.name == "_init":
			return method.args.size() > method.default_args.size()
	return false


func id_of_object(object: Object) -> String:
	var script := (object if object is GDScript else object.get_script()) as Script
	if script == null or script == object or not script.resource_path.is_empty():
		return object.get_class() if script == null else script.resource_path
	var described := inst_to_dict(object)
	return "%s:%s" % [described["@path"], str(described["@subpath"]).replace("/", ".")]
