extends Node2D

@export_node_path("Node2D") var aim_path

var weapon: Weapon


func reaches(distance: float) -> bool:
	return distance < $Muzzle.position.x


func strike(armor: int) -> int:
	return weapon.against(armor)


func held() -> Weapon:
	return weapon


func is_aimed(distance: float) -> bool:
	return aim_path == null and distance > 0
