extends Resource
## This frame's latest call of each function whose callees cannot speak for themselves.

var values: Array = []
