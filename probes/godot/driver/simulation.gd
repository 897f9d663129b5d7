extends RefCounted
## One run of a game's adapter.

const _Classes := preload("objects/classes.gd")
const _ErrorLog := preload("error_log.gd")
const _GlobalGenerator := preload("global_generator.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")
const _Marks := preload("res://.gdparity/guard/marks.gd")
const _PhysicsTicks := preload("physics_ticks.gd")
const _Scripts := preload("scripts.gd")
const _Signature := preload("signature.gd")
const _Snapshots := preload("objects/snapshots.gd")
const _Writes := preload("res://.gdparity/guard/writes.gd")

const IDLE_PROBLEM := (
	"%s changes the game in `_process`, which no tick runs. Call `set_process(false)` on its node, "
	+ "and `_process` from `step` if it holds a rule"
)

var physics: _PhysicsTicks

var _errors: _ErrorLog
var _script: GDScript
var _adapter: Object
var _signatures: Dictionary = {}
var _generator: _GlobalGenerator
var _events: Variant
var _classes: _Classes
var _idle_classes: Dictionary
var _bot_random := RandomNumberGenerator.new()
## What the adapter's bot chose for this tick; null if it was not asked.
var _bot_commands: Variant
## Null if the adapter takes its own snapshots.
var _snapshots: _Snapshots


func _init(plan: Dictionary, classes: _Classes, errors: _ErrorLog) -> void:
	_classes = classes
	_idle_classes = plan.idle_classes
	_errors = errors
	_generator = _GlobalGenerator.new(errors)
	physics = _PhysicsTicks.new(plan.process)
	_script = _Scripts.open(plan.adapter, errors)


func reset(seed_value: int, start: Variant) -> Array:
	if _script == null:
		return []
	_errors.first_pushed = ""
	_generator.restart(seed_value)
	_bot_random.seed = seed_value
	_bot_commands = null
	_Guard.begin(seed_value)
	_Marks.begin()
	if _Writes.IS_USED:
		_Writes.begin()
	_adapter = _script.new()
	if _adapter != null and not _adapter.has_method("snapshot"):
		_snapshots = _Snapshots.new(_adapter, _classes, _errors)
	if _adapter is Node:
		(Engine.get_main_loop() as SceneTree).root.add_child(_adapter as Node)
	_call("reset", [seed_value, start])
	return _observe(null)


func begin_step(commands: Array) -> void:
	_bot_commands = null
	if commands.size() == 1 and commands[0] is Dictionary and commands[0].has("@bot"):
		commands = _ask_bot()
		_bot_commands = commands.duplicate(true)
	if physics.process == true:
		physics.run()
	_events = _call("step", [commands])
	if _events != null and typeof(_events) < TYPE_ARRAY:
		_errors.fail("step() must return an Array of events")


func end_step() -> Array:
	physics.rest()
	if physics.process == true:
		# If no step follows, this frame must move nothing.
		physics.set_servers_active(false)
	return _observe([] if _events == null else _events)


## The inputs are a snapshot and, for a rerun, the global generator's state.
func restore(inputs: Array, graph: Variant) -> Array:
	if _adapter == null or _adapter.has_method("restore"):
		_call("restore", [inputs[0]])
	elif _snapshots != null:
		_snapshots.restore(graph)
	else:
		var problem := "%s has no function `restore`" % _script.resource_path
		return [problem, null, null, null, null, null, true]
	if inputs.size() > 1:
		_generator.set_state(inputs[1])
	return _observe(null)


func tear_down() -> void:
	if is_instance_valid(_adapter):
		_Scripts.dispose(_adapter)


## The commands are played again without the bot, so its draws must not move the game's generator.
func _ask_bot() -> Array:
	var state: int = _generator.peek()
	var commands: Variant = _call("bot", [_bot_random])
	_generator.set_state(state)
	if commands is Array:
		return commands
	_errors.fail("bot() must return an Array of commands")
	return []


func _call(function: String, arguments: Array) -> Variant:
	if _adapter == null:
		_errors.fail("the simulation has not been reset")
		return null
	if not _signatures.has(function):
		_signatures[function] = _Signature.new(_script, function, _errors)
	if not _signatures[function].exists:
		_errors.fail("%s has no function `%s`" % [_script.resource_path, function])
		return null
	_signatures[function].fit(arguments)
	return _adapter.callv(function, arguments) if _errors.first.is_empty() else null


## That of a node whose `_process` is switched on and changes a field, emits or draws, or "".
func _class_with_idle_rules() -> String:
	var root := (Engine.get_main_loop() as SceneTree).root
	for node: Node in [] if _idle_classes.is_empty() else root.find_children("*", "", true, false):
		if node.is_processing() and _idle_classes.has(_classes.id_of_object(node)):
			return _classes.id_of_object(node)
	return ""


func _observe(events: Variant) -> Array:
	var snapshot: Variant = _call("snapshot", []) if _snapshots == null else _snapshots.take()
	# What the game itself said is often the cause of the error that follows.
	if not _errors.first.is_empty() and not _errors.first_pushed.is_empty():
		_errors.first += ", after " + _errors.first_pushed
	_errors.first_pushed = ""
	if not _errors.first.is_empty():
		return []
	if physics.process == null:
		for node in physics.nodes():
			var script: Script = node.get_script()
			var has_path := script != null and not script.resource_path.is_empty()
			var problem := '%s has a `_physics_process`, and the simulation does not say "process"'
			return [problem % (script.resource_path if has_path else "a node"), true]
	var idle := "" if physics.process == false else _class_with_idle_rules()
	if idle:
		return [IDLE_PROBLEM % idle]
	var state_hash: Variant = _adapter.call("state_hash") if _adapter.has_method("state_hash") else null
	var state: int = (
		_adapter.call("generator").state if _adapter.has_method("generator") else _generator.peek()
	)
	if _Writes.IS_USED:
		_Writes.end({"out": snapshot if _snapshots == null else _adapter, "(events)": events})
	return [null, snapshot, state, _bot_commands, events, state_hash]
