extends RefCounted
## Takes this machine's paths out of a message, which may end up in a reference.

# What stands for each path. A folder comes before those that hold it.
var _names: Dictionary = {}


func _init() -> void:
	var cached := RegEx.create_from_string("/games/[0-9a-f]{16}/")
	var folder := ProjectSettings.globalize_path("res://").trim_suffix("/")
	var shown := "res://"
	while cached.search(folder) != null:
		_add_folder(folder, shown)
		folder = folder.get_base_dir()
		shown += "../"
	_add_folder(OS.get_user_data_dir(), "user://")
	_add_folder(OS.get_environment("HOME"), "~/")
	var script: Script = get_script()
	_add_folder(script.resource_path.get_base_dir(), "gdparity://")
	_add_folder(OS.get_executable_path().get_base_dir(), "engine://")


func remove_from(message: String) -> String:
	for path: String in _names:
		message = message.replace(path, _names[path])
	return message


func _add_folder(folder: String, shown: String) -> void:
	if folder.length() > 1:
		_names[folder + "/"] = shown
		_names[folder] = shown
