## Loads and makes scripts. Each function gives null after an error.

const _ErrorLog := preload("error_log.gd")
const _Guard := preload("res://.gdparity/guard/guard.gd")

const CLOCK := 'preload("res://.gdparity/guard/clock.gd")'
## The pattern of a string in an expression.
const QUOTED := r'''(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')'''

## Why each script does not compile. Asking Godot again may half mend it, for later probes only.
static var _broken: Dictionary = {}


## The game loads its main scene before any other, and scenes that refer to each other may only load
## without an error in that order. Keep the result, or what it loaded is dropped again.
static func load_main_scene() -> Resource:
	var path: String = ProjectSettings.get_setting("application/run/main_scene", "")
	return null if path.is_empty() else load(path)


## "res://a.gd:Outer.Inner" gives the path and the inner class's name, which may be "".
static func split_id(id: String) -> PackedStringArray:
	var end := id.rfind(".gd:") + 3
	return [id, ""] if end < 3 else [id.left(end), id.substr(end + 1)]


## A script, or a class inside one.
static func open(id: String, errors: _ErrorLog) -> GDScript:
	var parts := split_id(id)
	var script := _open_file(parts[0], errors)
	for name in parts[1].split(".", false):
		if script != null:
			script = script.get_script_constant_map().get(name) as GDScript
	if script == null:
		errors.fail("%s has no class `%s`" % [parts[0], parts[1]])
	return script


## Only the first to load a broken resource hears of it, so where the file loads all the same, an
## error belongs to the game's start and to no case.
static func load_as_at_start(path: String, errors: _ErrorLog) -> Resource:
	var earlier := errors.first
	var loaded := load(path)
	var is_broken: bool = loaded is GDScript and not (loaded.can_instantiate() or loaded.is_abstract())
	if loaded != null and not is_broken and _Guard.missing_file.is_empty():
		errors.first = earlier
	return loaded


static func _open_file(path: String, errors: _ErrorLog) -> GDScript:
	if not FileAccess.file_exists(path):
		errors.fail("%s does not exist" % path)
	if not errors.first.is_empty():
		return null
	if _broken.has(path):
		errors.fail(_broken[path])
		return null
	# A script that does not parse is loaded all the same.
	var script := load_as_at_start(path, errors) as GDScript
	if script == null or not (script.can_instantiate() or script.is_abstract()):
		# If it was loaded earlier, this has Godot say again what is wrong with it.
		if script != null and errors.first.is_empty():
			script.reload()
		errors.fail("%s does not compile, or uses a script that does not" % path)
		_broken[path] = errors.first
	return script if errors.first.is_empty() else null


## A script whose function `run` evaluates the expression, or runs it as its body.
static func compile(parameters: String, expression: String, errors: _ErrorLog) -> GDScript:
	# A `return` in a string, or in a lambda between brackets, is not the expression's own.
	var enclosed := RegEx.create_from_string(
		QUOTED + r'''|[(\[{](?:(?R)|[^"'()\[\]{}]++)*[)\]}]'''
	)
	var outermost := enclosed.sub(expression, " ", true)
	var is_body := RegEx.create_from_string("\\breturn\\b").search(outermost) != null
	# As in the game's rewritten scripts, a case may give the time. Strings stay as they are.
	var clock := RegEx.create_from_string(
		QUOTED + r'''(*SKIP)(*F)|(?<![\w.$%/])Time(?=\.get_(?:ticks_[mu]sec|unix_time_from_system)\b)'''
	)
	var body := clock.sub(expression if is_body else "return " + expression, CLOCK, true)
	var script := GDScript.new()
	script.source_code = "static func run(%s):\n%s\n" % [parameters, body.indent("\t")]
	if script.reload() != OK:
		errors.first = "the expression does not compile: " + errors.first
		return null
	return script


## Ends the life of an object that was made for one case or run.
static func dispose(object: Object) -> void:
	if is_instance_valid(object) and object.has_method("tear_down"):
		object.call("tear_down")
	if is_instance_valid(object) and not object is RefCounted:
		object.free()
