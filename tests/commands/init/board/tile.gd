class_name Tile
extends Label

var worth := 0
