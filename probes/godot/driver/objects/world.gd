extends RefCounted
## All the objects that outlive a case, as they were before any probe or simulation touched them.

const _Classes := preload("classes.gd")
const _ErrorLog := preload("../error_log.gd")
const _Scripts := preload("../scripts.gd")
const _Watched := preload("watched.gd")

const MOST_OBJECTS := 10_000
const DEEPEST := 50

var classes: _Classes
## By instance id.
var objects: Dictionary = {}
## The autoloads and the classes with static variables, by name.
var globals: Dictionary = {}

var _errors: _ErrorLog
var _files: Dictionary = {}
## The classes with static variables that nothing has loaded yet.
var _unloaded: Array


func _init(game_classes: _Classes, errors: _ErrorLog) -> void:
	classes = game_classes
	_errors = errors


func add_globals(autoloads: Array, classes_with_statics: Array) -> void:
	_unloaded = classes_with_statics
	for name: String in autoloads:
		var node := (Engine.get_main_loop() as SceneTree).root.get_node_or_null(name)
		if node != null and not node.is_queued_for_deletion():
			globals[name] = add(node)
	add_loaded_statics()


## No script is loaded for this, since one that crashes Godot would then cost every probe.
func add_loaded_statics() -> void:
	var error := _errors.first
	for id: String in _unloaded.duplicate():
		if ResourceLoader.has_cached(_Scripts.split_id(id)[0]):
			_unloaded.erase(id)
			if (load(_Scripts.split_id(id)[0]) as GDScript).can_instantiate():
				_errors.first = ""
				global(id)
	_errors.first = error


## Null after an error.
func global(spelling: String) -> _Watched:
	var name := spelling if globals.has(spelling) else classes.name_of(spelling)
	if not globals.has(name):
		var script := classes.open(name)
		if script == null:
			return null
		classes.shape_of_statics(script, name)
		globals[name] = add(script)
	return globals[name]


## The resource that `load` gives the game too. Null after an error.
func file(path: String) -> _Watched:
	if not _files.has(path):
		var resource := load(path)
		if resource == null:
			_errors.fail("%s cannot be loaded" % path)
			return null
		_files[path] = add(resource)
	return _files[path]


## Takes an object, and all that it leads to, as they are now. It stops past what `reach` allows.
func add(object: Object) -> _Watched:
	var waiting: Array[Object] = [object]
	var most := objects.size() + MOST_OBJECTS
	while not waiting.is_empty() and objects.size() <= most:
		var next: Object = waiting.pop_back()
		if objects.has(next.get_instance_id()):
			continue
		var watched := _Watched.new(next, classes.shape_of(next))
		objects[next.get_instance_id()] = watched
		for name in watched.shape.variables:
			_link(watched, name, name, watched.start[name], waiting, 0)
		for index in (next as Node).get_child_count() if next is Node else 0:
			var child := (next as Node).get_child(index)
			var name := child_field(child)
			_link(watched, name, name, child, waiting, 0)
	return objects[object.get_instance_id()]


## All that these lead to, by instance id.
func reach(from: Array) -> Dictionary:
	var found: Dictionary = {}
	var waiting := from.duplicate()
	while not waiting.is_empty():
		var next: _Watched = waiting.pop_back()
		if next == null or not is_instance_valid(next.object):
			continue
		if not found.has(next.object.get_instance_id()):
			found[next.object.get_instance_id()] = next
			for link in next.links:
				waiting.append(objects.get(link[0]))
	return found


## Returns false if something cannot be undone.
func restore(some: Dictionary) -> bool:
	var is_whole := true
	for watched: _Watched in some.values():
		if not is_instance_valid(watched.object):
			is_whole = false
		elif watched.find_changes() and not watched.restore():
			is_whole = false
			watched.take_start()
	return is_whole


## Forgets what neither a global nor a file leads to, and frees such nodes.
func sweep() -> void:
	var kept := reach(globals.values() + _files.values())
	for id: int in objects:
		var object := instance_from_id(id)
		if kept.has(id) or object == null or object is RefCounted:
			continue
		if object is Node and (object as Node).get_parent() == null:
			object.free()
	objects = kept


func _link(
	from: _Watched, field: StringName, path: String, value: Variant, waiting: Array[Object], depth: int
) -> void:
	var type := typeof(value)
	if type == TYPE_OBJECT:
		# The tree and its window lead to everything, and a script is no state.
		if is_instance_valid(value) and not (value is Script or value is MainLoop or _is_root(value)):
			from.links.append([value.get_instance_id(), field, path])
			waiting.append(value)
	elif type == TYPE_ARRAY and depth < DEEPEST:
		for index: int in value.size():
			if typeof(value[index]) >= TYPE_OBJECT:
				_link(from, field, "%s.%d" % [path, index], value[index], waiting, depth + 1)
	elif type == TYPE_DICTIONARY and depth < DEEPEST:
		for key: Variant in value:
			for part: Variant in [key, value[key]]:
				if typeof(part) >= TYPE_OBJECT:
					_link(from, field, path + "." + step(key), part, waiting, depth + 1)


## The engine's own names count all the nodes that were ever made, so those give way to the index.
static func child_field(child: Node) -> String:
	return "$%s" % (child.get_index(false) if child.name.begins_with("@") else child.name)


## A Dictionary's key within a path.
static func step(key: Variant) -> String:
	if key is String or key is StringName:
		return String(key).replace("\\", "\\\\").replace(".", "\\.")
	return "?" if typeof(key) == TYPE_OBJECT else str(key).replace(".", "\\.")


func _is_root(object: Object) -> bool:
	return object == (Engine.get_main_loop() as SceneTree).root
