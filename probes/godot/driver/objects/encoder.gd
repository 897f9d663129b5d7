extends RefCounted
## Turns what holds objects into plain values, as docs/protocol.md spells them.

const _Checks := preload("res://.gdparity/guard/checks.gd")
const _Classes := preload("classes.gd")
const _ErrorLog := preload("../error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Newer := preload("../newer.gd")
const _Shape := preload("shape.gd")
const _Watched := preload("watched.gd")
const _World := preload("world.gd")

## Where each object has appeared in full, by instance id.
var seen: Dictionary = {}
## The objects that were there before the call. Any other is written whole.
var known: Dictionary = {}
## What an error starts with.
var place := ""
## Whether it tells all that a call set in an engine's Resource that it made, and a new body's forces.
var is_of_call := false
## How many forces it has told of each new body, by instance id.
var told_forces: Dictionary = {}

var _classes: _Classes
var _errors: _ErrorLog


func _init(classes: _Classes, errors: _ErrorLog) -> void:
	_classes = classes
	_errors = errors


## The file of a resource that has one to itself, or "".
static func file_of(object: Object) -> String:
	var path: String = object.resource_path if object is Resource and not object is Script else ""
	return "" if "::" in path or path.begins_with("local://") else path


## The result shares no container with the game.
func encode(value: Variant, path: String, depth := 0) -> Variant:
	var type := typeof(value)
	if type < TYPE_RID:
		return value
	if type > TYPE_ARRAY:
		return value.duplicate()
	if depth > _World.DEEPEST:
		return _fail(path.left(60) + "...", "is nested over %d levels deep" % _World.DEEPEST)
	if not _errors.first.is_empty():
		return null
	if type == TYPE_OBJECT:
		return _object(value, path, depth)
	if type == TYPE_ARRAY:
		return _array(value, path, depth)
	if type == TYPE_DICTIONARY:
		return _dictionary(value, path, depth)
	if type == TYPE_CALLABLE and value.is_null():
		return null
	return _fail(path, "is a %s, which is no value that a port could give" % type_string(type))


func _array(array: Array, path: String, depth: int) -> Array:
	if array.is_typed() and array.get_typed_builtin() < TYPE_RID:
		return array.duplicate()
	var result := []
	result.append_array(array)
	for index in result.size():
		if typeof(result[index]) >= TYPE_RID:
			result[index] = encode(result[index], path + "." + str(index), depth + 1)
	return result


func _dictionary(entries: Dictionary, path: String, depth: int) -> Dictionary:
	var result := {}
	for key: Variant in entries:
		var value: Variant = entries[key]
		if typeof(key) >= TYPE_RID and typeof(key) < TYPE_DICTIONARY:
			_fail(path, "has a key that is no plain value")
		elif is_marker(key):
			_fail(path, "has the key `%s`, which stands for an object in a case" % key)
		elif typeof(value) >= TYPE_RID:
			value = encode(value, path + "." + _World.step(key), depth + 1)
		result[key] = value
	return result


func _object(given: Variant, path: String, depth: int) -> Variant:
	if not is_instance_valid(given):
		return null if str(given) == "<Object#null>" else _fail(path, "is a freed object")
	var object: Object = given
	var id := object.get_instance_id()
	if seen.has(id):
		return {"@ref": seen[id]}
	if seen.size() >= _World.MOST_OBJECTS:
		return _fail(path.left(60), "is past the limit of %d objects" % _World.MOST_OBJECTS)
	seen[id] = path
	var watched: _Watched = known.get(id)
	if watched == null and object is Script:
		return {"@class": object.get_class(), "@path": object.resource_path}
	var shape := _classes.shape_of(object) if watched == null else watched.shape
	var is_carried := watched != null and not watched.path.is_empty()
	var file := watched.file if is_carried else file_of(object)
	var result := {"@class": shape.name} if file.is_empty() else {"@class": shape.name, "@path": file}
	var fields := _new_fields(object, shape, path) if watched == null else _known_fields(watched, depth)
	result.merge(fields)
	for name: Variant in fields:
		if typeof(fields[name]) >= TYPE_RID:
			result[name] = encode(fields[name], path + "." + name, depth + 1)
	return result


## What the case carried and what changed. One that it did not carry is told by its plain fields,
## unless it is a global, whose name tells it.
func _known_fields(watched: _Watched, depth: int) -> Dictionary:
	var now := watched.shape.read(watched.object) if watched.now.is_empty() else watched.now
	var fields := {}
	for name: StringName in watched.carried:
		fields[name] = now[name]
	if watched.path.is_empty() and (depth > 0 or watched.reported.is_empty()):
		for name in watched.shape.variables + watched.shape.named_properties:
			if is_plain(now[name]):
				fields[name] = now[name]
	for name: StringName in watched.reported:
		if name not in watched.shape.properties or not _Shape.is_covered(name, watched.carried):
			fields[name] = now[name] if now.has(name) else watched.reported[name]
	return fields


func _new_fields(object: Object, shape: _Shape, path: String) -> Dictionary:
	var fields := {}
	var is_readable := object is Node or object is Resource or object is RandomNumberGenerator
	if not is_readable and object.get_class() not in ["Object", "RefCounted"]:
		_fail(path, "is a %s, whose state cannot be read" % object.get_class())
		return fields
	var now := shape.read(object)
	for name in shape.variables:
		fields[name] = now[name]
	for name in shape.properties:
		if name in shape.named_properties or (object is Node and is_set(object, name, now[name])):
			fields[name] = now[name]
	if is_of_call and _Checks.is_watched(object, "apply_central_impulse") and not fields.has(_Watched.FORCES):
		fields[_Watched.FORCES] = _Guard.forces.get(object.get_instance_id(), [])
		told_forces[object.get_instance_id()] = fields[_Watched.FORCES].size()
	if is_of_call and object is Resource and object.resource_path.is_empty():
		for each in ClassDB.class_get_property_list(object.get_class()):
			var is_stored: bool = each.usage & PROPERTY_USAGE_STORAGE != 0 and each.type != TYPE_RID
			if is_stored and is_set(object, each.name, object.get(each.name)):
				fields[StringName(each.name)] = object.get(each.name)
	return fields


static func is_marker(key: Variant) -> bool:
	return (key is String or key is StringName) and (key == "@class" or key == "@ref")


static func is_plain(value: Variant, depth := 0) -> bool:
	var type := typeof(value)
	if type == TYPE_DICTIONARY:
		if value.keys().any(is_marker):
			return false
		return is_plain(value.keys(), depth) and is_plain(value.values(), depth)
	if type == TYPE_ARRAY:
		return depth < _World.DEEPEST and value.all(is_plain.bind(depth + 1))
	return type < TYPE_RID or type > TYPE_ARRAY or (type == TYPE_OBJECT and value == null)


static func is_set(object: Object, property: StringName, value: Variant) -> bool:
	var default: Variant = _Newer.default_of(object.get_class(), property)
	return typeof(value) != TYPE_OBJECT and typeof(value) == typeof(default) and value != default


func _fail(path: String, problem: String) -> Variant:
	_errors.fail("%s%s %s" % [place, path, problem])
	return null
