extends SceneTree
## Compiles every script of a project, and prints how many there were.


func _initialize() -> void:
	print("loaded %d scripts" % _load_all("res://"))
	quit()


func _load_all(folder: String) -> int:
	var count := 0
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			load(folder.path_join(file))
			count += 1
	for inner in DirAccess.get_directories_at(folder):
		count += _load_all(folder.path_join(inner))
	return count
