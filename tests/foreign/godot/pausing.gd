extends SceneTree
## A game that prints its input, and a player who presses keys in its pause menu. The first user
## argument says what pauses it: "mouse", which no replay holds, or Escape, seen by a "handler" or
## by "polling".

const ACTIONS: Array[StringName] = [&"ui_left", &"ui_right", &"ui_accept"]


class Game extends Node:
	var tick := -1

	func _ready() -> void:
		await get_node("/root/Replay").begin(1)
		tick = 0

	func _unhandled_input(event: InputEvent) -> void:
		print(ACTIONS.filter(event.is_action), event.is_pressed())

	func _physics_process(_delta: float) -> void:
		if tick >= 0:
			var changes := ACTIONS.filter(Input.is_action_just_pressed) + ACTIONS.filter(Input.is_action_just_released)
			print("tick %d: %s %s" % [tick, ACTIONS.filter(Input.is_action_pressed), changes])
			tick += 1


class Menu extends Node:
	## By frame: keys, which are released if negative.
	const KEYS := {
		5: [KEY_LEFT], 7: [KEY_ESCAPE], 8: [-KEY_ESCAPE], 9: [-KEY_LEFT, KEY_SPACE],
		10: [-KEY_SPACE, KEY_RIGHT], 13: [KEY_ESCAPE], 14: [-KEY_ESCAPE], 16: [-KEY_RIGHT]
	}
	var by := OS.get_cmdline_user_args()[0]

	func _input(event: InputEvent) -> void:
		if by == "handler" and event.is_action_pressed("ui_cancel"):
			get_tree().paused = not get_tree().paused
		if event.is_action("ui_cancel") or event.is_action("ui_select"):
			get_viewport().set_input_as_handled()

	func _physics_process(_delta: float) -> void:
		if by == "polling" and Input.is_action_just_pressed("ui_cancel"):
			get_tree().paused = not get_tree().paused

	func _process(_delta: float) -> void:
		if "--record-replay" not in OS.get_cmdline_user_args():
			return
		var frame := Engine.get_process_frames()
		for key: int in KEYS.get(frame, []):
			if by == "mouse" and key == KEY_ESCAPE:
				get_tree().paused = not get_tree().paused
			var event := InputEventKey.new()
			event.keycode = absi(key) as Key
			event.pressed = key > 0
			Input.parse_input_event(event)
		if frame == 22:
			get_tree().quit()


func _initialize() -> void:
	var menu := Menu.new()
	menu.process_mode = Node.PROCESS_MODE_ALWAYS
	root.add_child(menu)
	root.add_child(Game.new())
