extends Node
## A game that prints, for each tick of two matches, all that it can learn from Input.

const ACTIONS: Array[StringName] = [&"left", &"right", &"fire"]
const MATCH_TICKS := 300

var _tick := -1
var _fire_events: Array[bool] = []


func _init() -> void:
	for action: StringName in ACTIONS:
		InputMap.add_action(action)
		var key := InputEventKey.new()
		key.keycode = (KEY_A + ACTIONS.find(action)) as Key
		InputMap.action_add_event(action, key)
		if action != &"fire":
			var stick := InputEventJoypadMotion.new()
			stick.axis_value = -1.0 if action == &"left" else 1.0
			InputMap.action_add_event(action, stick)


func _ready() -> void:
	_begin()


func _begin() -> void:
	_tick = -1
	print("seed ", await Replay.begin(randi() << 31), " ", randi())
	_tick = 0
	_fire_events.clear()


func _input(event: InputEvent) -> void:
	if event.is_action(&"fire"):
		_fire_events.append(event.is_pressed())
	get_viewport().set_input_as_handled()


func _physics_process(_delta: float) -> void:
	if _tick < 0:
		return
	var seen: Array = [Input.get_vector(&"left", &"right", &"fire", &"fire"), _fire_events]
	for action: StringName in ACTIONS:
		seen.append_array([Input.is_action_pressed(action), Input.get_action_strength(action)])
		seen.append_array([Input.is_action_just_pressed(action), Input.is_action_just_released(action)])
	print("tick ", _tick, " ", seen, " ", hash(var_to_bytes(seen)))
	_fire_events.clear()
	_tick += 1
	if _tick == MATCH_TICKS:
		_begin()
