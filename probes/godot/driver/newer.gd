## What Godot 4.2 lacks. It is reached by name here, since a script that spells it does not parse there.

## PROPERTY_HINT_DICTIONARY_TYPE
const DICTIONARY_HINT := 38

static var _has_typed_dictionaries: bool = Engine.get_version_info().hex >= 0x040400
## By class, then by property.
static var _defaults := {}


static func key_type(entries: Variant) -> int:
	return entries.get_typed_key_builtin() if _has_typed_dictionaries else TYPE_NIL


static func value_type(entries: Variant) -> int:
	return entries.get_typed_value_builtin() if _has_typed_dictionaries else TYPE_NIL


## Each is [Variant type, engine class, script].
static func typed_dictionary(key: Array, value: Array) -> Dictionary:
	var constructor := Expression.new()
	constructor.parse("Dictionary({}, k[0], k[1], k[2], v[0], v[1], v[2])", ["k", "v"])
	return constructor.execute([key, value])


## Null for a property that is neither stored nor shown.
static func default_of(type: String, property: StringName) -> Variant:
	if ClassDB.has_method(&"class_get_property_default_value"):
		return ClassDB.call(&"class_get_property_default_value", type, property)
	if not _defaults.has(type):
		_defaults[type] = _plain_defaults(type) if ClassDB.can_instantiate(type) else {}
	return _defaults[type].get(property)


static func _plain_defaults(type: String) -> Dictionary:
	var defaults := {}
	var object: Object = ClassDB.instantiate(type)
	for each in object.get_property_list():
		if each.usage & (PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_EDITOR) and each.type != TYPE_OBJECT:
			defaults[each.name] = object.get(each.name)
	if not object is RefCounted:
		object.free()
	return defaults
