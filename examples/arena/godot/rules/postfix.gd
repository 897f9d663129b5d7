class_name Postfix
## A predicate or an action of a behaviour script: postfix arithmetic on 32-bit integers.

const VARIABLES := 16
## Variables from this one on are the monster's own.
const FIRST_OWN := 4
const MAX_DEPTH := 16

enum Op {
	NEGATE, NOT, RANDOM,
	ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, LESS, GREATER, EQUAL, AND, OR,
	PUSH, LOAD, STORE,
}
## The operators, in the order of `Op`.
const SYMBOLS: Array[String] = ["~", "!", "?", "+", "-", "*", "/", "%", "<", ">", "=", "&", "|"]

## Why the words were refused; empty if they can run.
var error := ""
var highest_variable := 0
var _ops: Array[int] = []
var _arguments: Array[int] = []


func _init(words: PackedStringArray, is_predicate: bool) -> void:
	var depth := 0
	for word: String in words:
		if not _append(word):
			error = "'%s' is no number, operator, v0 to v15, :0, :1 or :4 to :15" % word
			return
		var op: int = _ops.back()
		if op == Op.STORE and is_predicate:
			error = "a predicate cannot store; move '%s' to the action" % word
			return
		depth -= _operands(op)
		if depth < 0:
			error = "'%s' needs more values before it" % word
			return
		depth += 0 if op == Op.STORE else 1
		if depth > MAX_DEPTH:
			error = "more than 16 values are waiting"
			return
	if is_predicate and depth != 1:
		error = "a predicate must leave one value"
	elif not is_predicate and depth != 0:
		error = "an action must store every value"


## The value of one to nine digits, or -1 for any other word.
static func number(word: String) -> int:
	var digits := word.length() <= 9 and not word.is_empty() and word.lstrip("0123456789").is_empty()
	return word.to_int() if digits else -1


## Returns what a predicate leaves, or 0 for an action.
func run(variables: Array[int], rng: RandomNumberGenerator) -> int:
	var stack: Array[int] = []
	for index: int in _ops.size():
		var op := _ops[index]
		match op:
			Op.PUSH:
				stack.append(_arguments[index])
			Op.LOAD:
				stack.append(variables[_arguments[index]])
			Op.STORE:
				variables[_arguments[index]] = stack.pop_back()
			Op.NEGATE:
				stack[-1] = _wrap(-stack[-1])
			Op.NOT:
				stack[-1] = int(stack[-1] == 0)
			Op.RANDOM:
				stack[-1] = rng.randi_range(0, maxi(0, stack[-1] - 1))
			_:
				var right: int = stack.pop_back()
				stack[-1] = _wrap(_binary(op, stack[-1], right))
	return 0 if stack.is_empty() else stack[0]


func _append(word: String) -> bool:
	var op := SYMBOLS.find(word)
	var argument := 0
	if word.begins_with("v") or word.begins_with(":"):
		op = Op.LOAD if word.begins_with("v") else Op.STORE
		argument = number(word.substr(1))
		if argument >= VARIABLES or (op == Op.STORE and (argument == 2 or argument == 3)):
			return false
		highest_variable = maxi(highest_variable, argument)
	elif op < 0:
		op = Op.PUSH
		argument = 1 if word == "t" else number(word)
	_ops.append(op)
	_arguments.append(argument)
	return argument >= 0


static func _operands(op: int) -> int:
	if op == Op.PUSH or op == Op.LOAD:
		return 0
	return 1 if op < Op.ADD or op == Op.STORE else 2


static func _binary(op: int, left: int, right: int) -> int:
	match op:
		Op.ADD:
			return left + right
		Op.SUBTRACT:
			return left - right
		Op.MULTIPLY:
			return left * right
		Op.DIVIDE:
			return 0 if right == 0 else left / right
		Op.REMAINDER:
			return 0 if right == 0 else left % right
		Op.LESS:
			return int(left < right)
		Op.GREATER:
			return int(left > right)
		Op.EQUAL:
			return int(left == right)
		Op.AND:
			return int(left != 0 and right != 0)
	return int(left != 0 or right != 0)


static func _wrap(value: int) -> int:
	return ((value + 0x80000000) & 0xffffffff) - 0x80000000
