## A parameter's or field's type as {"name", "values" of an enum, "inner" types of a container}.
## An object's name is "Object"; "class" then says which.


static func of(property: Dictionary) -> Dictionary:
	if property.usage & PROPERTY_USAGE_CLASS_IS_ENUM != 0:
		return _enum_named(property.class_name)
	if property.type == TYPE_OBJECT:
		return {"name": "Object", "class": String(property.class_name)}
	var inner := []
	if property.hint == PROPERTY_HINT_ARRAY_TYPE or property.hint == PROPERTY_HINT_DICTIONARY_TYPE:
		for name: String in property.hint_string.split(";"):
			inner.append(_named(name))
	return {"name": "Variant" if property.type == TYPE_NIL else type_string(property.type), "inner": inner}


## Whether values of the type can travel between Godot and a port.
static func is_plain(type: Dictionary) -> bool:
	return type.name not in ["Object", "Callable", "Signal", "RID"] and type.get("inner", []).all(is_plain)


## The type as a script would write it.
static func spelled(type: Dictionary) -> String:
	var inner: Array = type.get("inner", [])
	if not inner.is_empty():
		return "%s[%s]" % [type.name, ", ".join(inner.map(spelled))]
	return type["class"] if type.get("class", "").is_valid_unicode_identifier() else type.name


static func _named(name: String) -> Dictionary:
	if name == "Variant" or name in range(TYPE_MAX).map(type_string):
		return {"name": name}
	return _enum_named(name) if "." in name else {"name": "Object", "class": name}


## The name is like "Room.Type", "res://room.gd.Type" or "Node.ProcessMode".
static func _enum_named(name: String) -> Dictionary:
	var owner := name.get_basename()
	var values := []
	if ClassDB.class_exists(owner):
		for member in ClassDB.class_get_enum_constants(owner, name.get_extension()):
			values.append(ClassDB.class_get_integer_constant(owner, member))
	for global in ProjectSettings.get_global_class_list():
		if global["class"] == owner:
			owner = global.path
	if owner.ends_with(".gd") and ResourceLoader.exists(owner):
		values = (load(owner) as GDScript).get_script_constant_map().get(name.get_extension(), {}).values()
	return {"name": "int", "values": values}
