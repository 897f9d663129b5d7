## A script's constants and enums, without its preloads and inner classes.

const ErrorLog := preload("error_log.gd")
const Scripts := preload("scripts.gd")


static func read(path: String, errors: ErrorLog) -> Dictionary:
	var table := {}
	var script := Scripts.open(path, errors)
	if script == null:
		return table
	var constants := script.get_script_constant_map()
	for name: String in constants:
		var value: Variant = constants[name]
		# The engine shows an enum as a Dictionary; only the source tells the two apart.
		var declaration := RegEx.create_from_string("(?m)^(?:@\\w+\\s+)*enum\\s+%s\\b" % name)
		if value is Dictionary and declaration.search(script.source_code) != null:
			for member: String in value:
				table["%s.%s" % [name, member]] = value[member]
		elif _is_plain(value):
			table[name] = value
	return table


static func _is_plain(value: Variant) -> bool:
	if value is Dictionary:
		return _is_plain(value.keys()) and _is_plain(value.values())
	if value is Array:
		return value.all(_is_plain)
	return typeof(value) < TYPE_RID or typeof(value) > TYPE_ARRAY
