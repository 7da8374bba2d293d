## Draws the coast with its people, and walks the player from place to place.
extends Control

const SPOTS := {"Village": Vector2(110, 150), "Quay": Vector2(310, 170), "Isle": Vector2(530, 140)}
const PACE := 320.0

var _people := {}
var _is_lit := false
var _goal: Vector2 = SPOTS.Village
var _player := _goal


func show_world(game: GDScript, world: Object) -> void:
	_goal = SPOTS[game.PLACE_NAMES[world.place()]]
	_is_lit = world.state_of(game.Agent.LAMP) == game.State.LIT
	_people.clear()
	for agent: int in game.Agent.values():
		if agent != game.Agent.LAMP:
			_people.get_or_add(game.PLACE_NAMES[world.place_of(agent)], []).append(game.AGENT_NAMES[agent])


func _process(delta: float) -> void:
	_player = _player.move_toward(_goal, PACE * delta)
	queue_redraw()


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Color("16324f"))
	draw_colored_polygon([Vector2(0, 0), Vector2(300, 0), Vector2(385, 120), Vector2(350, 250), Vector2(0, 250)], Color("34553b"))
	draw_circle(SPOTS.Isle, 62, Color("4d5560"))
	draw_line(SPOTS.Village, SPOTS.Quay, Color("b59b6b"), 8)
	draw_dashed_line(SPOTS.Quay, SPOTS.Isle, Color("8fb8de"), 3, 10)
	for x: int in [30, 95, 160]:
		draw_rect(Rect2(x, 40, 44, 28), Color("c9b79c"))
		draw_colored_polygon([Vector2(x - 5, 40), Vector2(x + 22, 18), Vector2(x + 49, 40)], Color("8c3b2e"))
	draw_circle(Vector2(555, 55), 44, Color("f2c14e", 0.35 if _is_lit else 0.0))
	draw_rect(Rect2(545, 60, 20, 65), Color("e8e3d9"))
	draw_circle(Vector2(555, 55), 11, Color("f2c14e" if _is_lit else "22262e"))
	for place: String in SPOTS:
		_write(place, SPOTS[place] + Vector2(0, 42), 20)
		var names: Array = _people.get(place, [])
		for i in names.size():
			var feet: Vector2 = SPOTS[place] + Vector2(80 * i - 42, -28)
			_figure(feet, Color("9ec5ab"))
			_write(names[i], feet + Vector2(0, -34), 14)
	_figure(_player, Color("f2c14e"))


func _figure(feet: Vector2, colour: Color) -> void:
	draw_colored_polygon([feet + Vector2(-9, 0), feet + Vector2(0, -22), feet + Vector2(9, 0)], colour)
	draw_circle(feet + Vector2(0, -24), 6, colour)


func _write(text: String, middle: Vector2, font_size: int) -> void:
	draw_string(get_theme_default_font(), middle - Vector2(60, 0), text, HORIZONTAL_ALIGNMENT_CENTER, 120, font_size)
