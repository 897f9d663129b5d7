extends SceneTree
## Starts the driver in the first frame, when the game's autoloads are ready.

const ErrorLog := preload("error_log.gd")
const Server := preload("server.gd")

var _errors := ErrorLog.new()
var _server: Server


func _init() -> void:
	OS.add_logger(_errors)


func _process(_delta: float) -> bool:
	if _server == null:
		# Nothing of the game may run between two cases.
		paused = true
		_server = Server.new((get_script() as Script).resource_path.get_base_dir(), _errors)
	# One batch a frame, so that what the game queues for deletion is freed.
	var requests := OS.read_string_from_stdin(8192)
	if not requests.is_empty():
		_server.answer_file(requests)
	return requests.is_empty()
