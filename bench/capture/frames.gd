extends SceneTree
## Plays the arena's scene with changing keys, and writes how long that took to user://time.

const KEYS: Array[String] = ["ui_right", "jump", "slash", "ui_left", "fireball", "nova", "descend"]

var _frames := int(OS.get_cmdline_user_args()[0])
var _start := 0


func _initialize() -> void:
	Engine.physics_ticks_per_second = 60
	var main := (load("res://scene/main.tscn") as PackedScene).instantiate()
	main.set(&"game_seed", 1)
	root.add_child(main)


func _process(_delta: float) -> bool:
	var frame := Engine.get_process_frames()
	if frame == 0:
		_start = Time.get_ticks_usec()
	if frame % 10 == 0:
		var event := InputEventAction.new()
		event.action = KEYS[frame / 10 % KEYS.size()]
		event.pressed = frame / 70 % 3 != frame / 10 % 3
		Input.parse_input_event(event)
	if frame == _frames:
		var file := FileAccess.open("user://time", FileAccess.WRITE)
		file.store_string(str(Time.get_ticks_usec() - _start))
	return frame == _frames
