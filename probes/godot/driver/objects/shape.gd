extends RefCounted
## The fields and signals that all objects of one class have.

const _Newer := preload("../newer.gd")

## These only repeat other properties, or are no state of a rule.
const PASSED_OVER: Array[String] = [
	"script", "transform", "basis", "quaternion", "resource_path", "resource_scene_unique_id"
]
const PARTS_OF_TRANSFORM: Array[String] = ["position", "rotation", "scale", "skew"]
const OF_NODES: Array[StringName] = [&"child_count", &"queued_for_deletion", &"groups"]

## As "@class" has it.
var name: String
## The script's variables, but for those whose accessors never store them.
var variables: Array[StringName] = []
## The engine's properties that are watched, and those of them that the class's code sets.
var properties: Array[StringName] = []
var named_properties: Array[StringName] = []
## The declared type and class of all that a case may set.
var types: Dictionary = {}
var classes: Dictionary = {}
var has_setters: bool
## Whether it has code that gdparity has not read, so that any call may change anything.
var is_unread := false
var signals: Array[StringName] = []

## Whether `inst_to_dict`, which runs no getter, can read it.
var _is_dumpable := false
var _getters: Array
var _engine_class: String


func _init(object: Object, shown_as: String, notes: Dictionary) -> void:
	name = shown_as
	has_setters = notes.get("has_setters", false)
	_getters = notes.get("getters", [])
	if object is GDScript:
		_add_variables(object.get_property_list(), notes)
		var base := (object as GDScript).get_base_script()
		for inherited: Dictionary in [] if base == null else base.get_property_list():
			variables.erase(inherited.name)
		return
	_engine_class = object.get_class()
	_add_properties(object, notes)
	var script := object.get_script() as Script
	if script != null:
		is_unread = notes.get("is_unread", true)
		_is_dumpable = script is GDScript and "::" not in script.resource_path
		_add_variables(script.get_script_property_list(), notes)
		for each in script.get_script_signal_list():
			signals.append(each.name)


## Whether a property that a case carries already tells what became of this one.
static func is_covered(property: String, carried: Dictionary) -> bool:
	for prefix: String in ["", "global_"]:
		if carried.has(prefix + property) or carried.has(prefix + property + "_degrees"):
			return true
		if property in PARTS_OF_TRANSFORM and carried.has(prefix + "transform"):
			return true
	return false


## A name that ends in `()` is a method of the engine's.
func has_member(member: StringName) -> bool:
	if types.has(member):
		return true
	if _engine_class.is_empty():
		return false
	if member.ends_with("()"):
		return ClassDB.class_has_method(_engine_class, member.trim_suffix("()"))
	return member == &"metadata" or (member in OF_NODES and ClassDB.is_parent_class(_engine_class, "Node"))


## Whether `get` gives what `read` does.
func is_stored(field: StringName) -> bool:
	return types.has(field) and field not in _getters


## It may hold more than `variables` and `properties`.
func read(object: Object) -> Dictionary:
	var values := inst_to_dict(object) if _is_dumpable else {}
	if not _is_dumpable:
		for variable in variables:
			values[variable] = object.get(variable)
	for property in properties:
		values[property] = object.get(property)
	return values


## What `read` gives for one field.
func read_one(object: Object, field: StringName, otherwise: Variant) -> Variant:
	return object.get(field) if is_stored(field) else read(object).get(field, otherwise)


func _add_variables(list: Array[Dictionary], notes: Dictionary) -> void:
	for each in list:
		var is_left_out: bool = each.name in notes.get("computed", []) or each.name == "_gdparity_seeded"
		if each.usage & PROPERTY_USAGE_SCRIPT_VARIABLE != 0 and not is_left_out:
			variables.append(each.name)
			types[each.name] = each.type
			classes[each.name] = each.class_name


func _add_properties(object: Object, notes: Dictionary) -> void:
	for each in ClassDB.class_get_property_list(object.get_class()):
		if each.type == TYPE_NIL:
			continue
		types[each.name] = each.type
		classes[each.name] = each.class_name
		if _is_watched(_engine_class, each):
			properties.append(each.name)
			if object is RandomNumberGenerator or is_covered(each.name, notes.get("sets", {})):
				named_properties.append(each.name)


## Those that an engine's class declares itself, each as [type, first value, whether any call can show it].
static func properties_of(type: String) -> Dictionary:
	var found := {}
	for each in ClassDB.class_get_property_list(type, true):
		if each.type == TYPE_NIL or each.type in [TYPE_RID, TYPE_CALLABLE, TYPE_SIGNAL]:
			continue
		var is_stored: bool = each.usage & PROPERTY_USAGE_STORAGE != 0 and each.name not in PASSED_OVER
		var is_shown := _is_watched(type, each) or (is_stored and ClassDB.is_parent_class(type, "Resource"))
		if each.type == TYPE_OBJECT:
			found[each.name] = [str(each.class_name), null, is_shown]
			continue
		var first: Variant = _Newer.default_of(type, each.name.trim_prefix("global_"))
		# An abstract class has no first values.
		for derived: String in ClassDB.get_inheriters_from_class(type) if first == null and is_stored else []:
			first = _Newer.default_of(derived, each.name) if first == null else first
		found[each.name] = [type_string(each.type), first if typeof(first) < TYPE_RID else null, is_shown]
	return found


static func _is_watched(type: String, property: Dictionary) -> bool:
	var is_kept: bool = property.usage & (PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_EDITOR) != 0
	is_kept = is_kept or (type == "Timer" and property.name == "time_left")
	var is_small: bool = property.type < TYPE_RID or property.type == TYPE_OBJECT
	is_small = is_small or (property.type == TYPE_PACKED_VECTOR2_ARRAY and ClassDB.is_parent_class(type, "Node2D"))
	# The engine lays a Control out when it likes.
	var is_layout: bool = (property.name == "size" or "offset" in property.name) and ClassDB.is_parent_class(type, "Control")
	return is_kept and is_small and not is_layout and property.name not in PASSED_OVER
