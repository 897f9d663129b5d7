extends RefCounted
## Makes the objects of a request. runner/src/object_list.cpp has taken them out of its values.

## A request's graph: its values, its objects with parents first, and its shared references.
enum { VALUES, OBJECTS, REFERENCES }
## Both start with the index of the object that holds them, or -1, and the keys that lead there.
enum { PARENT, STEPS, PATH, SLOT, GLOBAL, CLASS, FILE, FIELDS }
enum { TARGET = 3 }

const _ChildNodes := preload("child_nodes.gd")
const _Encoder := preload("encoder.gd")
const _ErrorLog := preload("../error_log.gd")
const _Newer := preload("../newer.gd")
const _Watched := preload("watched.gd")
const _World := preload("world.gd")

## In the order of the request's objects.
var built: Array[_Watched] = []
var child_nodes: _ChildNodes

var _world: _World
var _errors: _ErrorLog


func _init(world: _World, errors: _ErrorLog) -> void:
	_world = world
	_errors = errors
	child_nodes = _ChildNodes.new(errors)


## Finds an object for each, and changes none. `take(entry, held, taken)` gives one, or null after an
## error. `held` is what the parent started with in that place, if the class fits and no other
## entry has it: keeping that keeps its connections and its place in a scene.
func choose(graph: Array, take: Callable) -> bool:
	var entries: Array = graph[OBJECTS]
	built.clear()
	built.resize(entries.size())
	var taken: Dictionary = {}
	for index in entries.size():
		if not entries[index][GLOBAL].is_empty():
			built[index] = _world.global(entries[index][GLOBAL])
			taken[built[index]] = true
	for index in entries.size():
		if built[index] == null and _errors.first.is_empty():
			var entry: Array = entries[index]
			var held: _Watched = null if entry[PARENT] < 0 else _held(entry)
			built[index] = take.call(entry, null if taken.has(held) else held, taken)
			taken[built[index]] = true
	return _errors.first.is_empty()


## Sets the fields, and puts the objects where they belong in the graph's values.
func fill(graph: Array) -> void:
	var entries: Array = graph[OBJECTS]
	for index in entries.size():
		_place(graph, entries[index], built[index].object)
	for reference: Array in graph[REFERENCES]:
		if reference[TARGET] < 0:
			_errors.fail("%s refers to an object that this case does not have" % reference[PATH])
			return
		_place(graph, reference, built[reference[TARGET]].object)
	for index in entries.size():
		var watched := built[index]
		watched.path = entries[index][PATH]
		watched.file = entries[index][FILE]
		watched.fill(entries[index][FIELDS], _errors)
		if watched.takes_children(entries[index][FIELDS]):
			child_nodes.give(watched, entries[index][FIELDS][_Watched.CHILD_NODES])


func _place(graph: Array, entry: Array, object: Object) -> void:
	var holder: Variant = graph[VALUES] if entry[PARENT] < 0 else graph[OBJECTS][entry[PARENT]][FIELDS]
	var steps: Array = entry[STEPS]
	for index in steps.size() - 1:
		holder = holder[steps[index]]
	holder[steps[-1]] = object


func _held(entry: Array) -> _Watched:
	var value: Variant = built[entry[PARENT]].start
	for step: Variant in entry[STEPS]:
		if typeof(value) == TYPE_DICTIONARY:
			value = value[step] if _may_be_key(value, step) and value.has(step) else null
		else:
			value = value[step] if value is Array and step is int and step < value.size() else null
	if typeof(value) != TYPE_OBJECT or not is_instance_valid(value):
		return null
	var held: _Watched = _world.objects.get(value.get_instance_id())
	if held == null or entry[FILE] not in ["", _Encoder.file_of(value)]:
		return null
	var wanted: String = entry[CLASS]
	var fits := wanted == held.shape.name or _world.classes.name_of(wanted) in ["", held.shape.name]
	return held if fits else null


## Asking a typed Dictionary for a key of another type is an error.
func _may_be_key(entries: Dictionary, key: Variant) -> bool:
	var type := _Newer.key_type(entries)
	return type in [TYPE_NIL, typeof(key)] or (type == TYPE_STRING_NAME and key is String)
