# 10,000 sprites, each with a script that falls and bounces, and calls a function with another's position.
extends "workload.gd"


class Bouncer:
	extends Sprite

	# Script variables are quicker to read than `position`.
	var x := 0.0
	var y := 0.0
	var vx := 0.0
	var vy := 0.0
	var other: Bouncer

	func pull(speed: float, from: float, to: float, dt: float) -> float:
		return speed + (to - from) * 0.01 * dt

	func _process(dt: float) -> void:
		vx = pull(vx, x, other.x, dt)
		vy += 500.0 * dt
		x += vx * dt
		y += vy * dt
		if x < 0.0 or x > 1280.0:
			vx = -vx
		if y > 720.0:
			vy = -abs(vy)
		position = Vector2(x, y)


func _initialize() -> void:
	ticks = 200
	var last: Bouncer
	for _i in 10000:
		var sprite := Bouncer.new()
		sprite.x = random(0, 1280)
		sprite.y = random(0, 720)
		sprite.vx = random(-200, 200)
		sprite.other = last if last else sprite
		last = sprite
		root.add_child(sprite)
