extends SceneTree
## Runs the game in guarded/, as it is or rewritten, and prints what happened.

const GUARD := "res://.gdparity/guard/guard.gd"

var _outside := OS.get_cmdline_user_args()[0]
var _reports: Array[String] = []


func _initialize() -> void:
	await process_frame
	var is_guarded := FileAccess.file_exists(GUARD)
	if is_guarded:
		load(GUARD).report = _note
	await _run_all("res://writes.gd", func(name: String) -> String: return "%s/%s.tres" % [_outside, name])
	var results := _add("res://results.gd")
	print("kept ", await results.kept())
	if is_guarded:
		await _run_stops()
		_print_seeds(results)
	print("other reports ", _reports)
	quit()


func _run_stops() -> void:
	var server := TCPServer.new()
	server.listen(0, "127.0.0.1")
	var own := {
		"file": _outside + "/precious",
		"port": server.get_local_port(),
		"process": OS.create_process("sleep", ["30"]),
	}
	await _run_all("res://stops.gd", func(_name: String) -> Dictionary: return own)
	print("untouched ", OS.is_process_running(own.process) and not server.is_connection_available())
	OS.kill(own.process)


func _print_seeds(results: Node) -> void:
	load(GUARD).begin(7)
	var seeds: Array = results.seeds()
	seed(7 + 6 * -0x61C8864680B583EB)
	print("global ", seeds.pop_back() == randi())
	print("seeds ", [root.get_node("Saves").first_seed] + seeds)


func _note(message: String) -> void:
	_reports.append(message)


func _add(path: String) -> Node:
	var node: Node = load(path).new()
	root.add_child(node)
	return node


func _run_all(path: String, argument: Callable) -> void:
	var node := _add(path)
	for method: Dictionary in node.get_script().get_script_method_list():
		if method.name != "any":
			node.call(method.name, argument.call(method.name))
			await process_frame
			print(method.name, " -> ", " | ".join(_reports))
			_reports.clear()
