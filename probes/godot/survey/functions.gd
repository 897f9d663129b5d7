## Describes the functions that a script declares, and says which of them cannot be called as they are.

const Skeleton := preload("skeleton.gd")
const Source := preload("source.gd")
const Types := preload("types.gd")


static func describe(script: GDScript, source: Source) -> Array:
	# A base script's methods follow the script's own.
	var methods := {}
	for method in script.get_script_method_list():
		methods.get_or_add(method.name, method)
	var constructor: Dictionary = methods.get("_init", {"args": [], "default_args": []})
	var functions := []
	for name in source.functions:
		if name in methods and not _is_callback(script, name):
			var method: Dictionary = methods[name]
			var parameters: Array = method.args.map(_parameter)
			var skeleton := Skeleton.new(script, method, constructor)
			functions.append({
				"name": name,
				"parameters": parameters,
				"words": source.words[name],
				"obstacle": _obstacle(script, source, method, constructor),
				"skeleton": skeleton.text,
				"skeleton_inputs": skeleton.inputs.map(_parameter),
			})
	return functions


static func _parameter(property: Dictionary) -> Dictionary:
	return {"name": property.name, "type": Types.of(property)}


## The engine and signals call these; the rules are in what they call.
static func _is_callback(script: GDScript, name: String) -> bool:
	if name.begins_with("_on_") or name in ["_init", "_static_init", "_to_string", "_notification"]:
		return true
	return name.begins_with("_") and ClassDB.class_get_method_list(script.get_instance_base_type()).any(
		func(method: Dictionary) -> bool: return method.name == name
	)


static func _obstacle(
	script: GDScript, source: Source, method: Dictionary, constructor: Dictionary
) -> String:
	if not source.way_out(method.name).is_empty():
		return "it may reach outside the game, through `%s`, so it was not tried" % source.way_out(method.name)
	if "await" in source.words[method.name]:
		return "it waits with `await`"
	for parameter: Dictionary in method.args:
		if not Types.is_plain(Types.of(parameter)):
			return "it takes `%s: %s`" % [parameter.name, Types.spelled(Types.of(parameter))]
	if not Types.is_plain(Types.of(method["return"])):
		return "it returns `%s`" % Types.spelled(Types.of(method["return"]))
	if Skeleton.is_void(method) and method.args.all(_is_passed_by_value):
		return "it returns nothing"
	if method.flags & METHOD_FLAG_STATIC == 0:
		if script.is_abstract():
			return "its class is abstract"
		if constructor.args.size() > constructor.default_args.size():
			return "its object's `_init` takes arguments"
	return ""


static func _is_passed_by_value(parameter: Dictionary) -> bool:
	return parameter.type != TYPE_NIL and parameter.type < TYPE_DICTIONARY
