## Keeps a case's `connect` and `disconnect` from lasting into the next.


## A signal that has gained or lost a connection from or to one of these objects, or "".
static func changed_signal(before: Dictionary, by_id: Dictionary) -> StringName:
	for source: Signal in before:
		var now := [] if source.get_object() == null else source.get_connections()
		for connection: Dictionary in now + before[source]:
			var callable: Callable = connection.callable
			var has_ended: bool = connection.flags & CONNECT_ONE_SHOT and connection not in now
			if (connection in now) != (connection in before[source]) and callable.is_valid() and not has_ended:
				if by_id.has(source.get_object_id()) or by_id.has(callable.get_object_id()):
					return source.get_name()
	return &""


## `before` has each Signal's connections, in the order of their calls.
static func restore(before: Dictionary) -> void:
	for source: Signal in before:
		var now := [] if source.get_object() == null else source.get_connections()
		if now == before[source]:
			continue
		for connection: Dictionary in now:
			set_connected(connection, false)
		for connection: Dictionary in before[source]:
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
