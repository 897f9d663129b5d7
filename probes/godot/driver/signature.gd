extends RefCounted
## Fits arguments to a function's parameters.

const _ErrorLog := preload("error_log.gd")
const _Fitting := preload("fitting.gd")
const _Newer := preload("newer.gd")
const _Scripts := preload("scripts.gd")

var exists := false
var is_static := false

var _errors: _ErrorLog
var _names: Array[String] = []
var _types: Array[int] = []
## For each parameter, an empty Array or Dictionary of its type, or null.
var _models := []


## `classes` has, for each parameter, the ids of the game's classes among its element types, or "".
## Godot itself tells only those that have a class_name.
func _init(script: GDScript, function: String, errors: _ErrorLog, classes := []) -> void:
	_errors = errors
	for method in script.get_script_method_list():
		if method.name == function and not exists:
			exists = true
			is_static = method.flags & METHOD_FLAG_STATIC != 0
			for index: int in method.args.size():
				_add(method.args[index], classes[index] if index < classes.size() else [])


## Converts in place, and returns whether any argument is one that the function can change.
func fit(arguments: Array) -> bool:
	var has_container := false
	for index in mini(arguments.size(), _types.size()):
		var type := typeof(arguments[index])
		if type != _types[index] and _types[index] != TYPE_NIL:
			arguments[index] = _Fitting.convert_to(arguments[index], _types[index], _names[index], _errors)
		if type >= TYPE_OBJECT:
			has_container = true
			if _models[index] != null and _errors.first.is_empty():
				arguments[index] = _Fitting.typed_like(arguments[index], _models[index], _names[index], _errors)
	return has_container


func _add(parameter: Dictionary, classes: Array) -> void:
	_names.append("the parameter `%s`" % parameter.name)
	_types.append(parameter.type)
	var inner: Array[Array] = []
	if parameter.hint == PROPERTY_HINT_ARRAY_TYPE or parameter.hint == _Newer.DICTIONARY_HINT:
		for name: String in parameter.hint_string.split(";"):
			inner.append(_type_named(name, classes[inner.size()] if inner.size() < classes.size() else ""))
	if inner.size() == 1:
		_models.append(Array([], inner[0][0], inner[0][1], inner[0][2]))
	elif inner.size() == 2:
		_models.append(_Newer.typed_dictionary(inner[0], inner[1]))
	else:
		_models.append(null)


## As [Variant type, engine class, script].
func _type_named(name: String, id: String) -> Array:
	var script: GDScript = null if id.is_empty() else _Scripts.open(id, _errors)
	if script != null:
		return [TYPE_OBJECT, script.get_instance_base_type(), script]
	if ClassDB.class_exists(name):
		return [TYPE_OBJECT, StringName(name), null]
	for type in TYPE_MAX:
		if type_string(type) == name:
			return [type, &"", null]
	# What is left is an enum.
	return [TYPE_NIL if name == "Variant" else TYPE_INT, &"", null]
