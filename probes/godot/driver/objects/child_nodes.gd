extends RefCounted
## Makes a case's `child_nodes` the children of their holder, until the case ends.

const _ErrorLog := preload("../error_log.gd")
const _Watched := preload("watched.gd")

var _errors: _ErrorLog
var _root := (Engine.get_main_loop() as SceneTree).root
## Each as [node, its index below the tree's root, or -1], in the order in which they were moved.
var _moved: Array[Array] = []
## By script, the names of its methods.
var _methods := {}


func _init(errors: _ErrorLog) -> void:
	_errors = errors


func give(holder: _Watched, nodes: Variant) -> void:
	var parent := holder.object as Node
	var problem := "" if nodes is Array else "is no Array"
	if parent.get_child_count() > 0:
		problem = "would not be all its children, since it is made with some"
	elif _defines(parent, "_notification"):
		problem = "cannot be given without running its `_notification`"
	for node: Variant in [] if problem else nodes:
		problem = _problem_with(node, parent)
		if problem:
			break
		_moved.append([node, node.get_index() if node.is_inside_tree() else -1])
		_move(node, parent)
	if problem:
		_errors.fail("%s.%s %s" % [holder.path, _Watched.CHILD_NODES, problem])
	holder.given_children = parent.get_children()


## The root's order comes back too, since a group's nodes are in the order of the tree.
func take_back() -> void:
	while _moved:
		var entry: Array = _moved.pop_back()
		if is_instance_valid(entry[0]):
			_move(entry[0], null if entry[1] < 0 else _root)
			if entry[1] >= 0:
				_root.move_child(entry[0], mini(entry[1], _root.get_child_count() - 1))


func _problem_with(given: Variant, parent: Node) -> String:
	if not given is Node:
		return "holds what is no Node"
	var node: Node = given
	var has_other_parent := node.get_parent() != null and node.get_parent() != _root
	if has_other_parent or node == parent or node.is_ancestor_of(parent):
		return "holds a node that has another place"
	if node.is_inside_tree() != parent.is_inside_tree():
		return 'must be "ready" exactly if their parent is'
	if _defines(node, "_notification") or (node.is_inside_tree() and _would_notice_move(node)):
		return "holds a node whose script would run as it is moved"
	return ""


func _would_notice_move(node: Node) -> bool:
	var notices := _defines(node, "_enter_tree") or _defines(node, "_exit_tree") or _defines(node, "_notification")
	return notices or node.get_children().any(_would_notice_move)


func _defines(node: Node, method: String) -> bool:
	var script: Script = node.get_script()
	if script != null and not _methods.has(script):
		_methods[script] = script.get_script_method_list().map(func(each: Dictionary) -> String: return each.name)
	return method in _methods.get(script, [])


## The game must not hear of it, or its handlers' work would pass for the call's.
func _move(node: Node, parent: Node) -> void:
	var silenced: Array = [node, node.get_parent(), parent, _root.get_tree()].filter(_is_heard)
	for each: Object in silenced:
		each.set_block_signals(true)
	if node.get_parent() != null:
		node.get_parent().remove_child(node)
	if parent != null:
		parent.add_child(node)
	for each: Object in silenced:
		each.set_block_signals(false)


static func _is_heard(object: Object) -> bool:
	return object != null and not object.is_blocking_signals()
