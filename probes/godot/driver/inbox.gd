extends RefCounted
## Tells which file of requests comes next.

const POLL_USEC := 200

var _has_sized_reads: bool = Engine.get_version_info().hex >= 0x040400
## Where the files appear, if standard input cannot name them: see runner/src/original.cpp.
var _folder := OS.get_environment("GDPARITY_REQUEST_FOLDER")
var _waiting := PackedStringArray()


## Waits for it. "" means that the input has ended.
func next(last_id: int) -> String:
	if _folder:
		var file := _folder.path_join("%d.requests" % (last_id + 1))
		while not FileAccess.file_exists(file):
			OS.delay_usec(POLL_USEC)
		return file
	if _waiting.is_empty():
		# On Windows one read returns all the lines that have arrived.
		_waiting = OS.callv(&"read_string_from_stdin", [8192] if _has_sized_reads else []).split("\n", false)
	if _waiting.is_empty():
		return ""
	var path := _waiting[0]
	_waiting.remove_at(0)
	return path
