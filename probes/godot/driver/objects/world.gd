extends RefCounted
## All the objects that outlive a case, as they were before any probe or simulation touched them.

const _Classes := preload("classes.gd")
const _ErrorLog := preload("../error_log.gd")
const _Listener := preload("listener.gd")
const _Scripts := preload("../scripts.gd")
const _Suspects := preload("suspects.gd")
const _Watched := preload("watched.gd")

const MOST_OBJECTS := 10_000
const DEEPEST := 50
const MOST_ROWS := 200

var classes: _Classes
## By instance id.
var objects: Dictionary = {}
## The autoloads and the classes with static variables, by name.
var globals: Dictionary = {}
var suspects: _Suspects
## Null until a probe has objects.
var listener: _Listener
## How many objects it has ever had.
var added := 0
## Whether a call changed what a global or a file leads to, and that cannot be undone.
var is_damaged := false

var _errors: _ErrorLog
var _files: Dictionary = {}
## The classes with static variables that nothing has loaded yet.
var _unloaded: Array
## The ids of the objects that neither a global nor a file leads to, as keys.
var _passing := {}
## What `reach` gives for each global and file.
var _reaches := {}
## The nodes that the engine may change between two frames, each with the last frame in which it may.
var _restless := {}
## Whether a change may have been made that nobody has looked for.
var _is_in_doubt := true
var _has_unread := false


func _init(game_classes: _Classes, errors: _ErrorLog, footprints := []) -> void:
	suspects = _Suspects.new(footprints)
	classes = game_classes
	_errors = errors


func add_globals(autoloads: Array, classes_with_statics: Array) -> void:
	_unloaded = classes_with_statics
	for name: String in autoloads:
		var node := (Engine.get_main_loop() as SceneTree).root.get_node_or_null(name)
		if node != null and not node.is_queued_for_deletion():
			globals[name] = _keep(node)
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
		globals[name] = _keep(script)
	return globals[name]


## The resource that `load` gives the game too. Null after an error.
func file(path: String) -> _Watched:
	if not _files.has(path):
		var resource := _Scripts.load_as_at_start(path, _errors)
		if resource == null:
			_errors.fail("%s cannot be loaded" % path)
			return null
		_files[path] = _keep(resource)
	return _files[path]


## Takes an object, and all that it leads to, as they are now. It stops past what `reach` allows.
func add(object: Object) -> _Watched:
	var waiting: Array[Object] = [object]
	var most := objects.size() + MOST_OBJECTS
	while not waiting.is_empty() and objects.size() <= most:
		var next: Object = waiting.pop_back()
		if objects.has(next.get_instance_id()):
			continue
		var watched := _watch(next)
		for name in watched.shape.variables:
			if name != watched.looped and typeof(watched.start[name]) >= TYPE_OBJECT:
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


## The same for globals and files.
func reach_of_kept(from: Array) -> Dictionary:
	var found := {}
	for root: _Watched in from:
		found.merge(_reaches.get(root, {}))
	return found


## Another place that started with one of the containers in this field, or "".
func sharer_of(watched: _Watched, field: StringName) -> String:
	if not watched.sharers.has(field):
		watched.sharers[field] = ""
		for size: int in watched.containers:
			var own: Array = watched.containers[size].filter(func(each: Array) -> bool: return each[1] == field)
			for other: _Watched in objects.values() if own else []:
				for theirs: Array in other.containers.get(size, []):
					# A table's many rows are compared with all but each other.
					if (other != watched or theirs[1] != field or own.size() <= MOST_ROWS) and _is_among(theirs, own):
						var name: Variant = globals.find_key(other)
						watched.sharers[field] = "%s.%s" % [name if name else other.shape.name, theirs[2]]
						return watched.sharers[field]
	return watched.sharers[field]


func _is_among(entry: Array, entries: Array) -> bool:
	for each: Array in entries:
		if is_same(each[0], entry[0]) and not is_same(each, entry):
			return true
	return false


## Those that the game may have changed since this was last asked. Where its functions' footprints
## do not tell, all of `within`, and the rest is left to `undo`.
func take_suspects(within: Dictionary) -> Array:
	if _has_unread:
		suspects.unnoted = _Suspects.UNREAD
	var found: Variant = suspects.take()
	if found != null:
		return found
	_is_in_doubt = true
	return within.values()


## Undoes all that the game has done outside its cases. Returns false if something cannot be undone.
func undo() -> bool:
	var found := take_suspects({})
	if _is_in_doubt:
		found = objects.values()
	_is_in_doubt = false
	return _restore(found)


## The same for one frame, in which deferred calls ran and the engine laid Controls out.
func undo_frame(within: Dictionary) -> bool:
	var is_whole := _restore(take_suspects(within))
	var frame := Engine.get_process_frames()
	for watched: _Watched in _restless.keys():
		var node: Node = watched.object if is_instance_valid(watched.object) else null
		if node != null and (watched.find_changes() or _runs_by_itself(node)):
			_restless[watched] = frame
		elif node == null or frame > _restless[watched]:
			_restless.erase(watched)
		if node == null or watched.reported:
			is_whole = _restore([watched]) and is_whole
	return is_whole


## Undoes what was found in one object. Returns false if that cannot be done.
func put_back(watched: _Watched) -> bool:
	var is_whole := is_instance_valid(watched.object) and watched.restore()
	is_damaged = is_damaged or not (is_whole or _passing.has(watched.id))
	return is_whole


## One Control's change may move any other in the next frame.
func note_layout() -> void:
	for watched: _Watched in suspects.having(&"get_minimum_size()"):
		_note_if_in_tree(watched)


func start_listening() -> void:
	if listener == null:
		listener = _Listener.new(suspects)
		for watched: _Watched in objects.values():
			if is_instance_valid(watched.object):
				listener.listen_to(watched)


## Forgets what neither a global nor a file leads to, and frees such nodes.
func sweep() -> void:
	for id: int in _passing:
		var object := instance_from_id(id)
		if object is Node and (object as Node).get_parent() == null:
			object.free()
	forget_passing()


func forget_passing() -> void:
	for id: int in _passing:
		suspects.remove(objects[id])
		_restless.erase(objects[id])
		objects.erase(id)
	_passing.clear()


func _keep(object: Object) -> _Watched:
	var root := add(object)
	_reaches[root] = reach([root])
	for id: int in _reaches[root]:
		_passing.erase(id)
	return root


func _watch(object: Object) -> _Watched:
	var error := _errors.first
	var watched := _Watched.new(object, classes.shape_of(object))
	if watched.looped:
		# The engine's own words for that name no field.
		_errors.first = error
	watched.number = added
	added += 1
	objects[object.get_instance_id()] = watched
	_passing[object.get_instance_id()] = true
	_has_unread = _has_unread or watched.shape.is_unread
	suspects.add(watched)
	_note_if_in_tree(watched)
	if listener != null:
		listener.listen_to(watched)
	return watched


func _note_if_in_tree(watched: _Watched) -> void:
	if is_instance_valid(watched.object) and watched.object is Node and watched.object.call(&"is_inside_tree"):
		_restless[watched] = Engine.get_process_frames()


func _runs_by_itself(node: Node) -> bool:
	var is_processed := node.is_processing_internal() or node.is_physics_processing_internal()
	return is_processed and node.is_inside_tree() and node.can_process()


func _restore(some: Array) -> bool:
	var is_whole := true
	for watched: _Watched in some:
		if not is_instance_valid(watched.object):
			is_whole = is_whole and not _passing.has(watched.id)
			watched.is_gone = true
		elif watched.find_changes() and not watched.restore():
			is_whole = false
			watched.take_start()
	return is_whole


func _link(
	from: _Watched, field: StringName, path: String, value: Variant, waiting: Array[Object], depth: int
) -> void:
	var type := typeof(value)
	if type >= TYPE_DICTIONARY:
		if not from.containers.has(value.size()):
			from.containers[value.size()] = []
		from.containers[value.size()].append([value, field, path])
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
