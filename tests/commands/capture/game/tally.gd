extends Node

var hits := 0
