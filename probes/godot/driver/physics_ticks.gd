extends RefCounted
## Decides whether the nodes of a simulation get their `_physics_process`. The engine itself calls
## it, so the order and the delta are its own.

## The simulation's "process": true, false, or null where the project does not say.
var process: Variant

var _tree := Engine.get_main_loop() as SceneTree
var _is_running := false
var _is_paused_by_game := false
var _held_back: Array[Node] = []


func _init(declared: Variant) -> void:
	process = declared


## The nodes of the whole tree, autoloads too, whose `_physics_process` is switched on.
func nodes() -> Array[Node]:
	var found: Array[Node] = []
	for node in _tree.root.find_children("*", "", true, false):
		if node.is_physics_processing() and node.has_method(&"_physics_process"):
			found.append(node)
	return found


## Lets the physics frame that is starting run.
func run() -> void:
	_tree.paused = _is_paused_by_game
	_is_running = true


## Keeps nodes that ignore the pause out of the physics frame that is starting.
func hold_back() -> void:
	for node in nodes():
		if node.can_process():
			node.set_physics_process(false)
			_held_back.append(node)


## Undoes `run` and `hold_back`, so that no `_process` runs between two ticks.
func rest() -> void:
	for node in _held_back:
		if is_instance_valid(node):
			node.set_physics_process(true)
	_held_back.clear()
	if _is_running:
		_is_running = false
		_is_paused_by_game = _tree.paused
		_tree.paused = true
		# The servers hand a step's results to the nodes only as the next frame starts.
		set_servers_active(not _is_paused_by_game)


func set_servers_active(is_active: bool) -> void:
	PhysicsServer2D.set_active(is_active)
	PhysicsServer3D.set_active(is_active)
