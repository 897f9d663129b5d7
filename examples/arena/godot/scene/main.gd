extends Node
## Plays the game: each physics tick is given the presses and releases since the last one.

## 0 stands for a new seed in every game.
@export var game_seed := 0

var world: World
var _actions := Protocol.ARROW_NAMES + Protocol.ACTION_NAMES + Protocol.USE_NAMES + ["drop"]
var _commands: Array[Dictionary] = []
var _held: Dictionary[String, bool] = {}


func _ready() -> void:
	var bestiary := Bestiary.new(BehaviourFiles.read())
	if bestiary.error:
		push_error(bestiary.error)
		get_tree().quit(1)
		return
	var rng := RandomNumberGenerator.new()
	if game_seed != 0:
		rng.seed = game_seed
	# The recorder add-on, where it is installed: see docs/replays.md.
	if has_node("/root/Replay"):
		var recorded: Array[StringName] = []
		recorded.assign(_actions)
		rng.seed = await get_node("/root/Replay").begin(rng.seed, recorded)
		_commands.clear()
	world = World.new(rng, bestiary)
	world.descend()


## Only a change counts: a stick, or a second key, repeats an action that is down already.
func _unhandled_input(_event: InputEvent) -> void:
	for action: String in _actions:
		var pressed := Input.is_action_pressed(action)
		if pressed != _held.get(action, false):
			_held[action] = pressed
			_commands.append({"type": "action", "action": action, "pressed": pressed})


func _physics_process(_delta: float) -> void:
	if world != null:
		($View as View).present(world, world.step(_commands))
		_commands.clear()
