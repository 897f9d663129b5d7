class_name BehaviourFiles
## Reads the scripts in this folder, so that the rules never touch a file.

const FOLDER := "res://behaviours"


## The text of each script, by its file's name.
static func read() -> Dictionary[String, String]:
	var scripts: Dictionary[String, String] = {}
	for file: String in DirAccess.get_files_at(FOLDER):
		if file.get_extension() == "monster":
			scripts[file] = FileAccess.get_file_as_string(FOLDER.path_join(file))
	return scripts
