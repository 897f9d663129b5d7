extends RefCounted
## Keeps the first error. After one, Godot carries on with a plausible number.

const _MachinePaths := preload("machine_paths.gd")
const _Runs := preload("res://.gdparity/guard/runs.tres")
const _StandardError := preload("standard_error.gd")

## Godot carries on after an error, so a recursion that branches would raise billions.
const MOST_LATER_ERRORS := 50

var first := "":
	get:
		if _printed != null:
			_catch_up()
		return first
	set(message):
		if _printed != null:
			_catch_up()
		first = message
		if _later_errors >= MOST_LATER_ERRORS:
			Engine.print_error_messages = true
		_later_errors = 0
## The first `push_error`. It stops nothing, so the result that follows is the game's own.
var first_pushed := "":
	get:
		if _printed != null:
			_catch_up()
		return first_pushed
	set(message):
		if _printed != null:
			_catch_up()
		first_pushed = message
## False if an error would go unseen.
var is_hearing := true
## Whether a probe's call is under way. After its first error nothing that it does counts.
var is_in_call := false

## Null where a Logger tells of each error as it happens.
var _printed: _StandardError
# Objects' ids and the names of scripts made in memory differ from run to run.
var _unstable := RegEx.create_from_string("#-?\\d+|gdscript://\\S+")
var _later_errors := 0
var _paths := _MachinePaths.new()


func _init() -> void:
	if OS.get_environment("GDPARITY_HAS_LOGGER").is_empty():
		_printed = _StandardError.new()
		is_hearing = _printed.is_hearing()
	else:
		var folder := (get_script() as Script).resource_path.get_base_dir()
		OS.call(&"add_logger", load(folder.path_join("logger.gd")).new(_note))


func fail(message: String) -> void:
	if first.is_empty():
		_set_first(_stable(message))


func _set_first(text: String) -> void:
	first = text
	if is_in_call:
		_Runs.give_up()


func _catch_up() -> void:
	for error: Array in _printed.read():
		_note.callv(error)


## `place` is "file:line: " in the game, or "".
func _note(function: String, file: String, place: String, message: String) -> void:
	if not first.is_empty():
		# Godot copies the whole stack for each error, so one deep in a recursion counts for many.
		_later_errors += _Runs.frames.get_reference_count()
		if _later_errors >= MOST_LATER_ERRORS:
			_Runs.give_up()
			Engine.print_error_messages = false
		return
	var text := _stable(place + message.trim_suffix("."))
	if not _is_pushed(function, file):
		_set_first(text)
	elif first_pushed.is_empty():
		first_pushed = text


func _stable(message: String) -> String:
	return _unstable.sub(_paths.remove_from(message), "", true)


## By the engine's function that logged it, whose name some compilers give with its class.
func _is_pushed(function: String, file: String) -> bool:
	return file.get_file() == "variant_utility.cpp" and function.split("::")[-1] == "push_error"
