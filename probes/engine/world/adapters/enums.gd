extends RefCounted
## The constants of a class, as the engine lists them.


static func of(type: String) -> Dictionary:
	var values := {}
	for constant: String in ClassDB.class_get_integer_constant_list(type, true):
		if not constant.ends_with("_MAX") and not constant.begins_with("TERRAIN_"):
			values[constant] = ClassDB.class_get_integer_constant(type, constant)
	values.sort()
	return values
