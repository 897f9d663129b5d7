extends RefCounted
## All that one call or tick did. commands/src/explain/history.cpp reads it.
##
## An event is [tap, frame, what the tap tells...]. An object or container stands as [its number], and
## an element that is gone as []. Godot gives a container no id, so each mention of one takes a new
## number, and `finish` says which numbers are the same.

const MOST_EVENTS: int = 400_000
const MOST_DRAWS: int = 100_000
## A longer container is taken to change as a whole.
const LONGEST_COMPARED: int = 2000
const LONGEST_TEXT: int = 200
## The number of every script, which holds its static variables.
const STATICS: int = 1

var events: Array = []

var _fields: Array
var _getters: Dictionary = {}
var _draws: Array = []
## The instance ids and numbers of the frames. One is freed when its function ends.
var _stack: Array = []
var _frame_count: int = 0
var _has_typed_keys: bool = Engine.get_version_info().hex >= 0x040400
var _is_reading: bool = false
## By number: a container, or null.
var _mentioned: Array = [null, null]
## By instance id.
var _numbers: Dictionary = {}
var _alike: Dictionary = {}


## One run of a function.
class Frame:
	var into: Object
	var number: int
	var _watched: Array = []

	## `chains` has a tap before each. It is inverted where the statement may change that container.
	func at(tap: int, chains: Array) -> bool:
		settle()
		if into.events.size() < MOST_EVENTS:
			into.events.push_back([tap, number])
			for index: int in range(0, chains.size(), 2):
				if chains[index] < 0:
					watch(~chains[index], chains[index + 1])
				else:
					wrote(chains[index], chains[index + 1])
		return true

	func wrote(tap: int, chain: Array) -> void:
		if into.events.size() < MOST_EVENTS:
			var holders := []
			var keys := chain.slice(1)
			var value: Variant = into.walk(chain[0], keys, holders)
			into.events.push_back([tap, number, into.mention(value), holders, keys.map(into.key_of)])

	func watch(tap: int, chain: Array) -> void:
		var holders := []
		var container: Variant = into.walk(chain[0], chain.slice(1), holders)
		if typeof(container) >= TYPE_DICTIONARY and into.events.size() < MOST_EVENTS:
			var is_long: bool = container.size() > LONGEST_COMPARED
			_watched.push_back([tap, container, null if is_long else container.duplicate()])

	func settle() -> void:
		while not _watched.is_empty():
			into.add_changes(number, _watched.pop_back())

	func gave(tap: int, value: Variant) -> void:
		settle()
		if into.events.size() < MOST_EVENTS:
			into.events.push_back([tap, number, into.mention(value)])


func _init(fields: Array, getters: Array) -> void:
	_fields = fields
	for name: String in getters:
		_getters[name] = true


func enter(tap: int, arguments: Array) -> Frame:
	if _is_reading or events.size() >= MOST_EVENTS:
		return null
	while not _stack.is_empty() and not is_instance_id_valid(_stack[-1][0]):
		_stack.pop_back()
	var frame := Frame.new()
	_frame_count += 1
	frame.into = self
	frame.number = _frame_count
	events.push_back([tap, frame.number, arguments.map(mention), _stack[-1][1] if _stack else 0])
	_stack.push_back([frame.get_instance_id(), frame.number])
	return frame


func drew(tap: int, bounds: Array, result: Variant) -> void:
	if _draws.size() < MOST_DRAWS:
		_draws.push_back([tap, bounds, result])


## Follows the keys through objects and containers, and lists those. It makes indices positive.
func walk(value: Variant, keys: Array, holders: Array) -> Variant:
	for index: int in keys.size():
		var type := typeof(value)
		var key: Variant = keys[index]
		if type == TYPE_OBJECT and is_instance_valid(value):
			holders.push_back(mention(value)[0])
			value = _field(value, key)
		elif type == TYPE_DICTIONARY:
			holders.push_back(mention(value)[0])
			value = value.get(key) if _fits(value, key) else null
		elif type > TYPE_DICTIONARY and (key is int or key is float):
			holders.push_back(mention(value)[0])
			keys[index] = int(key) + (value.size() if key < 0 else 0)
			value = value[keys[index]] if keys[index] >= 0 and keys[index] < value.size() else null
		else:
			break
	return value


func mention(value: Variant) -> Variant:
	var type := typeof(value)
	if type < TYPE_RID:
		return value.left(LONGEST_TEXT) if type == TYPE_STRING else value
	if type >= TYPE_DICTIONARY:
		_mentioned.push_back(value)
		return [_mentioned.size() - 1]
	if type != TYPE_OBJECT or not is_instance_valid(value):
		return null
	var id: int = value.get_instance_id()
	if not _numbers.has(id):
		_numbers[id] = STATICS if value is Script else _mentioned.size()
		_mentioned.push_back(null)
	return [_numbers[id]]


func key_of(key: Variant) -> Variant:
	return key if typeof(key) < TYPE_RID else str(mention(key) if key is Object else key)


## `watched` is a tap, a container and what that held before.
func add_changes(frame: int, watched: Array) -> void:
	var now: Variant = watched[1]
	var before: Variant = watched[2]
	var holders: Array = mention(now)
	if before == null:
		events.push_back([watched[0], frame, null, holders, [null]])
	elif now is Dictionary:
		var either: Dictionary = now.duplicate()
		either.merge(before)
		for key: Variant in either:
			if not (now.has(key) and before.has(key) and is_same(now[key], before[key])):
				var value: Variant = mention(now[key]) if now.has(key) else []
				events.push_back([watched[0], frame, value, holders, [key_of(key)]])
	else:
		for index: int in maxi(now.size(), before.size()):
			if index >= mini(now.size(), before.size()) or not is_same(now[index], before[index]):
				var value: Variant = mention(now[index]) if index < now.size() else []
				events.push_back([watched[0], frame, value, holders, [index]])


## The events, the draws, each number's first, what holds what in the end, whether the events are
## all, and the numbers of objects.
func finish(roots: Dictionary) -> PackedByteArray:
	var links := []
	for name: String in roots:
		_link(0, name, roots[name], links)
	var firsts := PackedInt32Array()
	var objects_done := 0
	while firsts.size() < _mentioned.size():
		var number := firsts.size()
		var container: Variant = _mentioned[number]
		firsts.push_back(number if container == null else _first_mention(container, number))
		if firsts[number] == number and number < 2 * MOST_EVENTS:
			_link_parts(number, container, links)
		if firsts.size() == _mentioned.size():
			var ids := _numbers.keys().slice(objects_done)
			objects_done += ids.size()
			for id: int in ids.filter(func(each: Variant) -> bool: return is_instance_id_valid(each)):
				for name: String in _fields:
					_link(_numbers[id], name, _field(instance_from_id(id), name), links)
	var is_whole := events.size() < MOST_EVENTS
	return var_to_bytes([events, _draws, firsts, links, is_whole, _numbers.values()])


func _field(object: Object, name: Variant) -> Variant:
	if not (name is String or name is StringName) or _getters.has(String(name)):
		return null
	_is_reading = true
	var value: Variant = object.get(name)
	_is_reading = false
	return value


## A typed Dictionary raises an error on a key of another type.
func _fits(entries: Variant, key: Variant) -> bool:
	if not _has_typed_keys or not entries.is_typed_key():
		return true
	var wanted: int = entries.get_typed_key_builtin()
	var texts := [TYPE_STRING, TYPE_STRING_NAME]
	return typeof(key) == wanted or (typeof(key) in texts and wanted in texts)


func _link(holder: int, key: Variant, value: Variant, links: Array) -> void:
	if typeof(value) >= TYPE_OBJECT:
		links.push_back([holder, key_of(key), mention(value)])


func _link_parts(number: int, container: Variant, links: Array) -> void:
	if container is Dictionary:
		for key: Variant in container:
			_link(number, key, container[key], links)
	elif container is Array and not (container.is_typed() and container.get_typed_builtin() < TYPE_RID):
		for index: int in container.size():
			_link(number, index, container[index], links)


func _first_mention(container: Variant, number: int) -> int:
	var likeness := [typeof(container), container.size()]
	for first: Variant in container:
		var part: Variant = container[first] if container is Dictionary else first
		likeness.push_back(hash(part) if typeof(part) < TYPE_RID else 0)
		break
	var alike: Array = _alike.get(likeness, [])
	_alike[likeness] = alike
	# The latest is the likeliest.
	for index: int in range(alike.size() - 1, -1, -1):
		if is_same(_mentioned[alike[index]], container):
			number = alike.pop_at(index)
			break
	alike.push_back(number)
	return number
