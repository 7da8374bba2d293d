# Runs a game's rules on one array of values. It knows numbers alone: a step is a number for each of its parts,
# and `me` is an agent's id or NONE for the player.
extends "frame.gd"

const SURE: int = 100

# The fields of a rule and of an outcome.
enum { GUARD, BODY, TOPIC, FIRST_SELECTOR, SECOND_SELECTOR, IS_RESERVED, PARTS }
enum { WHEN = 3, CHANCE, EFFECTS, NAME }

# What came of the last step: a variable with what it was and is, or under NONE a line.
var last: Array = []
var outcome: int = 0
var actor: int = NONE
var succeeded: bool = true

var _data: Dictionary
var _lists: Array
var _rules: Array
var _disarmed: Array = []
# For each quest that repeats, whether its condition held before the step.
var _met: Array = []


# At the start of the game, or with the values of a save and the mends that are due.
func _init(data: Dictionary, given: Array, is_saved: bool, mends: Array) -> void:
	_begin(data, given)
	_data = data
	_lists = data.lists
	_rules = data.rules
	for quest: Array in data.repeats:
		var won: int = quest[1]
		_met.append(_holds(won, NONE))
		# It may have been won in a version in which it did not repeat.
		if values[quest[0]] == 1:
			values[quest[0]] = 0
	var first_review: int = _layout[FIRST_REVIEW]
	for event: Array in data.events:
		_disarmed.append(_disarmed.size() < first_review and _admits(event, NONE))
	if not is_saved:
		var opening: Array = data.opening[0]
		_perform(opening, 0)
	for mend: Array in mends:
		if _admits(mend, NONE):
			_perform(mend, BODY)
	# The world may come from elsewhere, so every goal is reviewed.
	_settle(first_review)


# The pick of the cell's first outcome whose guard holds, or NONE. Allocates nothing.
func pick_in(me: int, topic: int, first: int, second: int) -> int:
	var at: int = _cell_at(me, topic, first, second)
	while at < _picks(me).size() and _compare(_outcome_at(me, at), topic, first, second) == 0:
		var guard: int = _outcome_at(me, at)[WHEN]
		if _holds(guard, me):
			return _picks(me)[at]
		at += 1
	return NONE


# The steps that are possible with this self.
func steps(me: int) -> Array:
	var offered: Array = _listed(me).duplicate()
	for at: int in _holdings(me):
		offered += _lists[_data.opened[0][at - _layout[FIRST_HOLDER]]]
	offered.sort()
	return _possible(offered, me)


# The moves that an agent can make, or for NONE the world itself.
func moves(owner: int) -> Array:
	var offered: Array = _lists[_data.moves[0][owner + 1]]
	return _possible(offered, NONE)


# The names that the engine may give the step's outcome; none if it has no say.
func names(step: Array) -> Array:
	var me: int = step[_layout[SELF_PART]]
	var all: Array = []
	for place: int in _outcomes(_rule_of(step), me):
		if _name_at(me, place) != NONE:
			all.append(_name_at(me, place))
	return all


func _possible(offered: Array, me: int) -> Array:
	var possible: Array = []
	for i: int in range(offered.size()):
		var id: int = offered[i]
		if (i == 0 or id != offered[i - 1]) and _outcomes(id, me).size() > 0:
			var rule: Array = _rules[id]
			var step: Array = []
			for part: int in range(rule.size() - PARTS):
				step.append(me if part == _layout[SELF_PART] else rule[PARTS + part])
			possible.append(step)
	return possible


# How likely each outcome of the step is, from 0 to 1; none if it is not possible.
func odds(step: Array) -> Array:
	var me: int = step[_layout[SELF_PART]]
	var places: Array = _outcomes(_rule_of(step), me)
	var shares: Array = []
	var left: float = 1.0
	for place: int in places:
		var is_named: bool = _name_at(me, place) != NONE
		shares.append(left if is_named or place == places.back() else left * _chance_at(me, place) / SURE)
		if not is_named:
			left -= shares.back()
	return shares


# Takes the outcome of that number, from 1, or for 0 the one that the dice give. The caller must have chosen it by its name if it has one.
func take(step: Array, number: int, is_named: bool, dice: Object) -> bool:
	var me: int = step[_layout[SELF_PART]]
	var id: int = _rule_of(step)
	var places: Array = _outcomes(id, me)
	if places.size() == 0 or number < 0 or number > places.size():
		return false
	var place: int = places[0 if number == 0 else number - 1]
	if is_named != (_name_at(me, place) != NONE):
		return false
	outcome = 1 if number == 0 else number
	while number == 0 and outcome < places.size() and dice.call("randi_range", 0, SURE - 1) >= _chance_at(me, place):
		place = places[outcome]
		outcome += 1
	var rule: Array = _rules[id]
	succeeded = _attempt(rule, me, place) and not _missed
	actor = me
	_settle(_disarmed.size())
	return true


# Whether the guard holds that is in this field of the record.
func meets(record: Array, field: int, me: int) -> bool:
	var guard: int = record[field]
	return _holds(guard, me)


# Whether this self could do the deed, which starts with a guard and a body.
func allows(deed: Array, me: int) -> bool:
	return _admits(deed, me) and _would_succeed(deed, me, NONE)


# Does a deed that is allowed.
func perform(deed: Array, me: int) -> void:
	succeeded = _attempt(deed, me, NONE)
	outcome = 1
	actor = NONE
	_settle(_disarmed.size())


# Leaves the result of a turn in which nothing was done.
func pass_turn() -> void:
	succeeded = false
	outcome = 0
	actor = NONE
	last = []


# What is in the way of a step: a variable, the word of a test, and the wanted and the actual value.
# Where the step is not on offer, the part that it wants comes last. A limit has no variable, and its id as the wanted value.
func hindrances(step: Array) -> Array:
	var me: int = step[_layout[SELF_PART]]
	_found = []
	_is_blaming = true
	var is_unexplained: bool = _outcomes(_rule_of(step), me).size() == 0 and _found.size() == 0
	_is_blaming = false
	for absence: Array in _data.absences:
		if is_unexplained and step[absence[0]] != NONE and _named(absence, 1, me) != NONE:
			var at: int = _named(absence, 1, me)
			_found.append([at, absence[2], NONE, values[at], absence[0]])
	return _found


# The rules are sorted by their parts, in which any agent is 0.
func _rule_of(step: Array) -> int:
	var me: int = step[_layout[SELF_PART]]
	var low: int = 0
	var high: int = _rules.size()
	while low < high:
		var middle: int = (low + high) >> 1
		var rule: Array = _rules[middle]
		var order: int = 0
		for i: int in range(step.size()):
			if order == 0:
				order = rule[PARTS + i] - (0 if i == _layout[SELF_PART] and me > 0 else step[i])
		if order == 0:
			return middle if rule[IS_RESERVED] == 0 or _listed(me).has(middle) else NONE
		low = middle + 1 if order < 0 else low
		high = high if order < 0 else middle
	return NONE


# The places of the outcomes that the rule could have now; none unless each is possible.
func _outcomes(id: int, me: int) -> Array:
	if id == NONE:
		return []
	var rule: Array = _rules[id]
	var places: Array = _choose(rule, me) if _admits(rule, me) else []
	for place: int in places:
		if not _would_succeed(rule, me, place):
			return []
	return places


func _would_succeed(rule: Array, me: int, place: int) -> bool:
	var possible: bool = _attempt(rule, me, place)
	if _notes.size() > 0:
		_undo()
		_notes.clear()
	return possible


# Those of the cell whose guard holds, down to the first that is sure, without those that a named one hides; none if one has no pick.
func _choose(rule: Array, me: int) -> Array:
	var topic: int = rule[TOPIC]
	if topic == NONE:
		return [NONE]
	var first: int = values[_named(rule, FIRST_SELECTOR, me)]
	var second: int = values[_named(rule, SECOND_SELECTOR, me)]
	var picks: Array = _picks(me)
	var start: int = _cell_at(me, topic, first, second)
	var end: int = start
	var places: Array = []
	var ended: bool = false
	var decided: bool = false
	var refused: bool = false
	while not ended and end < picks.size():
		var it: Array = _outcome_at(me, end)
		if _compare(it, topic, first, second) != 0:
			break
		var guard: int = it[WHEN]
		if _holds(guard, me):
			ended = it[CHANCE] == NONE and it[NAME] == NONE
			if places.size() == 0 or not _is_hidden(me, end, places):
				places.append(end)
				refused = refused or picks[end] == NONE
				decided = decided or it[CHANCE] == NONE
		end += 1
	if decided and not refused:
		return places
	if not _is_blaming:
		return []
	var top: int = NONE if places.size() == 0 else places[0]
	var has_names: bool = _name_at(me, top) != NONE
	for at: int in range(start, end):
		var passed: Array = _outcome_at(me, at)
		var refuses: bool = picks[at] == NONE
		if (refuses or _is_sure(passed) or (passed[NAME] != NONE and not has_names)) and not _is_hidden(me, at, places):
			var blamed: int = passed[WHEN]
			_blame(blamed, me, not refuses)
	return []


# A named outcome hides those below it that are sure, or have its name.
func _is_hidden(me: int, place: int, chosen: Array) -> bool:
	var it: Array = _outcome_at(me, place)
	for above: int in chosen:
		var name: int = _name_at(me, above)
		if above < place and name != NONE and (name == it[NAME] or _is_sure(it)):
			return true
	return false


func _is_sure(it: Array) -> bool:
	return it[CHANCE] == NONE and it[NAME] == NONE


func _name_at(me: int, place: int) -> int:
	return NONE if place == NONE else _outcome_at(me, place)[NAME]


func _chance_at(me: int, place: int) -> int:
	var chance: int = _outcome_at(me, place)[CHANCE]
	return _clamped(sum(chance, me), 1, SURE - 1)


func _cell_at(me: int, topic: int, first: int, second: int) -> int:
	var outcomes: Array = _data.outcomes
	var base: int = _selves[me + 1][FIRST_OUTCOME]
	var low: int = 0
	var high: int = _picks(me).size()
	while low < high:
		var middle: int = (low + high) >> 1
		var cell: Array = outcomes[base + middle]
		if _compare(cell, topic, first, second) < 0:
			low = middle + 1
		else:
			high = middle
	return low


func _compare(cell: Array, topic: int, first: int, second: int) -> int:
	return cell[0] - topic if cell[0] != topic else (cell[1] - first if cell[1] != first else cell[2] - second)


func _outcome_at(me: int, place: int) -> Array:
	return _data.outcomes[_selves[me + 1][FIRST_OUTCOME] + place]


func _listed(me: int) -> Array:
	return _lists[_selves[me + 1][STEPS]]


func _picks(me: int) -> Array:
	return _lists[_selves[me + 1][PICKS]]


# While hindrances are sought, it goes on to find all.
func _admits(rule: Array, me: int) -> bool:
	var guard: int = rule[GUARD]
	return _run(guard, me, _is_blaming)


# Runs a program that requires nothing.
func _perform(record: Array, field: int) -> void:
	var id: int = record[field]
	var _is_possible: bool = _run(id, NONE, false)


func _attempt(rule: Array, me: int, place: int) -> bool:
	_pick = NONE if place == NONE else _picks(me)[place]
	_missed = false
	var body: int = rule[BODY]
	var effects: int = NONE if place == NONE else _outcome_at(me, place)[EFFECTS]
	return _run(body, me, false) and (place == NONE or _run(effects, me, false))


# Ends a step: fires the first armed event that holds until none is left, asking only those that read a change
# and all from the first pending one on, and then judges the quests. An event whose guard held before is not armed.
func _settle(first_pending: int) -> void:
	var pending: Array = []
	var is_pending: Dictionary = {}
	for due: int in range(first_pending, _disarmed.size()):
		is_pending[due] = true
		pending.append(-due)
	var is_sorted: bool = pending.size() == 0
	var read: int = 0
	while _disarmed.size() > 0 and (read < _notes.size() or pending.size() > 0):
		if read < _notes.size():
			for reader: int in _lists[_data.readers[0][_notes[read][0] + 1]]:
				if not is_pending.get(reader, false):
					is_pending[reader] = true
					pending.append(-reader)
					is_sorted = false
			read += 1
			continue
		if not is_sorted:
			pending.sort()
			is_sorted = true
		var event: int = -pending.pop_back()
		var rule: Array = _data.events[event]
		is_pending[event] = false
		if not _disarmed[event] and _admits(rule, NONE):
			_disarmed[event] = true
			_perform(rule, BODY)
	for asked: int in is_pending.keys():
		var it: Array = _data.events[asked]
		_disarmed[asked] = _admits(it, NONE)
	_judge()
	last = _notes
	_notes = []


# A win of a quest that repeats is noted, and changes no status.
func _judge() -> void:
	for id: int in range(_met.size()):
		var status: int = _data.repeats[id][0]
		var condition: int = _data.repeats[id][1]
		var is_met: bool = _holds(condition, NONE)
		if is_met and not _met[id] and values[status] == 0:
			_notes.append([status, 0, 1])
		_met[id] = is_met
	var at: int = _layout[FIRST_STATUS]
	for quest: Array in _data.quests:
		if values[at] == 0:
			var won: int = quest[0]
			var failed: int = quest[1]
			if _holds(won, NONE):
				_put(at, 1)
			elif _holds(failed, NONE):
				_put(at, 2)
		at += 1
