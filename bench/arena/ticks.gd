extends SceneTree
## Plays the same games as ticks.cpp, and prints the microseconds and a checksum of them all.
## Arguments: the floor, the number of games, the ticks of each.


func _init() -> void:
	var arguments := OS.get_cmdline_user_args()
	var bestiary := Bestiary.new(BehaviourFiles.read())
	var digest := Hashing.BASIS
	var started := Time.get_ticks_usec()
	for game: int in arguments[1].to_int():
		digest = Hashing.mix(digest, _play(bestiary, game, arguments[0].to_int(), arguments[2].to_int()))
	print("played %d %d" % [Time.get_ticks_usec() - started, digest])
	quit()


func _play(bestiary: Bestiary, game: int, depth: int, ticks: int) -> int:
	var rng := RandomNumberGenerator.new()
	rng.seed = game
	var world := World.new(rng, bestiary)
	world.depth = depth - 1
	world.descend()
	var command := {"type": "input"}
	var commands := [command]
	for tick: int in ticks:
		command["direction"] = Vector2.RIGHT if tick % 300 < 150 else Vector2.LEFT
		command["actions"] = tick / 7 % 128
		world.step(commands)
	return Checksum.of(world)
