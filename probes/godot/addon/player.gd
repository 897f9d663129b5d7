extends RefCounted
## Sends recorded events through Input, so that polling and event handlers both see them.

## An action's own imaginary gamepad has this number plus the action's place in the input map.
const FIRST_DEVICE := 1000

var game_seed := 0
var length := 0

var _path: String
var _replays: Array = []
var _events: Array = []
var _next := 0
## The real bindings by action, which are set aside so that a stray key cannot change the match.
var _bindings: Dictionary = {}
## Whether each action that is not at rest is held by its imaginary gamepad.
var _by_stick: Dictionary = {}
var _tree: SceneTree
var _pause_follows := false
## Whether the tree's pause is ours. One that the game began is the game's to end.
var _holds_pause := false


func _init(tree: SceneTree) -> void:
	_tree = tree


## Returns what is wrong, if anything.
func open(path: String, version: int) -> String:
	_path = path
	var json := JSON.new()
	if json.parse(FileAccess.get_file_as_string(path)) != OK or not json.data is Dictionary:
		return "%s is missing or is not JSON. Name a file that --record-replay wrote." % path
	var file: Dictionary = json.data
	if str(file.get("gdparity")).to_int() != version or not file.get("replays") is Array:
		return "%s is no recording of format %d. Record it again." % [path, version]
	_replays = file["replays"]
	return ""


func is_done() -> bool:
	return _replays.is_empty()


## Moves to the next match. Returns what is wrong, if anything.
func begin() -> String:
	if is_done():
		return "%s holds no further match." % _path
	var replay: Variant = _replays.pop_front()
	if not _has(replay, {"seed": TYPE_STRING, "length": TYPE_FLOAT, "tick_rate": TYPE_FLOAT, "events": TYPE_ARRAY}):
		return "%s is damaged. Record it again." % _path
	if replay["tick_rate"] != Engine.physics_ticks_per_second:
		return "%s was recorded at %d ticks a second. Set the project to that." % [_path, replay["tick_rate"]]
	game_seed = str(replay["seed"]).trim_prefix("i:").to_int()
	length = replay["length"]
	_events = replay["events"]
	_next = 0
	for event: Variant in _events:
		if not _has(event, {"frame": TYPE_FLOAT, "action": TYPE_STRING, "pressed": TYPE_BOOL}):
			return "%s has a damaged event, %s. Record it again." % [_path, event]
		if not InputMap.has_action(event["action"]):
			return "%s uses the action %s. Add it to the input map." % [_path, event["action"]]
	for action: StringName in InputMap.get_actions():
		_bindings[action] = InputMap.action_get_events(action)
		InputMap.action_erase_events(action)
		InputMap.action_add_event(action, _stick(action, 1.0))
	return ""


## Sends the events of a frame in order, up to one that a paused tick followed.
func send(frame: int) -> void:
	while _next < _events.size() and _events[_next]["frame"] <= frame:
		var event: Dictionary = _events[_next]
		_next += 1
		_set_paused(event.has("paused"))
		var pressed: bool = event["pressed"]
		var strength := _strength(event, "strength")
		var raw := _strength(event, "raw_strength")
		# Only a stick gives a strength that differs from the raw one, by way of the dead zone.
		var action: StringName = event["action"]
		var was_by_stick: bool = _by_stick.get(action, false)
		var by_stick := strength != raw or (was_by_stick and pressed == (raw > 0.0) and raw in [0.0, 1.0])
		_send(_stick(action, raw) if by_stick else _button(action, pressed, strength))
		if _by_stick.has(action) and by_stick != was_by_stick:
			_send(_stick(action, 0.0) if was_by_stick else _button(action, false, 0.0))
		_by_stick[action] = by_stick
		if not pressed and raw == 0.0:
			_by_stick.erase(action)
		if event.has("pause_follows"):
			_pause_follows = true
			return
	if _holds_pause:
		_set_paused(false)


## Pauses as late as it can, since the game may do so by itself.
func before_tick() -> void:
	if _pause_follows:
		_pause_follows = false
		_set_paused(true)


## Hands the controls back.
func end() -> void:
	_pause_follows = false
	if _holds_pause:
		_set_paused(false)
	for action: StringName in _by_stick:
		Input.action_release(action)
	_by_stick = {}
	for action: StringName in _bindings:
		InputMap.action_erase_events(action)
		for event: InputEvent in _bindings[action]:
			InputMap.action_add_event(action, event)
	_bindings = {}


func _set_paused(paused: bool) -> void:
	_holds_pause = paused and (_holds_pause or not _tree.paused)
	_tree.paused = paused


func _stick(action: StringName, value: float) -> InputEvent:
	var event := InputEventJoypadMotion.new()
	event.device = FIRST_DEVICE + _bindings.keys().find(action)
	event.axis_value = value
	return event


static func _button(action: StringName, pressed: bool, strength: float) -> InputEvent:
	var event := InputEventAction.new()
	event.action = action
	event.pressed = pressed
	event.strength = strength
	return event


static func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()


static func _strength(event: Dictionary, key: String) -> float:
	if not event.has(key):
		return 1.0 if event["pressed"] else 0.0
	var bits := str(event[key]).trim_prefix("f32:").hex_to_int()
	return PackedInt32Array([bits]).to_byte_array().decode_float(0)


static func _has(object: Variant, types: Dictionary) -> bool:
	if not object is Dictionary:
		return false
	for key: String in types:
		if typeof(object.get(key)) != types[key]:
			return false
	return true
