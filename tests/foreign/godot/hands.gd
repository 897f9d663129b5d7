extends Node
## An autoload that plays: between ticks it works the keys and sticks of the input map at random,
## through the events that a window would send. With `--quit-at N` it stops at that physics frame.

var _rng := RandomNumberGenerator.new()
var _bindings: Array[InputEvent] = []
var _held: Dictionary = {}


func _ready() -> void:
	_rng.randomize()
	await get_tree().root.ready
	for action: StringName in InputMap.get_actions():
		if not action.begins_with("ui_") or action in [&"ui_left", &"ui_right", &"ui_up", &"ui_down"]:
			_bindings.append_array(InputMap.action_get_events(action))


func _process(_delta: float) -> void:
	var arguments := OS.get_cmdline_user_args()
	var quit_at := arguments.find("--quit-at")
	if quit_at >= 0 and Engine.get_physics_frames() >= arguments[quit_at + 1].to_int():
		get_tree().quit()
	# A match starts only while no action is held.
	if not Replay._running and Replay._waiting:
		_held.clear()
		for action: StringName in InputMap.get_actions():
			if Input.get_action_raw_strength(action) > 0.0:
				Input.action_release(action)
	while Replay._running and _rng.randf() < 0.4:
		Input.parse_input_event(_event_for(_bindings[_rng.randi() % _bindings.size()]))


func _event_for(binding: InputEvent) -> InputEvent:
	var event: InputEvent = binding.duplicate()
	event.device = 0
	if event is InputEventJoypadMotion:
		event.axis_value = [0.0, 1.0, -1.0, _rng.randf_range(-1, 1), _rng.randf_range(-1, 1)][_rng.randi() % 5]
	else:
		event.pressed = not _held.get(binding, false)
		_held[binding] = event.pressed
	return event
