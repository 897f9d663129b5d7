extends Resource
## Godot reads a preloaded resource's field as it compiles, and a static variable on every call.

var hits: PackedByteArray = preload("marks.gd").hits
