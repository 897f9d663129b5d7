## Keeps a case's `connect` and `disconnect` from lasting into the next.

const _Watched := preload("watched.gd")


## Each signal's own list comes first, since only that has the order of its calls.
static func list(objects: Dictionary) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	var incoming: Array[Dictionary] = []
	for watched: _Watched in objects.values():
		if is_instance_valid(watched.object):
			incoming.append_array(watched.object.get_incoming_connections())
			for name in watched.shape.signals:
				found.append_array(watched.object.get_signal_connection_list(name))
	return found + incoming


static func restore(objects: Dictionary, before: Array[Dictionary]) -> void:
	var now := list(objects)
	if now == before:
		return
	for connection in now:
		if _is_scripted(connection):
			set_connected(connection, false)
	for connection in before:
		if _is_scripted(connection):
			set_connected(connection, true)


static func set_connected(connection: Dictionary, is_wanted: bool) -> void:
	var source: Signal = connection.signal
	var callable: Callable = connection.callable
	if source.get_object() == null or not callable.is_valid():
		return
	if is_wanted and not source.is_connected(callable):
		source.connect(callable, connection.flags)
	elif not is_wanted and source.is_connected(callable):
		source.disconnect(callable)


## The engine's own connections are its business.
static func _is_scripted(connection: Dictionary) -> bool:
	var target: Object = connection.callable.get_object()
	return target != null and (target is Script or target.get_script() != null)
