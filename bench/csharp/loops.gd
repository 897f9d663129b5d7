# Runs the loop that its argument names, and prints the seconds that one call took.
extends SceneTree

const CALLS := 1 << 21


func _init() -> void:
	var rng := RandomNumberGenerator.new()
	var position := Vector2.ZERO
	var total: int = 0
	var start := Time.get_ticks_usec()
	if OS.get_cmdline_user_args()[0] == "draw":
		for index: int in CALLS:
			total += rng.randi_range(1, 100)
	else:
		for index: int in CALLS:
			position += (Vector2(index, 7) - position).normalized() * 0.5
	prints(String.num_scientific((Time.get_ticks_usec() - start) / 1e6 / CALLS), total, position)
	quit()
