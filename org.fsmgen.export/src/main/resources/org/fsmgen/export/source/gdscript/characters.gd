# Plays the characters by their tables: the first row of a goal that fits has the next deed. An empty array stands for no goal or row.
const _Machine = preload("machine.gd")

const NONE: int = -1

# The fields of a goal and of a row.
enum { PURSUED, WORD, ROWS, NUMBER, DRAW, DOUBTS }
enum { FITS = 2, WILLING, DEED }

var _data: Dictionary
var _machine: _Machine


# Godot 3 cannot yet resolve the class where this is first called.
func _init(data: Dictionary, machine: Object) -> void:
	_data = data
	_machine = machine


# The word for the goal that the agent pursues, or NONE.
func wanted(agent: int) -> int:
	var goal: Array = _goal_of(agent)
	return NONE if goal.size() == 0 else goal[WORD]


# By the draw that lasts, or else as if it were willing to do anything.
func next_deed(agent: int) -> int:
	var goal: Array = _goal_of(agent)
	var row: Array = _lasting_row(goal, agent)
	if goal.size() > 0 and row.size() == 0:
		row = _row_for(goal, agent, false)
	return row[DEED] if _allows(row, agent) else NONE


# Gives the deed that was done, or NONE.
func take_turn(agent: int, dice: Object) -> int:
	var goal: Array = _goal_of(agent)
	var row: Array = _lasting_row(goal, agent)
	if goal.size() > 0 and row.size() == 0:
		row = _draw_anew(goal, agent, dice)
	if not _allows(row, agent):
		_machine.pass_turn()
		return NONE
	_machine.perform(row, agent)
	return row[DEED]


func _allows(row: Array, agent: int) -> bool:
	return row.size() > 0 and _machine.allows(row, agent)


func _goal_of(agent: int) -> Array:
	if agent == NONE:
		return []
	for id: int in _data.lists[_data.minds[0][agent]]:
		var goal: Array = _data.goals[id]
		if _machine.meets(goal, PURSUED, agent):
			return goal
	return []


func _lasting_row(goal: Array, agent: int) -> Array:
	var draw: Array = [] if goal.size() == 0 else _data.lists[goal[DRAW]]
	return _row_for(goal, agent, true) if draw.size() > 0 and _machine.values[draw[0]] == goal[NUMBER] else []


func _row_for(goal: Array, agent: int, heeds_draw: bool) -> Array:
	for id: int in _data.lists[goal[ROWS]]:
		var row: Array = _data.plans[id]
		if (not heeds_draw or _machine.meets(row, WILLING, agent)) and _machine.meets(row, FITS, agent):
			return row
	return []


# A new draw is held only with a deed. Without a plan the old one is given up too.
# In a world from another version's save, a row's deed may be impossible, and then all stays as it was.
func _draw_anew(goal: Array, agent: int, dice: Object) -> Array:
	var values: Array = _machine.values
	var draw: Array = _data.lists[goal[DRAW]]
	var old: Array = []
	for at: int in draw:
		old.append(values[at])
		values[at] = 0
	var field: int = DOUBTS
	while field < goal.size():
		values[draw[0]] = goal[NUMBER]
		values[goal[field]] = 0 if dice.call("randi_range", 0, 99) < goal[field + 1] else 1
		field += 2
	var row: Array = _row_for(goal, agent, true)
	if draw.size() > 0 and not _allows(row, agent):
		for i: int in range(draw.size()):
			values[draw[i]] = 0 if row.size() == 0 and old[0] != 0 else old[i]
	return row
