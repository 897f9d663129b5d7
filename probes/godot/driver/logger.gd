extends Logger
## Hears errors from Godot 4.5 on. No other script may name this one, which does not parse before.

var _note: Callable


func _init(note: Callable) -> void:
	_note = note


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
	if error_type != ERROR_TYPE_WARNING and _note.is_valid():
		var message := code if rationale.is_empty() else rationale
		_note.call(function, file, _place(file, line, script_backtraces), message)


func _place(file: String, line: int, backtraces: Array[ScriptBacktrace]) -> String:
	if file.begins_with("res://"):
		return "%s:%d: " % [file, line]
	for trace in backtraces:
		for frame in trace.get_frame_count():
			if trace.get_frame_file(frame).begins_with("res://"):
				return "%s:%d: " % [trace.get_frame_file(frame), trace.get_frame_line(frame)]
	return ""
