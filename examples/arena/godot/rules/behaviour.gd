class_name Behaviour
## One kind of monster, as its script describes it. `BehaviourParser` makes these.

enum Controller { NONE, STANDING, GRAVITY, WALKING, HOMING }
enum Event { DONE, FAIL, HURT }

const EVENT_NAMES: Array[String] = ["done", "fail", "hurt"]


class Transition:
	var line: int
	var event: int
	var predicate: Postfix
	var action: Postfix
	var target_name: String
	var target: int


class State:
	var line: int
	var name: String
	var controller: int = Controller.NONE
	var acceleration := 0
	var speed := 0
	var animation := ""
	var ticks := 0
	var has_test := false
	var test := Vector2.ZERO
	var transitions: Array[Transition] = []


var name := ""
## The letter that stands for this monster on a map.
var symbol := ""
var stats := Entities.Stats.new()
var xp := 0
## The status that its touch can cause, or -1.
var inflicts := -1
var first_depth := 0
## How often floors have it, relative to the others.
var weight := 0
var memory_size := 0
## A monster starts in the first.
var states: Array[State] = []


func find_state(wanted: String) -> int:
	for index: int in states.size():
		if states[index].name == wanted:
			return index
	return -1
