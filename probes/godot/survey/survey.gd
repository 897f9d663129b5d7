extends SceneTree
## Describes the game's scripts for `gdparity init`, in the file named after `--`.
## commands/src/init/survey.cpp is the other end.

const Constants := preload("../driver/constants.gd")
const ErrorLog := preload("../driver/error_log.gd")
const Scripts := preload("../driver/scripts.gd")
const Source := preload("source.gd")
const Functions := preload("functions.gd")

var _errors := ErrorLog.new()
var _main_scene: Resource


func _init() -> void:
	OS.add_logger(_errors)


func _process(_delta: float) -> bool:
	paused = true
	_main_scene = Scripts.load_main_scene()
	var sources: Array[Source] = []
	_find_sources("res://", sources)
	Source.mark_outward(sources)
	var scripts := []
	for source in sources:
		if not source.path.begins_with("res://addons/"):
			scripts.append(_describe(source))
	var file := FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
	file.store_buffer(var_to_bytes(scripts))
	file.close()
	return true


func _find_sources(folder: String, sources: Array[Source]) -> void:
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			sources.append(Source.new(folder.path_join(file)))
	for inner in DirAccess.get_directories_at(folder):
		_find_sources(folder.path_join(inner), sources)


func _describe(source: Source) -> Dictionary:
	_errors.first = ""
	var script := Scripts.open(source.path, _errors)
	if script == null:
		return {"path": source.path, "error": _errors.first}
	return {
		"path": source.path,
		"constants": Constants.read(source.path, _errors),
		"functions": Functions.describe(script, source),
	}
