## Tells where a path leads: into the copy or its user://, or to what only the real game has.

const MOST_LINKS: int = 40

static var _copy: String = ProjectSettings.globalize_path("res://").simplify_path()
static var _user: String = OS.get_user_data_dir().simplify_path()
static var _game: String = OS.get_environment("GDPARITY_GAME_FOLDER").simplify_path()
## What the game has itself written or removed, and so may find missing.
static var _changed: Dictionary = {}


## A relative path starts from `folder`, or with none from the working folder.
static func absolute(path: String, folder: String = "") -> String:
	var whole: String = path.replace("\\", "/")
	if whole.is_relative_path():
		whole = (folder if folder else DirAccess.open(".").get_current_dir()).path_join(whole)
	return ProjectSettings.globalize_path(whole)


## The engine resolves `..` before links in some calls, and the system after them in others.
static func may_write(path: String) -> bool:
	if not (_is_inside(path) and _is_inside(path.simplify_path())):
		return false
	_changed[path.simplify_path()] = true
	return true


## The real game's file or folder that a path stands for, if the copy lacks it, or "".
static func only_in_game(path: String) -> String:
	var plain: String = path.simplify_path()
	if _game.is_empty() or _exists(path) or _changed.has(plain) or _is_under(plain, _user):
		return ""
	var copy: String = _copy
	var game: String = _game
	# A path that leaves the copy leaves the game by as many steps.
	while not _is_under(plain, copy) and copy != copy.get_base_dir():
		copy = copy.get_base_dir()
		game = game.get_base_dir()
	var real: String = game.path_join(plain.trim_prefix(copy).trim_prefix("/"))
	return real if _exists(real) else ""


static func _exists(path: String) -> bool:
	return FileAccess.file_exists(path) or DirAccess.dir_exists_absolute(path)


static func _is_under(path: String, folder: String) -> bool:
	return path == folder or path.begins_with(folder.trim_suffix("/") + "/")


static func _is_inside(path: String) -> bool:
	var real: String = _without_links(path)
	return _is_under(real, _without_links(_copy)) or _is_under(real, _without_links(_user))


static func _without_links(path: String) -> String:
	var system: DirAccess = DirAccess.open(_copy)
	var left: PackedStringArray = path.split("/")
	var reached: String = left[0] + "/"
	var links: int = 0
	left = left.slice(1)
	while not left.is_empty():
		var next: String = reached.path_join(left[0]).simplify_path()
		left = left.slice(1)
		# Godot 4.2 can neither see a link nor make one, and the copy starts with none.
		if not (system.has_method(&"is_link") and system.call(&"is_link", next)):
			reached = next
			continue
		links += 1
		if links > MOST_LINKS:
			return ""
		var target: String = system.call(&"read_link", next).replace("\\", "/")
		left = target.split("/") + left
		if target.is_absolute_path():
			reached = left[0] + "/"
			left = left.slice(1)
	return reached
