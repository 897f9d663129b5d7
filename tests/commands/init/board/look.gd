class_name Look
extends Resource

@export var icon: Texture2D
@export var size := 1:
	set(value):
		size = mini(value, 9)

var uses := 0
