extends "fire.gd"
## It has no `restore`.


func snapshot() -> Dictionary:
	return {"tick": tick, "logs": logs.duplicate()}
