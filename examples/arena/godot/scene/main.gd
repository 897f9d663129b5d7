extends Node
## Plays the game: each physics tick is given the presses and releases since the last one.

## 0 stands for a new seed in every game.
@export var game_seed := 0

var world: World
var _actions := Protocol.ARROW_NAMES + Protocol.ACTION_NAMES + Protocol.USE_NAMES + ["drop"]
var _commands: Array[Dictionary] = []


func _ready() -> void:
	var bestiary := Bestiary.new(BehaviourFiles.read())
	if bestiary.error:
		push_error(bestiary.error)
		get_tree().quit(1)
		return
	var rng := RandomNumberGenerator.new()
	if game_seed != 0:
		rng.seed = game_seed
	world = World.new(rng, bestiary)
	world.descend()


func _unhandled_input(event: InputEvent) -> void:
	for action: String in _actions:
		if event.is_action(action) and not event.is_echo():
			_commands.append({"type": "action", "action": action, "pressed": event.is_pressed()})


func _physics_process(_delta: float) -> void:
	if world != null:
		($View as View).present(world, world.step(_commands))
		_commands.clear()
