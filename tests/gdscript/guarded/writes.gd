extends Node
## Each function is one line, which makes the file or folder `to`.

class Settings extends ConfigFile:
	func inherited(to): save(to)

var files = FileAccess
var image := Image.create(1, 1, false, Image.FORMAT_RGB8)
var config := ConfigFile.new()

func any(value): return value
func open(to): var file := FileAccess.open(to, FileAccess.WRITE); return file
func compressed(to): FileAccess.open_compressed(to, FileAccess.WRITE_READ)
func alias(to): files.open(to, FileAccess.WRITE)
func untyped_class(to): any(FileAccess).open(to, FileAccess.WRITE)
func climbs(to): FileAccess.open("res://../outside/" + to.get_file(), FileAccess.WRITE)
func relative(to): FileAccess.open("../outside/" + to.get_file(), FileAccess.WRITE)
func link(to): FileAccess.open("res://link/" + to.get_file(), FileAccess.WRITE)
func link_and_back(to): FileAccess.open("res://link/../outside/" + to.get_file(), FileAccess.WRITE)
func folder(to): DirAccess.make_dir_recursive_absolute(to)
func in_folder(to): DirAccess.open(to.get_base_dir()).make_dir(to.get_file())
func copies(to): DirAccess.copy_absolute("res://project.godot", to)
func moves(to): DirAccess.make_dir_absolute("user://a"); DirAccess.rename_absolute(ProjectSettings.globalize_path("user://a"), to)
func resource(to): var error := ResourceSaver.save(Resource.new(), to); return error
func own_path(to): var made := Resource.new(); made.resource_path = to; ResourceSaver.save(made)
func picture(to): image.save_png(to)
func untyped(to): any(image).save_jpg(to)
func as_base(to): (config as RefCounted).save(to)
func by_name(to): config.call("save", to)
func computed(to): any(config).callv("sa" + any("ve"), [to])
func call_of_call(to): config.call("callv", "save", [to])
func deferred(to): config.call_deferred(&"save", to)
func callable(to): var write := config.save; write.call(to)
func bound(to): any(config).save.bind(to).call()
func static_callable(to): [to].map(DirAccess.make_dir_absolute)
func constructed(to): [to].map(Callable(config, any("save")))
func looked_up(to): [to].map(any(config).get("save"))
func indexed(to): any(config)[any("save")].call(to)
func connected(to): Saves.changed.connect(config.save); Saves.changed.emit(to); Saves.changed.disconnect(config.save)
func instantiated(to): ClassDB.instantiate("ConfigFile").save(to)
func static_by_name(to): ClassDB.class_call_static("FileAccess", "open", to, FileAccess.WRITE)
func process(to): var code := OS.execute("touch", [to]); return code
func singleton(to): Engine.get_singleton("OS").execute("touch", [to])
func subclass(to): Settings.new().inherited(to)  # writes.gd:5
func setter(to): Saves.path = to  # saves.gd:8
func built_in(to): var node = load("res://built_in.tscn").instantiate(); node.write(to); node.free()  # built_in.tscn::GDScript_a:3
