extends Logger
## Keeps the first error. After one, Godot carries on with a plausible number.

const _MachinePaths := preload("machine_paths.gd")

var first := ""
## The first `push_error`. It stops nothing, so the result that follows is the game's own.
var first_pushed := ""

# Objects' ids and the names of scripts made in memory differ from run to run.
var _unstable := RegEx.create_from_string("#-?\\d+|gdscript://\\S+")
var _paths := _MachinePaths.new()


func fail(message: String) -> void:
	if first.is_empty():
		first = _unstable.sub(_paths.remove_from(message), "", true)


func _log_error(
	function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	script_backtraces: Array[ScriptBacktrace]
) -> void:
	if error_type == ERROR_TYPE_WARNING or not first.is_empty():
		return
	var message := (code if rationale.is_empty() else rationale).trim_suffix(".")
	var text := _place(file, line, script_backtraces) + message
	if not _is_pushed(function, file):
		fail(text)
	elif first_pushed.is_empty():
		first_pushed = _unstable.sub(_paths.remove_from(text), "", true)


## By the engine's function that logged it, whose name some compilers give with its class.
func _is_pushed(function: String, file: String) -> bool:
	return file.get_file() == "variant_utility.cpp" and function.split("::")[-1] == "push_error"


func _place(file: String, line: int, backtraces: Array[ScriptBacktrace]) -> String:
	if file.begins_with("res://"):
		return "%s:%d: " % [file, line]
	for trace in backtraces:
		for frame in trace.get_frame_count():
			if trace.get_frame_file(frame).begins_with("res://"):
				return "%s:%d: " % [trace.get_frame_file(frame), trace.get_frame_line(frame)]
	return ""
