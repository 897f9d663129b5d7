extends RefCounted
## Values through every encoding.


## All that can be made of a value, as text.
static func spell(value: Variant) -> Array:
	var is_padded: bool = Engine.get_version_info().hex >= 0x040600 or not 'NodePath("' in var_to_str(value)
	assert(is_padded, "an older Godot pads a NodePath's bytes with whatever was in memory")
	return [var_to_bytes(value).hex_encode(), var_to_str(value), str(value), JSON.stringify(value), hash(value)]


static func spell_names(text: String) -> Array:
	return spell([StringName(text), NodePath(text)])


## Through an Expression, since Godot before 4.4 cannot parse a typed Dictionary.
static func spell_typed(numbers: Array, entries: Dictionary) -> Array:
	var ints: Array[int] = []
	ints.assign(numbers)
	var points := Expression.new()
	points.parse("Dictionary(all, key, none, null, value, none, null)", ["all", "key", "value", "none"])
	return spell([ints, points.execute([entries, TYPE_STRING, TYPE_VECTOR2, &""])])


static func read_bytes(hex: String) -> Array:
	return spell(bytes_to_var(hex.hex_decode()))


static func read_text(text: String) -> Array:
	return spell(str_to_var(text))


static func read_damaged_text(value: Variant, at: int, cut: int, added: String) -> Array:
	return read_text(_spliced(var_to_str(value), at, cut, added))


static func read_json(text: String) -> Array:
	var json := JSON.new()
	var code: int = json.parse(text)
	return [code, json.get_error_line(), json.get_error_message(), var_to_bytes(json.data).hex_encode()]


static func read_damaged_json(value: Variant, at: int, cut: int, added: String) -> Array:
	return read_json(_spliced(JSON.stringify(value, " "), at, cut, added))


## Where the values do not fit the format a script stops, but an Expression gives the message.
static func percent(format: String, values: Array) -> Variant:
	var expression := Expression.new()
	expression.parse("format % values", ["format", "values"])
	return expression.execute([format, values], null, false)


static func change_array(items: Array, value: Variant, position: int) -> Array:
	position = wrapi(position, -items.size(), items.size())
	var all: Array[Array] = [items.duplicate(), items.duplicate(), items.duplicate(), items.duplicate()]
	all[0].erase(value)
	all[1].insert(position, value)
	all[2].remove_at(position)
	var popped: Variant = all[3].pop_at(position)
	return [popped, all[3].pop_back(), all[3].pop_front(), all]


static func _spliced(text: String, at: int, cut: int, added: String) -> String:
	at %= text.length() + 1
	return text.left(at) + added + text.substr(at + cut)
