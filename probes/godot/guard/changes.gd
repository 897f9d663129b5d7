## Tells which of the engine's methods change an object in a way that none of its properties shows.

const STREAMS: Array[String] = ["DirAccess", "FileAccess", "PacketPeer", "StreamPeer", "XMLParser"]
const OF_NODES: Array[StringName] = [
	&"name", &"set_name", &"set_multiplayer_authority", &"set_block_signals", &"move_child",
	&"move_to_front"
]


static func is_of_nodes(name: String) -> bool:
	return StringName(name) in OF_NODES or name.begins_with("set_process") or name == "set_physics_process"


static func is_hidden(object: Object, name: String) -> bool:
	var type: String = object.get_class()
	if object is Node and is_of_nodes(name):
		return true
	if object is RandomNumberGenerator or not ClassDB.class_has_method(type, name):
		return false
	if object is Node:
		return type in ["TileMap", "TileMapLayer", "GridMap"] and not _is_constant(type, name)
	if STREAMS.any(func(each: String) -> bool: return object.is_class(each)):
		return true
	var property: Variant = object.get(name.trim_prefix("set_"))
	var is_setter: bool = typeof(property) > TYPE_NIL and typeof(property) < TYPE_RID
	return not (is_setter or ClassDB.class_has_method("Resource", name) or _is_constant(type, name))


static func _is_constant(type: String, name: String) -> bool:
	for method: Dictionary in ClassDB.class_get_method_list(type):
		if method.name == name:
			return method.flags & METHOD_FLAG_CONST != 0
	return false
