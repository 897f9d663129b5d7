extends Node
## An autoload that prints the arena's hash, generator and whole state after each tick.


func _ready() -> void:
	process_physics_priority = 1


func _physics_process(_delta: float) -> void:
	var world: World = get_tree().current_scene.world
	if world != null:
		print("tick %d, hash %s, generator %d" % [world.tick, Checksum.of(world), world.rng.state])
		print("state ", hash(var_to_bytes(Snapshots.take(world))))
