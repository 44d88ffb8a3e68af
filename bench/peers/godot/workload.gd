# What every Godot workload shares: seeded numbers, and the timing of whole frames of one tick each.
extends SceneTree

const WARM_UP_TICKS := 30

var ticks := 0
var report := {}

var _tick := 0
var _start_usec := 0
var _random_state := 1


# Park and Miller's generator, which is short enough to repeat in any language.
func random(low: float, high: float) -> float:
	_random_state = _random_state * 16807 % 2147483647
	return low + (high - low) * _random_state / 2147483647.0


func _idle(_delta: float) -> bool:
	_tick += 1
	if _tick == WARM_UP_TICKS:
		_start_usec = OS.get_ticks_usec()
	elif _tick == ticks:
		report.timing = {"tick_ms": (OS.get_ticks_usec() - _start_usec) / 1000.0 / (ticks - WARM_UP_TICKS)}
		print(to_json(report))
		quit()
	return false
