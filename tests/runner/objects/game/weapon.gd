class_name Weapon
extends Resource

@export var damage := 1
