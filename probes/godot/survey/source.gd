extends RefCounted
## What a script's text shows and the engine does not: who declares what, and what that mentions.

const Source := preload("source.gd")

## Names that lead to files, other programs or the network. Such code is not given random inputs.
const OUTWARD := (
	"^(FileAccess|DirAccess|ResourceSaver|ConfigFile|ZIPPacker|PCKPacker|save_(png|jpg|webp|exr|to_wav)"
	+ "|OS|JavaScriptBridge|Steam|quit"
	+ "|HTTP\\w+|(Stream|Packet|ENet|Web)\\w*Peer\\w*|ENet\\w+|TCPServer|UDPServer|UPNP|IP|multiplayer|rpc(_id)?)$"
)

static var _string_or_comment := RegEx.create_from_string(
	"(\"(?:\\\\.|[^\"\\\\\\n])*\"|'(?:\\\\.|[^'\\\\\\n])*')|#.*"
)
static var _declaration := RegEx.create_from_string(
	"(*UCP)(?m)^(?:@\\w+(?:\\(.*?\\))?\\s+)*(?:static\\s+)?(func|var|const|class|enum|signal)\\s+(\\w+)"
)
static var _word := RegEx.create_from_string("(*UCP)\\w+")
static var _class_name := RegEx.create_from_string("(*UCP)\\bclass_name\\s+(\\w+)")

var path: String
## The words of each declaration, by its name. Those above the first one are under "".
var words: Dictionary[String, PackedStringArray] = {}
var functions := PackedStringArray()
## For each declaration that reaches outside the game, the name by which it does.
var outward: Dictionary[String, String] = {}

## The word by which another script would name this one.
var _own_name: String
var _classes := PackedStringArray()


func _init(script_path: String) -> void:
	path = script_path
	var text := _string_or_comment.sub(FileAccess.get_file_as_string(path), "$1", true)
	var named := _class_name.search(text)
	_own_name = named.get_string(1) if named != null else path.get_file().get_basename()
	var name := ""
	var start := 0
	for found in _declaration.search_all(text):
		_add(name, text.substr(start, found.get_start() - start))
		name = found.get_string(2)
		start = found.get_end()
		if found.get_string(1) == "func":
			functions.append(name)
		elif found.get_string(1) == "class":
			_classes.append(name)
	_add(name, text.substr(start))


## Follows mentions from script to script by name alone, so it errs on the side of caution.
static func mark_outward(sources: Array[Source]) -> void:
	var direct := RegEx.create_from_string(OUTWARD)
	var shared: Dictionary[String, String] = {}
	for source in sources:
		for name in source.words:
			for word in source.words[name]:
				if direct.search(word) != null:
					shared[word] = word
	var has_grown := true
	while has_grown:
		has_grown = false
		for source in sources:
			has_grown = source._spread(shared) or has_grown


## How calling this function, on a new object, would reach outside the game; empty if it would not.
func way_out(function: String) -> String:
	return outward.get(function, outward.get("_init", outward.get("", "")))


func _add(name: String, text: String) -> void:
	var mentioned := PackedStringArray()
	for found in _word.search_all(text):
		mentioned.append(found.get_string())
	words[name] = mentioned


func _spread(shared: Dictionary[String, String]) -> bool:
	var known := outward.size()
	for name in words:
		for word in words[name]:
			if name in outward:
				break
			if word in shared or word in outward:
				outward[name] = shared.get(word, outward.get(word))
		if name in outward and name in ["", "_init"]:
			shared[_own_name] = outward[name]
		elif name in outward and (name in functions or name in _classes):
			shared[name] = outward[name]
	return outward.size() > known
