extends SceneTree

const Rules := preload("rules.gd")


func _process(_delta: float) -> bool:
	var errand := OS.get_cmdline_user_args()[0]
	if errand == "listen":
		Rules.echo("listening: " + error_string(TCPServer.new().listen(0, "127.0.0.1")))
	elif errand == "save":
		Rules.echo("had a save: %s" % FileAccess.file_exists("user://save"))
		FileAccess.open("user://save", FileAccess.WRITE).store_string("new")
		FileAccess.open("res://tally.gd.txt", FileAccess.WRITE).store_string("new")
	elif errand == "crash":
		Rules.echo("last words")
		var least := -9223372036854775807 - errand.count("c")
		print(least / -errand.count("c"))
	else:
		Rules.echo(FileAccess.get_file_as_string(errand.trim_prefix("--replay=")))
	quit()
	return false
