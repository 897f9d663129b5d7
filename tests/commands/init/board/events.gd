extends Node

signal scored(count: int)
