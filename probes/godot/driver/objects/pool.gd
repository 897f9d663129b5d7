extends RefCounted
## The objects that one probe's cases are made of. Each is constructed once, and used again.

const _Builder := preload("builder.gd")
const _Connections := preload("connections.gd")
const _ErrorLog := preload("../error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Scripts := preload("../scripts.gd")
const _Watched := preload("watched.gd")
const _World := preload("world.gd")

## The key by which a request for starting values names its source.
const SOURCE := "@source"


class _Item:
	var watched: _Watched
	## All that a call can change through it.
	var reach: Dictionary
	## While a case does not use it, neither the game's signals nor its groups may lead to it.
	var connections: Array[Dictionary] = []
	## By instance id.
	var groups: Dictionary = {}
	var is_awake := true

	func set_awake(wanted: bool) -> void:
		is_awake = wanted
		for connection in connections:
			_Connections.set_connected(connection, wanted)
		for id: int in groups:
			var node := instance_from_id(id)
			for group: StringName in [] if node == null else groups[id]:
				node.call(&"add_to_group" if wanted else &"remove_from_group", group)


var items: Array[_Item] = []
## Those of the current case.
var used: Array[_Item] = []

var _world: _World
var _errors: _ErrorLog
## The sources that the probe declares for each slot, and the one chosen for each kind of entry.
var _sources: Dictionary
var _chosen: Dictionary = {}
var _shelves: Dictionary = {}
var _in_tree: Array[Node] = []


func _init(sources: Dictionary, world: _World, errors: _ErrorLog) -> void:
	_sources = sources
	_world = world
	_errors = errors


## For `Builder.choose`.
func take(entry: Array, held: _Watched, taken: Dictionary) -> _Watched:
	var kind := [entry[_Builder.SLOT], entry[_Builder.CLASS], entry[_Builder.FILE]]
	if entry[_Builder.FIELDS].has(SOURCE):
		kind.append(entry[_Builder.FIELDS][SOURCE])
	if not _chosen.has(kind):
		_chosen[kind] = _source_of(kind)
	var source: Dictionary = _chosen[kind]
	if held != null and not source.has("scene") and not source.has("new"):
		return held
	# A file's own object serves whenever it is free, whichever case came first.
	var is_file: bool = not kind[2].is_empty() and not source.has("scene")
	var key := [kind, is_file and taken.has(_world.file(kind[2]))]
	if not _shelves.has(key):
		_shelves[key] = []
	var shelf: Array = _shelves[key]
	for item: _Item in shelf:
		if not taken.has(item.watched):
			used.append(item)
			return item.watched
	var made := _make(kind[1], kind[2], source, taken)
	if made == null:
		return null
	if source.has("node") and entry[_Builder.FIELDS].keys().any(_is_global_place):
		# Through its parent's transform, the place that a case gives would come back rounded.
		made.watched.object.set(&"top_level", true)
		made.watched.take_start()
	shelf.append(made)
	items.append(made)
	used.append(made)
	return made.watched


func wake_used() -> void:
	for item in items:
		if item.is_awake != (used.size() == items.size() or item in used):
			item.set_awake(not item.is_awake)


func close() -> void:
	for item in items:
		for connection in item.connections:
			_Connections.set_connected(connection, false)
	for node: Variant in _in_tree:
		if is_instance_valid(node):
			node.free()


## One that ignores the pause would change objects between two cases.
func stop_tweens() -> void:
	for tween in (Engine.get_main_loop() as SceneTree).get_processed_tweens():
		tween.kill()


func _is_global_place(field: String) -> bool:
	return field in ["global_transform", "global_position", "global_basis", "global_rotation"]


func _source_of(kind: Array) -> Dictionary:
	var declared: Array = _sources.get(kind[0], [])
	if kind.size() > 3:
		return declared[kind[3]]
	for source: Dictionary in declared:
		if not kind[2].is_empty() and source.get("scene") == kind[2]:
			return source
	for source: Dictionary in declared:
		if _world.classes.name_of(source.class) in ["", kind[1]]:
			return source
	return declared[0] if declared.size() == 1 and declared[0].has("scene") else {}


func _make(name: String, file: String, source: Dictionary, taken: Dictionary) -> _Item:
	var item := _Item.new()
	var is_file := not file.is_empty() and not source.has("scene")
	if is_file and _world.file(file) != null and not taken.has(_world.file(file)):
		item.watched = _world.file(file)
		item.reach = _world.reach([item.watched])
		return item
	for other in items:
		other.set_awake(true)
	var first := _world.added
	var whole := _construct(name, file if is_file else "", source)
	# What the constructor did to the rest of the game would depend on how many were made.
	_world.undo()
	var object := whole
	if whole != null and source.has("node"):
		object = (whole as Node).get_node(source.node)
	if object == null or not _errors.first.is_empty():
		_errors.fail("no object of %s could be made" % name)
		return null
	item.reach = _world.reach([_world.add(whole)])
	item.watched = _world.add(object)
	for watched: _Watched in item.reach.values():
		if watched.number >= first:
			_note_ties(item, watched.object, first)
	return item


func _construct(name: String, file: String, source: Dictionary) -> Object:
	var scene: PackedScene
	if source.has("scene"):
		scene = _Scripts.load_as_at_start(source.scene, _errors)
	if scene == null and file.is_empty() and not ClassDB.class_exists(name):
		if name.is_empty():
			_errors.fail('an object that starts as null needs a "class" in its domain')
		_world.classes.open(name)
	if not _errors.first.is_empty():
		return null
	_world.add_loaded_statics()
	seed(0)
	_Guard.begin(0)
	if not file.is_empty():
		return ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_IGNORE)
	var made := _world.classes.make(name, source.get("new")) if scene == null else scene.instantiate()
	if source.get("ready", false) and made is Node:
		_in_tree.append(made)
		(Engine.get_main_loop() as SceneTree).root.add_child(made)
	stop_tweens()
	return made


## `first` is the number of the item's first object.
func _note_ties(item: _Item, object: Object, first: int) -> void:
	for connection in object.get_incoming_connections():
		var source: _Watched = _world.objects.get(connection.signal.get_object_id())
		if source != null and source.number < first and connection.signal.get_name() in source.shape.signals:
			item.connections.append(connection)
			_world.listener.note(connection)
	if object is Node and (object as Node).is_inside_tree():
		item.groups[object.get_instance_id()] = _Watched.groups_of(object as Node)
