extends RefCounted
## Fits arguments to a function's parameters. Left alone, `callv` refuses a plain array for a typed
## one, and silently turns 1.9 into the int 1.

const ErrorLog := preload("error_log.gd")

var exists := false
var is_static := false

var _errors: ErrorLog
var _names: Array[String] = []
var _types: Array[int] = []
## For each parameter: nothing, a typed Array's element type, or a typed Dictionary's two types.
var _inner_types: Array[PackedInt32Array] = []


func _init(script: GDScript, function: String, errors: ErrorLog) -> void:
	_errors = errors
	for method in script.get_script_method_list():
		if method.name == function and not exists:
			exists = true
			is_static = method.flags & METHOD_FLAG_STATIC != 0
			for parameter: Dictionary in method.args:
				_add(parameter)


## Converts in place, and returns whether any argument is one that the function can change.
func fit(arguments: Array) -> bool:
	var has_container := false
	for index in mini(arguments.size(), _types.size()):
		var type := typeof(arguments[index])
		if type != _types[index] and _types[index] != TYPE_NIL:
			arguments[index] = _convert(arguments[index], _types[index], index)
		if type >= TYPE_DICTIONARY:
			has_container = true
			if not _inner_types[index].is_empty() and _errors.first.is_empty():
				arguments[index] = _typed(arguments[index], index)
	return has_container


func _add(parameter: Dictionary) -> void:
	var inner := PackedInt32Array()
	if parameter.hint == PROPERTY_HINT_ARRAY_TYPE or parameter.hint == PROPERTY_HINT_DICTIONARY_TYPE:
		for type_name: String in parameter.hint_string.split(";"):
			inner.append(_type_named(type_name))
	_names.append(parameter.name)
	_types.append(parameter.type)
	_inner_types.append(inner)


func _type_named(type_name: String) -> int:
	for type in TYPE_MAX:
		if type_string(type) == type_name:
			return type
	if type_name == "Variant":
		return TYPE_NIL
	var is_enum := "." in type_name
	return TYPE_INT if is_enum else TYPE_OBJECT


func _typed(container: Variant, index: int) -> Variant:
	var inner := _inner_types[index]
	if container is Array:
		var elements := []
		for element: Variant in container:
			elements.append(_convert(element, inner[0], index))
		return Array(elements, inner[0], "", null)
	var entries := {}
	for key: Variant in container:
		entries[_convert(key, inner[0], index)] = _convert(container[key], inner[1], index)
	return Dictionary(entries, inner[0], "", null, inner[1], "", null)


func _convert(value: Variant, wanted: int, index: int) -> Variant:
	var type := typeof(value)
	if type == wanted or wanted == TYPE_NIL or (type == TYPE_NIL and wanted == TYPE_OBJECT):
		return value
	var keeps_value := (
		(type == TYPE_INT and wanted == TYPE_FLOAT)
		or (_is_text(type) and _is_text(wanted))
		or (type >= TYPE_ARRAY and wanted >= TYPE_ARRAY)
	)
	if keeps_value:
		var converted: Variant = type_convert(value, wanted)
		if wanted <= TYPE_ARRAY or _has_same_elements(value, converted):
			return converted
	var cure := "write an adapter" if wanted == TYPE_OBJECT else "change the input's domain"
	_errors.fail(
		(
			"the parameter `%s` takes %s and would get %s: %s"
			% [_names[index], type_string(wanted), type_string(type), cure]
		)
	)
	return value


func _is_text(type: int) -> bool:
	return type == TYPE_STRING or type == TYPE_STRING_NAME or type == TYPE_NODE_PATH


func _has_same_elements(elements: Variant, packed: Variant) -> bool:
	for index: int in elements.size():
		var before: Variant = elements[index]
		var after: Variant = packed[index]
		var is_widened := before is int and after is float
		if not is_widened and (typeof(before) != typeof(after) or (before is int and before != after)):
			return false
	return true
