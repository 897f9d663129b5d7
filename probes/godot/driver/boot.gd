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
var _main_scene: Resource


func _init() -> void:
	_Guard.report = _errors.fail
	# Autoloads may draw as they start.
	seed(0)


## As in the game, this is before an autoload can free itself. Godot crashes if it compiles a script
## that names one that has.
func _initialize() -> void:
	_main_scene = _Scripts.load_main_scene()


func _process(_delta: float) -> bool:
	if _server == null:
		# Nothing of the game may run between two cases.
		paused = true
		_server = _Server.new((get_script() as Script).resource_path.get_base_dir(), _errors)
	return _server.start_idle_frame() and _serve(false)


## The engine calls this before any node's.
func _physics_process(_delta: float) -> bool:
	return _server != null and _server.start_physics_frame() and _serve(true)


## Returns whether the input has ended.
func _serve(is_physics_frame: bool) -> bool:
	if not _server.is_busy():
		var path := _inbox.next(_server.last_id)
		if path.is_empty():
			return true
		_server.open(path)
	_server.answer_frame(is_physics_frame)
	return false
