extends "../driver/objects/encoder.gd"
## Reads a real call's inputs as a case holds them. commands/src/capture/spool.cpp is the other end.

const _Clock := preload("res://.gdparity/guard/clock.gd")
const _GlobalGenerator := preload("../driver/global_generator.gd")

const MOST_OBJECTS := 200
const MOST_BYTES := 64 << 10
const BYTES_OF_OBJECT := 256
## Finding the global generator's state costs about as much as reading so many objects.
const COST_OF_GENERATOR := 4


## The game's own errors are none of its business.
class _Problems:
	extends _ErrorLog

	func _init() -> void:
		pass


## What the latest call cost to read, in objects.
var cost := 0

var _generator: _GlobalGenerator
var _tap: Dictionary
## The path of what is being read, without the steps within containers.
var _slot := ""
## Fields as they were at the call's start, by instance id.
var _earlier := {}
## The shape of each class whose static variables are a global.
var _statics := {}
var _is_too_large := false


func _init(notes: Dictionary) -> void:
	var problems := _Problems.new()
	super(_Classes.new(notes, problems), problems)
	_generator = _GlobalGenerator.new(problems)


func has_failed() -> bool:
	return _is_too_large or not _errors.first.is_empty()


func read(tap: Dictionary, values: Array, is_at_start: bool) -> PackedByteArray:
	_tap = tap
	_is_too_large = false
	var roots := _find_roots(values)
	_errors.first = ""
	_earlier.clear()
	for index: int in 0 if is_at_start else tap.saved.size():
		var holder: Variant = roots.get(tap.saved[index][0])
		if is_instance_valid(holder):
			var id: int = holder.get_instance_id()
			_earlier[id] = _earlier.get(id, {})
			_earlier[id][tap.saved[index][1]] = values[1 + tap.inputs + index]
	var arguments := []
	var state := {}
	for name: String in roots:
		_slot = name
		if name.is_valid_int():
			arguments.append(encode(roots[name], name))
		else:
			state[name] = encode(roots[name], _World.step(name))
	var has_seed: bool = tap.draws and is_at_start and not has_failed()
	var bytes := var_to_bytes([tap.id, arguments, state, _seed() if has_seed else null, is_at_start])
	cost = 1 + seen.size() + bytes.size() / BYTES_OF_OBJECT + COST_OF_GENERATOR * int(has_seed)
	_is_too_large = _is_too_large or bytes.size() > MOST_BYTES
	return var_to_bytes([tap.id, "" if _is_too_large else _errors.first]) if has_failed() else bytes


## By name. Each object among them appears in full under its first name, whatever leads to it.
func _find_roots(values: Array) -> Dictionary:
	var roots := {}
	var tree := Engine.get_main_loop() as SceneTree
	for name: String in _tap.autoloads:
		if tree != null and tree.root.has_node(name):
			roots[name] = tree.root.get_node(name)
	for name: String in _tap.statics:
		if name == _Classes.CLOCK:
			_Clock.set_to_now()
		var script: GDScript = _classes.open(name) if _classes.is_loaded(name) else null
		if script != null:
			roots[name] = script
			if not _statics.has(script):
				_statics[script] = _classes.shape_of_statics(script, name)
	if typeof(values[0]) == TYPE_OBJECT:
		roots["self"] = values[0]
	for index: int in _tap.inputs:
		roots[str(index)] = values[1 + index]
	seen = {}
	for name: String in roots:
		if is_instance_valid(roots[name]) and not seen.has(roots[name].get_instance_id()):
			seen[roots[name].get_instance_id()] = _World.step(name)
	return roots


## The one from which the global generator goes on as it will now.
func _seed() -> int:
	var step: int = _GlobalGenerator.INCREMENT
	return (_generator.peek() - step) * _GlobalGenerator.INVERSE_MULTIPLIER - step


func _object(given: Variant, path: String, depth: int) -> Variant:
	if not is_instance_valid(given) or _is_too_large:
		return null
	var object: Object = given
	var id := object.get_instance_id()
	if seen.get(id, path) != path:
		return {"@ref": seen[id]}
	var shape: _Shape = _statics.get(object) if object is Script and depth == 0 else null
	if shape == null and not _can_be_made(object):
		return _fail(path, "is a %s, which cannot be made again" % object.get_class())
	seen[id] = path
	_is_too_large = seen.size() > MOST_OBJECTS
	shape = _classes.shape_of(object) if shape == null else shape
	var result := {"@class": shape.name}
	if file_of(object).begins_with("res://"):
		result["@path"] = file_of(object)
	var slot := _slot
	var fields := _fields_of(object, shape)
	for name: Variant in fields:
		var value: Variant = fields[name]
		if typeof(value) >= TYPE_RID:
			_slot = slot + "." + name
			value = encode(value, path + "." + name, depth + 1)
		result[name] = value
	_slot = slot
	return result


## Its single values, and the containers, references and engine properties that the call may use.
func _fields_of(object: Object, shape: _Shape) -> Dictionary:
	var fields := {}
	var now := shape.read(object)
	var earlier: Dictionary = _earlier.get(object.get_instance_id(), {})
	now.merge(earlier, true)
	var names: Dictionary = _tap.names
	for name in shape.variables:
		if typeof(now[name]) < TYPE_RID or (names.has(name) and _is_carried(now[name])):
			fields[name] = now[name]
	var properties := {}
	for name: String in _tap.declared.get(_slot, []):
		if name == _Watched.CHILD_NODES and object is Node and name not in shape.types:
			fields[name] = (object as Node).get_children()
		if shape.types.get(name, TYPE_OBJECT) != TYPE_OBJECT and name not in shape.variables:
			properties[name] = now[name] if now.has(name) else object.get(name)
	if object is RandomNumberGenerator:
		properties = {"seed": now["seed"], "state": now["state"]}
	for name: String in _tap.properties:
		var is_plain_property: bool = name in shape.properties and typeof(now[name]) != TYPE_OBJECT
		if is_plain_property and not _Shape.is_covered(name, properties):
			properties[name] = now[name]
	fields.merge(properties)
	return fields


## A field that is not carried keeps what a new object has there.
func _is_carried(value: Variant) -> bool:
	if typeof(value) == TYPE_OBJECT:
		return not is_instance_valid(value) or _can_be_made(value)
	return typeof(value) >= TYPE_DICTIONARY


static func _can_be_made(object: Object) -> bool:
	var script := object.get_script() as Script
	if object is Script or object is Viewport:
		return false
	if script == null:
		var has_file := file_of(object).begins_with("res://")
		return has_file or object is Node or object is RandomNumberGenerator
	var is_readable := object is Node or object is Resource or object is RandomNumberGenerator
	is_readable = is_readable or object.get_class() in ["Object", "RefCounted"]
	return is_readable and script is GDScript and "::" not in script.resource_path
