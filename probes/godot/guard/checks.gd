## Judges one call of a watched method.

const _Paths := preload("paths.gd")
const _Routes := preload("routes.gd")

static var _allowed: PackedStringArray = OS.get_environment("GDPARITY_ALLOW").split(",")
## The classes that have a watched method of each name.
static var _owners: Dictionary = _owners_by_method()
## A class that a script uses as a value does not tell its name.
static var _classes: Dictionary = {"DirAccess": DirAccess, "FileAccess": FileAccess, "Image": Image}

## The class that has the method, or "" if it is not watched.
var owner: String
## Whether its objection is that the copy lacks a file.
var misses_file: bool = false
var _writes: bool = false
var _receiver: Object
var _method: String
var _arguments: Array


## A call by name stands for the call that it makes.
func _init(receiver: Object, method: String, arguments: Array) -> void:
	_receiver = receiver
	_method = method
	_arguments = arguments
	while not _arguments.is_empty():
		if _method == "class_call_static" and _receiver == ClassDB:
			_receiver = _classes.get(_text(0))
			_method = _text(1)
			_arguments = _arguments.slice(2)
		elif _method in _Routes.BY_NAME:
			var is_listed: bool = _method == "callv" and typeof(_argument(1)) == TYPE_ARRAY
			_method = _text(0)
			_arguments = _arguments[1] if is_listed else _arguments.slice(1)
		else:
			break
	owner = _owner_of(_receiver, _method)


static func is_watched(receiver: Object, method: String) -> bool:
	if method not in _Routes.BY_NAME:
		return not _owner_of(receiver, method).is_empty()
	return _Routes.ROUTES.keys().any(func(each: String) -> bool: return _is_a(receiver, each))


func check() -> String:
	return _Routes.ROUTES[owner][_method][0] if owner else ""


func result_type() -> String:
	return _Routes.ROUTES[owner][_method][1]


## The method's name and its arguments, with the floats that the engine makes of any ints.
func as_force() -> Array:
	const FLOATS: Dictionary = {TYPE_INT: TYPE_FLOAT, TYPE_VECTOR2I: TYPE_VECTOR2, TYPE_VECTOR3I: TYPE_VECTOR3}
	var force: Array = [_method]
	for given: Variant in _arguments:
		force.append(type_convert(given, FLOATS.get(typeof(given), typeof(given))))
	return force


## Why the call may not happen, or "". An observed one may do nothing that its answer leaves out.
func objection(is_observed: bool) -> String:
	var reason: String = _reason()
	if is_observed and _writes and reason.is_empty():
		reason = "changes a file, which no case carries"
	return "%s.%s %s" % [owner, _method, reason] if reason else ""


func _reason() -> String:
	match check():
		"system":
			return "was stopped, since it reaches outside the game"
		"network" when "network" not in _allowed:
			return "was stopped, since it uses the network"
		"quit" when "quit" not in _allowed:
			return "was stopped, since it ends the game"
		"instantiate" when _text(0) in _Routes.COMPILERS:
			return "was stopped, since %s runs code that cannot be guarded" % _text(0)
		"2 bytes", "4 bytes", "8 bytes":
			if (_receiver as StreamPeer).get_available_bytes() < check().to_int():
				return "reads past the end, where Godot gives whatever was in memory"
		"read":
			return _against_reading(_text(0))
		"open":
			var mode: int = type_convert(_argument(1), TYPE_INT)
			var writes: bool = (mode & FileAccess.WRITE) != 0
			return _against_writing([_text(0)]) if writes else _against_reading(_text(0))
		"write":
			return _against_writing([_text(0)])
		"write_second":
			return _against_writing([_text(1)])
		"move":
			return _against_writing([_text(0), _text(1)])
		"copy":
			# The engine starts this one's relative paths from the working folder.
			var reason: String = _against_writing([_text(1), _Paths.absolute(_text(1))])
			return reason if reason else _against_reading(_text(0))
		"resource" when _argument(0) is Resource:
			var resource: Resource = _arguments[0]
			return _against_writing([_text(1) if _text(1) else resource.resource_path])
	return ""


func _against_writing(paths: Array[String]) -> String:
	_writes = true
	for path: String in paths:
		if not _Paths.may_write(_absolute(path)):
			return "was stopped, since it changes %s, outside the game and its user://" % path
		if path.get_extension().to_lower() == "gd":
			return "was stopped, since it changes the script %s, which could then run unguarded" % path
	return ""


func _against_reading(path: String) -> String:
	var real: String = _Paths.only_in_game(_absolute(path))
	misses_file = not real.is_empty()
	return "reads %s, which the game has (%s) and its copy does not" % [path, real] if real else ""


func _absolute(path: String) -> String:
	var is_static: bool = _method == "open" or _method.ends_with("_absolute") or _method.ends_with("_at")
	if _receiver is DirAccess and not is_static:
		return _Paths.absolute(path, (_receiver as DirAccess).get_current_dir())
	return _Paths.absolute(path)


func _argument(index: int) -> Variant:
	return _arguments[index] if index < _arguments.size() else null


func _text(index: int) -> String:
	return str(_arguments[index]) if index < _arguments.size() else ""


static func _is_a(receiver: Object, name: String) -> bool:
	return receiver != null and (receiver.is_class(name) or is_same(receiver, _classes.get(name)))


static func _owner_of(receiver: Object, method: String) -> String:
	for each: String in _owners.get(method, []):
		if _is_a(receiver, each):
			return each
	return ""


static func _owners_by_method() -> Dictionary:
	var owners: Dictionary = {}
	for name: String in _Routes.ROUTES:
		for method: String in _Routes.ROUTES[name]:
			owners[method] = owners.get(method, []) + [name]
	return owners
