extends Node
## The autoload `Records`: what outlasts a streak.

var score := 0
var best_streak := 0
