extends RefCounted
## The state of an adapter that has no `snapshot` of its own: its fields, with all that they hold.

const _Builder := preload("builder.gd")
const _Classes := preload("classes.gd")
const _Encoder := preload("encoder.gd")
const _ErrorLog := preload("../error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Newer := preload("../newer.gd")
const _Watched := preload("watched.gd")
const _World := preload("world.gd")

var _adapter: Object
var _errors: _ErrorLog
var _world: _World


func _init(adapter: Object, classes: _Classes, errors: _ErrorLog) -> void:
	_adapter = adapter
	_errors = errors
	_world = _World.new(classes, errors)


func take() -> Dictionary:
	var encoder := _Encoder.new(_world.classes, _errors)
	encoder.place = _adapter.get_script().resource_path + ": "
	var fields: Variant = encoder.encode(_adapter, "out")
	return fields if fields is Dictionary and fields.size() > 1 else {}


func restore(graph: Variant) -> void:
	if graph == null:
		_errors.fail("this snapshot was not made of the adapter's fields")
		return
	var builder := _Builder.new(_world, _errors)
	var seeds := _Guard.last_seed
	if builder.choose(graph, _object_for):
		for watched in builder.built:
			_clear_properties(watched)
		builder.fill(graph)
	_Guard.begin(seeds)
	_world.forget_passing()


func _object_for(entry: Array, held: _Watched, _taken: Dictionary) -> _Watched:
	if held != null:
		return held
	var made := _adapter
	if entry[_Builder.PARENT] >= 0:
		var file: String = entry[_Builder.FILE]
		made = _world.classes.make(entry[_Builder.CLASS], null) if file.is_empty() else load(file)
	return null if made == null else _world.add(made)


## A snapshot leaves out a Node's properties that have their defaults.
func _clear_properties(watched: _Watched) -> void:
	for name in watched.shape.properties:
		if watched.object is Node and _Encoder.is_set(watched.object, name, watched.start[name]):
			watched.object.set(name, _Newer.default_of(watched.object.get_class(), name))
