## A script's constants and enums, with those that it inherits and those of its inner classes.

const _ErrorLog := preload("error_log.gd")
const _Scripts := preload("scripts.gd")


## What cannot be carried is added to `left_out` as [[name, keys...], what it is].
static func read(path: String, errors: _ErrorLog, left_out: Array = []) -> Dictionary:
	var table := {}
	var script := _Scripts.open(path, errors)
	if script != null:
		_add_class(script, "", "", [], table, left_out)
	return table


## `outer` holds the classes around this one, any of which it may extend or name.
static func _add_class(
	script: Script, prefix: String, source: String, outer: Array, table: Dictionary, left_out: Array
) -> void:
	if script == null or script in outer:
		return
	var is_inner := script.resource_path.is_empty()
	var text := source if is_inner else script.source_code
	var constants := script.get_script_constant_map()
	for name: String in constants:
		var value: Variant = constants[name]
		if value is GDScript and value.resource_path.is_empty():
			_add_class(value, prefix + name + ".", text, outer + [script], table, left_out)
		elif value is Dictionary and _declares_enum(text, name, is_inner):
			for member: String in value:
				table["%s%s.%s" % [prefix, name, member]] = value[member]
		elif _has_plain_part(value):
			table[prefix + name] = _plain_part(value, [prefix + name], left_out)
		else:
			left_out.append([[prefix + name], _describe(value)])
	_add_class(script.get_base_script(), prefix, text, outer, table, left_out)


## The engine shows an enum as a Dictionary; only the source tells the two apart.
static func _declares_enum(source: String, name: String, is_inner: bool) -> bool:
	var pattern := "(?m)^%s(?:@\\w+\\s+)*enum\\s+%s\\b" % ["[ \\t]+" if is_inner else "", name]
	return RegEx.create_from_string(pattern).search(source) != null


static func _is_plain(value: Variant) -> bool:
	if value is Dictionary:
		return _is_plain(value.keys()) and _is_plain(value.values())
	if value is Array:
		return value.all(_is_plain)
	return typeof(value) < TYPE_RID or typeof(value) > TYPE_ARRAY


static func _has_plain_part(value: Variant) -> bool:
	if _is_plain(value):
		return true
	if value is Dictionary:
		return _is_plain(value.keys()) and value.values().any(_has_plain_part)
	return value is Array and value.any(_has_plain_part)


## A Dictionary loses the keys of what is left out. An Array holds null there, to keep its indices.
static func _plain_part(value: Variant, path: Array, left_out: Array) -> Variant:
	if _is_plain(value):
		return value
	var parts := {}
	for key: Variant in value.keys() if value is Dictionary else range(value.size()):
		if _has_plain_part(value[key]):
			parts[key] = _plain_part(value[key], path + [key], left_out)
			continue
		left_out.append([path + [key], _describe(value[key])])
		if value is Array:
			parts[key] = null
	if value is Array:
		return parts.values()
	return parts


static func _describe(value: Variant) -> String:
	if value is Resource and not value.resource_path.is_empty():
		return value.resource_path
	var type := type_string(typeof(value))
	return type + " of objects" if value is Array or value is Dictionary else type
