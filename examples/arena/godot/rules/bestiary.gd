class_name Bestiary
## Every kind of monster, in the order of their names.

var kinds: Array[Behaviour] = []
## The first mistake in a script, with its file and line, or empty.
var error := ""


## `scripts` holds the text of each file, by its name.
func _init(scripts: Dictionary[String, String]) -> void:
	var files: Array[String] = scripts.keys()
	files.sort()
	for file: String in files:
		var parser := BehaviourParser.new(scripts[file])
		if parser.error:
			error = "%s, %s" % [file, parser.error]
			return
		parser.behaviour.name = file.get_slice(".", 0)
		kinds.append(parser.behaviour)


## The kind with this name or symbol, or null.
func find(wanted: String) -> Behaviour:
	for kind: Behaviour in kinds:
		if kind.name == wanted or kind.symbol == wanted:
			return kind
	return null
