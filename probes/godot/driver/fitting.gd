## Fits a case's values to the game's types. Left alone, Godot refuses a plain array for a typed one,
## and silently turns 1.9 into the int 1.

const _ErrorLog := preload("error_log.gd")
const _Newer := preload("newer.gd")


## `what` names the receiver in an error.
static func convert_to(value: Variant, wanted: int, what: String, errors: _ErrorLog) -> Variant:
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
	var cure := 'give it a domain with a "class"' if wanted == TYPE_OBJECT else "change the input's domain"
	errors.fail("%s takes %s and would get %s: %s" % [what, type_string(wanted), type_string(type), cure])
	return value


## `model` is what the field starts with. Only that shows the types within its containers.
static func fit_field(
	value: Variant, wanted: int, model: Variant, name: StringName, errors: _ErrorLog
) -> Variant:
	if wanted == TYPE_NIL and typeof(value) < TYPE_DICTIONARY and typeof(model) != TYPE_NODE_PATH:
		return value
	var what := "the field `" + name + "`"
	if wanted == TYPE_NIL and typeof(model) == TYPE_NODE_PATH and value is String:
		return NodePath(value)
	return typed_like(convert_to(value, wanted, what, errors), model, what, errors)


## An Array or Dictionary with the types of `model`, if that is one too.
static func typed_like(value: Variant, model: Variant, what: String, errors: _ErrorLog) -> Variant:
	if typeof(value) != typeof(model):
		return value
	if typeof(value) == TYPE_ARRAY:
		return _array_like(value, model, what, errors)
	return _dictionary_like(value, model, what, errors) if typeof(value) == TYPE_DICTIONARY else value


static func _array_like(array: Array, model: Array, what: String, errors: _ErrorLog) -> Array:
	var wanted := model.get_typed_builtin()
	var is_nested := not model.is_empty() and typeof(model[0]) in [TYPE_ARRAY, TYPE_DICTIONARY]
	if wanted == TYPE_NIL and not is_nested:
		return array
	for index in array.size():
		if typeof(array[index]) != wanted:
			array[index] = convert_to(array[index], wanted, what, errors)
		if is_nested:
			array[index] = typed_like(array[index], model[index if index < model.size() else 0], what, errors)
	if wanted == TYPE_NIL or not errors.first.is_empty():
		return array
	return Array(array, wanted, model.get_typed_class_name(), model.get_typed_script())


static func _dictionary_like(
	entries: Dictionary, model: Dictionary, what: String, errors: _ErrorLog
) -> Dictionary:
	var result := model.duplicate()
	result.clear()
	for given: Variant in entries:
		var key: Variant = convert_to(given, _Newer.key_type(model), what, errors)
		var value: Variant = convert_to(entries[given], _Newer.value_type(model), what, errors)
		if not errors.first.is_empty():
			break
		result[key] = typed_like(value, model[key], what, errors) if model.has(key) else value
	return result


static func _is_text(type: int) -> bool:
	return type == TYPE_STRING or type == TYPE_STRING_NAME or type == TYPE_NODE_PATH


static func _has_same_elements(elements: Variant, packed: Variant) -> bool:
	for index: int in elements.size():
		var before: Variant = elements[index]
		var after: Variant = packed[index]
		var is_widened := before is int and after is float
		if not is_widened and (typeof(before) != typeof(after) or (before is int and before != after)):
			return false
	return true
