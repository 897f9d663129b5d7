extends RefCounted
## Hears errors where there is no Logger: Godot copies its standard error to a file as it prints.

## An error's first line and its last.
var _heading := RegEx.create_from_string("^(?:USER )?(?:(WARNING)|(?:SCRIPT |SHADER )?ERROR): (.*)")
var _origin := RegEx.create_from_string("^   at: (.*?) \\((.*):(-?\\d+)\\)$")
var _file := FileAccess.open("user://logs/godot.log", FileAccess.READ)
var _read := 0


## Tries it, and passes over all that came before.
func is_hearing() -> bool:
	var before := 0 if _file == null else _file.get_length()
	Engine.print_error_messages = true
	printerr("")
	_read = 0 if _file == null else _file.get_length()
	return _read > before


## The errors since the last call, as [function, file, place, message].
func read() -> Array:
	var size := _read if _file == null else _file.get_length()
	if size == _read:
		return []
	_file.seek(_read)
	var bytes := _file.get_buffer(size - _read)
	_read = size
	var errors := []
	var lines := PackedStringArray()
	for line in bytes.get_string_from_utf8().split("\n"):
		var origin := _origin.search(line)
		if origin == null:
			lines.append(line)
			continue
		_add(errors, lines, origin)
		lines.clear()
	return errors


## The lines may start with what the game printed itself, and a message may have several. One
## whose heading is not found counts as an error.
func _add(errors: Array, lines: PackedStringArray, origin: RegExMatch) -> void:
	var message := "\n".join(lines)
	for index in range(lines.size() - 1, -1, -1):
		var heading := _heading.search(lines[index])
		if heading != null:
			if heading.get_string(1) and not origin.get_string(2).begins_with("res://"):
				return
			message = "\n".join(PackedStringArray([heading.get_string(2)]) + lines.slice(index + 1))
			break
	var file := origin.get_string(2)
	var place := "%s:%s: " % [file, origin.get_string(3)] if file.begins_with("res://") else ""
	errors.append([origin.get_string(1), file, place, message])
