# 10,000 drifting areas of 8 x 8, whose enter signals are counted. One loop moves them all, which is quicker than a
# script on each.
extends "workload.gd"

var _areas := []
var _velocities := PoolVector2Array()


func _initialize() -> void:
	ticks = 120
	report.enters = 0
	var box := RectangleShape2D.new()
	box.extents = Vector2(4, 4)
	for _i in 10000:
		var area := Area2D.new()
		area.position = Vector2(random(0, 4000), random(0, 4000))
		area.shape_owner_add_shape(area.create_shape_owner(area), box)
		area.connect("area_entered", self, "_on_area_entered")
		root.add_child(area)
		_areas.append(area)
		_velocities.append(Vector2(random(-100, 100), random(-100, 100)))


func _iteration(dt: float) -> bool:
	for i in _areas.size():
		_areas[i].position += _velocities[i] * dt
	return false


func _on_area_entered(_other: Area2D) -> void:
	report.enters += 1
