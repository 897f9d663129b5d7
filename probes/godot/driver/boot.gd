extends SceneTree
## Starts the driver in the first frame, when the game's autoloads are ready.
##
## The names of all the driver's types start with `_`, since a class or autoload of the game would
## take the place of one with its name.

const _ErrorLog := preload("error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Inbox := preload("inbox.gd")
const _Scripts := preload("scripts.gd")
const _Server := preload("server.gd")

var _errors := _ErrorLog.new()
var _server: _Server
var _inbox := _Inbox.new()
var _plan: Dictionary
## What was loaded at the start, and must stay so.
var _loaded: Array[Resource] = []


func _init() -> void:
	_Guard.report = _errors.fail
	# Autoloads may draw as they start.
	seed(0)
	var folder := (get_script() as Script).resource_path.get_base_dir()
	_plan = FileAccess.open(folder.path_join("plan"), FileAccess.READ).get_var()


## As in the game, this is before any autoload is ready.
func _initialize() -> void:
	_loaded.append(_Scripts.load_main_scene())


func _process(_delta: float) -> bool:
	if _server == null:
		_load_users_of_ending_autoloads()
		# Nothing of the game may run between two cases.
		paused = true
		_server = _Server.new(_plan, _errors)
	return _server.start_idle_frame() and _serve(false)


## The engine calls this before any node's.
func _physics_process(_delta: float) -> bool:
	if _server == null:
		_load_users_of_ending_autoloads()
	return _server != null and _server.start_physics_frame() and _serve(true)


## Godot may crash if it compiles a script that names an autoload which has freed itself, as those of
## a client do on a server.
func _load_users_of_ending_autoloads() -> void:
	for name: String in _plan.users_of_autoloads:
		var autoload := root.get_node_or_null(name)
		if autoload != null and autoload.is_queued_for_deletion():
			for path: String in _plan.users_of_autoloads[name]:
				_loaded.append(load(path))


## Returns whether the input has ended.
func _serve(is_physics_frame: bool) -> bool:
	if not _server.is_busy():
		var path := _inbox.next(_server.last_id)
		if path.is_empty():
			return true
		_server.open(path)
	_server.answer_frame(is_physics_frame)
	return false
