extends Node
## gdparity's recorder. Add it as an autoload named Replay, and start each match with
## [code]var game_seed: int = await Replay.begin(randi())[/code].
## Run the game with [code]-- --record-replay FILE[/code] or [code]-- --play-replay FILE[/code];
## with neither it does nothing. [code]gdparity import FILE[/code] turns the file into scenarios.

## A match has been played back to its end.
signal finished
signal _started

const Recorder := preload("recorder.gd")
const Player := preload("player.gd")
const FORMAT_VERSION := 1
const OPTIONS: Array[String] = ["--record-replay", "--play-replay"]
const UI_ACTIONS: Array[StringName] = [
	&"ui_left", &"ui_right", &"ui_up", &"ui_down", &"ui_accept", &"ui_cancel", &"ui_select"
]

var _recorder: Recorder
var _player: Player
var _waiting := false
var _running := false
var _actions: Array[StringName] = []
## The physics tick of the match that runs next, from 0.
var _frame := 0
## The physics frame in which the last match ended. Its releases must not reach the next one.
var _ended_at := -1
var _tick_began_paused := false


func _ready() -> void:
	# Last in each tick: input that is sent then counts as just pressed in the next, as real input does.
	process_physics_priority = 0x7FFFFFFF
	process_mode = Node.PROCESS_MODE_ALWAYS
	get_tree().physics_frame.connect(_before_tick)
	var problem := ""
	if _argument("--play-replay"):
		_player = Player.new(get_tree())
		problem = _player.open(_argument("--play-replay"), FORMAT_VERSION)
	elif _argument("--record-replay"):
		_recorder = Recorder.new()
		problem = _recorder.open(_argument("--record-replay"), FORMAT_VERSION)
		# Unlike _input, this sees events that the game marks as handled.
		get_tree().root.window_input.connect(_sample.unbind(1))
	elif Array(OS.get_cmdline_user_args()).any(func(word: String) -> bool: return word in OPTIONS):
		problem = "name a file after --record-replay or --play-replay."
	set_physics_process(_player != null or _recorder != null)
	if problem:
		_give_up(problem)


## Starts a match and returns the seed to play it with: the recorded one during playback. The
## global generator is seeded with it too. It returns at the end of a physics tick in which no
## action is held, and the next tick is the match's first. [param actions] are those to record;
## by default the project's own and [constant UI_ACTIONS].
func begin(game_seed: int, actions: Array[StringName] = []) -> int:
	if not _recorder and not _player:
		return game_seed
	end()
	_actions = actions if actions else _default_actions()
	_waiting = true
	await _started
	if _player:
		var problem := _player.begin()
		if problem:
			_give_up(problem)
			return game_seed
		game_seed = _player.game_seed
	else:
		_recorder.begin(game_seed, _actions)
	seed(game_seed)
	_frame = 0
	_running = true
	return game_seed


## Ends the match, with the current tick if it is called in one. Quitting the game does the same.
func end() -> void:
	if not _running:
		return
	_running = false
	_ended_at = Engine.get_physics_frames()
	if _recorder:
		_recorder.save(_frame + int(Engine.is_in_physics_frame() and not _is_tick_paused()))
	else:
		_finish_playback()


func _before_tick() -> void:
	if _running and _player:
		_player.before_tick()
	elif _recorder:
		_sample()
	_tick_began_paused = get_tree().paused


## Such a tick is not one of the match's.
func _is_tick_paused() -> bool:
	return _tick_began_paused and get_tree().paused


func _physics_process(_delta: float) -> void:
	if _running:
		_frame += int(not _is_tick_paused())
	elif _waiting and _is_at_rest():
		_waiting = false
		_started.emit()
	if not _running:
		return
	if _recorder and _is_tick_paused():
		_recorder.note_paused_tick()
	elif _recorder:
		_recorder.save(_frame)
	elif _frame < _player.length:
		_player.send(_frame)
	else:
		end()


func _exit_tree() -> void:
	if _recorder and _recorder.is_empty():
		printerr("Replay: nothing was recorded. Call `await Replay.begin(seed)` when a match starts.")


func _is_at_rest() -> bool:
	return Engine.get_physics_frames() > _ended_at and not _actions.any(Input.is_action_pressed)


func _sample() -> void:
	if _running:
		_recorder.sample(_frame, get_tree().paused)


func _finish_playback() -> void:
	_player.end()
	finished.emit()
	if _player.is_done() and DisplayServer.get_name() == "headless":
		get_tree().quit()


func _give_up(problem: String) -> void:
	printerr("Replay: ", problem)
	_recorder = null
	_player = null
	get_tree().quit(2)


static func _default_actions() -> Array[StringName]:
	var actions: Array[StringName] = []
	for action: StringName in InputMap.get_actions():
		if action in UI_ACTIONS or not action.begins_with("ui_"):
			actions.append(action)
	return actions


static func _argument(option: String) -> String:
	var arguments := OS.get_cmdline_user_args()
	for index: int in arguments.size():
		if arguments[index] == option and index + 1 < arguments.size():
			return arguments[index + 1]
		if arguments[index].begins_with(option + "="):
			return arguments[index].trim_prefix(option + "=")
	return ""
