extends RefCounted
## Writes an event whenever an action changes. The file is whole JSON after every tick, because
## neither a crash nor the editor's stop button leaves time to close it.

const PAUSE_FOLLOWS := ',"pause_follows":true}'

var _version: int
var _file: FileAccess
## Where the text that closes the file starts; the next save writes over it.
var _tail := 0
var _unsaved := ""
var _separator := ""
## The match's first lines, held back until it has a tick.
var _heading := ""
var _length := 0
var _last_frame := 0
## By action: 1 if it is pressed, its strength and its raw strength.
var _levels: Dictionary = {}


## Returns what is wrong, if anything.
func open(path: String, version: int) -> String:
	_version = version
	if FileAccess.file_exists(path):
		return "%s exists already. Name a new file." % path
	_file = FileAccess.open(path, FileAccess.WRITE)
	if not _file:
		return "cannot write %s: %s." % [path, error_string(FileAccess.get_open_error())]
	return ""


func is_empty() -> bool:
	return _tail == 0


func begin(game_seed: int, actions: Array[StringName]) -> void:
	_heading = '{"gdparity":%d,"replays":[' % _version if is_empty() else _closing() + ","
	# In quotes, because Godot's JSON reads every number as a float.
	_heading += '\n{"seed":"i:%d","tick_rate":%d,"events":[' % [game_seed, Engine.physics_ticks_per_second]
	_unsaved = ""
	_separator = ""
	_levels = {}
	for action: StringName in actions:
		_levels[action] = Vector3.ZERO


func sample(frame: int, paused: bool) -> void:
	for action: StringName in _levels:
		var pressed := Input.is_action_pressed(action)
		var level := Vector3(
			float(pressed), Input.get_action_strength(action), Input.get_action_raw_strength(action)
		)
		if level == _levels[action]:
			continue
		_levels[action] = level
		_unsaved += '%s\n{"frame":%d,"action":%s,"pressed":%s' % [_separator, frame, JSON.stringify(action), pressed]
		if level.y != level.x or level.z != level.x:
			_unsaved += ',"strength":"%s","raw_strength":"%s"' % [_bits(level.y), _bits(level.z)]
		_unsaved += ',"paused":true}' if paused else "}"
		_separator = ","
		_last_frame = frame


## A paused tick uses up the "just pressed" of the events before it, unseen by the game.
func note_paused_tick() -> void:
	if _unsaved and not _unsaved.ends_with(PAUSE_FOLLOWS):
		_unsaved = _unsaved.trim_suffix("}") + PAUSE_FOLLOWS


## Saves a match of [param length] ticks.
func save(length: int) -> void:
	# Input for a tick that will never run is not part of the match.
	if length == 0 or (_unsaved and _last_frame >= length):
		return
	_length = length
	_file.seek(_tail)
	_file.store_string(_heading + _unsaved)
	_tail = _file.get_position()
	_file.store_string(_closing() + "]}\n")
	_file.flush()
	_heading = ""
	_unsaved = ""


func _closing() -> String:
	return '\n],"length":%d}' % _length


static func _bits(number: float) -> String:
	return "f32:%08x" % PackedFloat32Array([number]).to_byte_array().decode_u32(0)
