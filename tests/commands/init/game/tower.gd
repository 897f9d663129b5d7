extends Node2D

var weapon: Weapon


func reaches(distance: float) -> bool:
	return distance < $Muzzle.position.x


func strike(armor: int) -> int:
	return weapon.against(armor)
