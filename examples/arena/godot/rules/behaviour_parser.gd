class_name BehaviourParser
## Reads a behaviour script. README.md describes the language.

## What follows each keyword. Capitals stand for whole numbers.
const FORMS: Dictionary[String, String] = {
	"symbol": "letter", "element": "name", "inflicts": "status", "spawn": "DEPTH WEIGHT",
	"hp": "N", "attack": "N", "defence": "N", "accuracy": "N", "evasion": "N", "xp": "N",
	"state": "name", "animation": "name TICKS", "test": "X Y",
	"standing": "", "walking": "", "gravity": "ACCELERATION TOP_SPEED", "homing": "SPEED",
}

var behaviour := Behaviour.new()
## The first mistake, such as "line 7: ...", or empty.
var error := ""
var _line := 0


func _init(text: String) -> void:
	for line: String in text.trim_prefix("\ufeff").split("\n"):
		_line += 1
		var words := _split(line)
		if words.is_empty():
			continue
		if words[0] == "on":
			_read_transition(words)
		elif _check_form(words):
			_read_setting(words)
		if error:
			return
	_link()


## The mistake in a script, or empty if it has none.
static func check(text: String) -> String:
	return BehaviourParser.new(text).error


static func _split(line: String) -> PackedStringArray:
	var code := line.get_slice("#", 0).replace("\t", " ").replace("\r", " ")
	for bracket: String in "[]()":
		code = code.replace(bracket, " %s " % bracket)
	return code.split(" ", false)


func _refuse(message: String) -> void:
	if not error:
		error = "line %d: %s" % [_line, message]


func _check_form(words: PackedStringArray) -> bool:
	if not FORMS.has(words[0]):
		_refuse("unknown keyword '%s'" % words[0])
		return false
	var form := _split(FORMS[words[0]])
	var fits := words.size() == form.size() + 1
	for index: int in form.size():
		if fits and form[index] < "a":
			var word := words[index + 1]
			fits = Postfix.number(word.trim_prefix("-") if words[0] == "test" else word) >= 0
	if not fits:
		_refuse("write '%s%s'" % [words[0], " " + FORMS[words[0]] if form else ""])
	return fits


func _read_setting(words: PackedStringArray) -> void:
	match words[0]:
		"symbol":
			behaviour.symbol = words[1]
			if words[1].length() != 1 or words[1] < "a" or words[1] > "z":
				_refuse("a symbol is one letter from a to z")
		"element":
			behaviour.stats.element = _choose(words[1], Protocol.ELEMENT_NAMES)
		"inflicts":
			behaviour.inflicts = _choose(words[1], Protocol.STATUS_NAMES)
		"spawn":
			behaviour.first_depth = words[1].to_int()
			behaviour.weight = words[2].to_int()
		"hp":
			behaviour.stats.hp = words[1].to_int()
		"attack":
			behaviour.stats.attack = words[1].to_int()
		"defence":
			behaviour.stats.defence = words[1].to_int()
		"accuracy":
			behaviour.stats.accuracy = words[1].to_int()
		"evasion":
			behaviour.stats.evasion = words[1].to_int()
		"xp":
			behaviour.xp = words[1].to_int()
		"state":
			if behaviour.find_state(words[1]) >= 0:
				_refuse("there is already a state '%s'" % words[1])
			var state := Behaviour.State.new()
			state.line = _line
			state.name = words[1]
			behaviour.states.append(state)
		_:
			if _in_state(words[0]):
				_read_state_setting(behaviour.states[-1], words)


func _read_state_setting(state: Behaviour.State, words: PackedStringArray) -> void:
	match words[0]:
		"animation":
			state.animation = words[1]
			state.ticks = words[2].to_int()
		"test":
			state.has_test = true
			state.test = Vector2(words[1].to_int(), words[2].to_int())
		"standing":
			state.controller = Behaviour.Controller.STANDING
		"walking":
			state.controller = Behaviour.Controller.WALKING
		"gravity":
			state.controller = Behaviour.Controller.GRAVITY
			state.acceleration = words[1].to_int()
			state.speed = words[2].to_int()
		"homing":
			state.controller = Behaviour.Controller.HOMING
			state.speed = words[1].to_int()


func _read_transition(words: PackedStringArray) -> void:
	if not _in_state("on"):
		return
	var close := words.find("]")
	var last := words.size() - 1
	if (
		close < 3 or last < close + 4 or words[2] != "[" or words[close + 1] != "("
		or words[last - 2] != ")" or words[last - 1] != "->"
	):
		_refuse("write 'on event [predicate] (action) -> state'")
		return
	var transition := Behaviour.Transition.new()
	transition.line = _line
	transition.event = _choose(words[1], Behaviour.EVENT_NAMES)
	transition.predicate = _compile(words.slice(3, close), true)
	transition.action = _compile(words.slice(close + 2, last - 2), false)
	transition.target_name = words[last]
	behaviour.states[-1].transitions.append(transition)


func _compile(words: PackedStringArray, is_predicate: bool) -> Postfix:
	var program := Postfix.new(words, is_predicate)
	if program.error:
		_refuse(program.error)
	var own := program.highest_variable + 1 - Postfix.FIRST_OWN
	behaviour.memory_size = maxi(behaviour.memory_size, own)
	return program


func _choose(word: String, names: Array[String]) -> int:
	if word not in names:
		_refuse("'%s' is not one of %s" % [word, ", ".join(names)])
	return names.find(word)


func _in_state(keyword: String) -> bool:
	if behaviour.states.is_empty():
		_refuse("'%s' belongs under a 'state' line" % keyword)
	return not behaviour.states.is_empty()


func _link() -> void:
	if behaviour.states.is_empty():
		_line = 1
		_refuse("a script needs a state")
	for state: Behaviour.State in behaviour.states:
		_line = state.line
		if state.controller == Behaviour.Controller.NONE:
			_refuse("'%s' needs a controller: standing, walking, gravity or homing" % state.name)
		if state.ticks == 0:
			_refuse("'%s' needs an animation of at least one tick" % state.name)
		for transition: Behaviour.Transition in state.transitions:
			_line = transition.line
			transition.target = behaviour.find_state(transition.target_name)
			if transition.target < 0:
				_refuse("there is no state '%s'" % transition.target_name)
