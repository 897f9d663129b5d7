extends RefCounted
## The start of an adapter for one function: it compiles, and marks what is left to do.

const Types := preload("types.gd")

## From the parameter list on; the caller chooses the name.
var text: String
## The parameters, of the function and of its object's `_init`, that are plain values.
var inputs: Array[Dictionary] = []

var _lines := PackedStringArray()
var _names := PackedStringArray(["subject", "result"])


func _init(script: GDScript, method: Dictionary, constructor: Dictionary) -> void:
	var subject := "load(\"%s\")" % script.resource_path.c_escape()
	var is_static: bool = method.flags & METHOD_FLAG_STATIC != 0
	var fields := PackedStringArray()
	var arguments := _arguments(method.args)
	if not is_static:
		var required: Array = constructor.args.slice(0, constructor.args.size() - constructor.default_args.size())
		_lines.append("var subject: Variant = %s.new(%s)" % [subject, _arguments(required)])
		_lines.append("# TODO: set the fields that the function reads.")
		subject = "subject"
		fields = _plain_fields(script)
	var call_text := "%s.%s(%s)" % [subject, method.name, arguments]
	if is_void(method):
		_lines.append(call_text)
		_lines.append("var result := {%s}" % ", ".join(fields))
	elif Types.is_plain(Types.of(method["return"])):
		_lines.append("var result: Variant = " + call_text)
	else:
		_lines.append("var result: Variant = %s  # TODO: keep only its plain fields." % call_text)
	if not is_static and not ClassDB.is_parent_class(script.get_instance_base_type(), "RefCounted"):
		_lines.append("subject.free()")
	_lines.append("return result")
	text = "(%s) -> Variant:\n%s\n" % [", ".join(inputs.map(_declared)), "\n".join(_lines).indent("\t")]


static func is_void(method: Dictionary) -> bool:
	return method["return"].type == TYPE_NIL and method["return"].usage & PROPERTY_USAGE_NIL_IS_VARIANT == 0


func _arguments(parameters: Array) -> String:
	var names := PackedStringArray()
	for original: Dictionary in parameters:
		var parameter := original.duplicate()
		while parameter.name in _names:
			parameter.name += "_"
		_names.append(parameter.name)
		names.append(parameter.name)
		if Types.is_plain(Types.of(parameter)):
			inputs.append(parameter)
		else:
			_lines.append("var %s  # TODO: build it from plain inputs." % _declared(parameter))
	return ", ".join(names)


func _declared(parameter: Dictionary) -> String:
	return "%s: %s" % [parameter.name, Types.spelled(Types.of(parameter))]


func _plain_fields(script: GDScript) -> PackedStringArray:
	var fields := PackedStringArray()
	for property in script.get_script_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE != 0 and Types.is_plain(Types.of(property)):
			fields.append("\"%s\": subject.%s" % [property.name, property.name])
	return fields
