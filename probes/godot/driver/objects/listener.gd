extends RefCounted
## Hears the signals of the game's objects, ahead of its handlers, which may emit their own.

const _Connections := preload("connections.gd")
const _Suspects := preload("suspects.gd")
const _Watched := preload("watched.gd")

## Gets the emitter's instance id, the signal's name and its arguments.
var on_signal: Callable
## The signals with a connection that ends with its first call, as keys.
var one_shots := {}

var _suspects: _Suspects


func _init(suspects: _Suspects) -> void:
	_suspects = suspects


func listen_to(watched: _Watched) -> void:
	for name in watched.shape.signals:
		var source := Signal(watched.object, name)
		if source.is_connected(_hear):
			continue
		var others := source.get_connections()
		source.connect(_hear.bind(watched.object.get_instance_id(), name))
		for connection: Dictionary in others:
			note(connection)
			_Connections.set_connected(connection, false)
			_Connections.set_connected(connection, true)


func note(connection: Dictionary) -> void:
	if connection.flags & CONNECT_ONE_SHOT:
		one_shots[connection.signal] = true


# Godot has rest parameters only from 4.5. No game passes the script that marks an absent argument.
func _hear(
	a: Variant, b: Variant, c: Variant = _Watched, d: Variant = _Watched, e: Variant = _Watched,
	f: Variant = _Watched, g: Variant = _Watched, h: Variant = _Watched, i: Variant = _Watched,
	j: Variant = _Watched, k: Variant = _Watched, l: Variant = _Watched, m: Variant = _Watched,
	n: Variant = _Watched, o: Variant = _Watched, p: Variant = _Watched, q: Variant = _Watched,
	r: Variant = _Watched
) -> void:
	var given := [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, _Watched]
	given.resize(given.find(_Watched))
	var name: StringName = given.pop_back()
	var id: int = given.pop_back()
	var source := Signal(instance_from_id(id), name)
	# One that ends with this call may be gone already.
	if one_shots.has(source) or source.get_connections().any(_is_untraced):
		_suspects.unnoted |= _Suspects.CHANGES_ANYTHING
	if on_signal.is_valid():
		on_signal.call(id, name, given)


## Whether its handler can change what no footprint tells of: it is the engine's, or has a container
## bound to it.
func _is_untraced(connection: Dictionary) -> bool:
	var callable: Callable = connection.callable
	var target := callable.get_object()
	if target == null or ClassDB.class_has_method(target.get_class(), callable.get_method()):
		return true
	for bound: Variant in callable.get_bound_arguments():
		if typeof(bound) >= TYPE_DICTIONARY:
			return true
	return false
