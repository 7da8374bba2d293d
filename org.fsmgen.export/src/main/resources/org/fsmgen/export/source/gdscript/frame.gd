# Tests guards and runs instructions on one array of values, and notes what they change.
const NONE: int = -1
const BILLION: int = 1000000000
const MOST: int = 2147483647

enum { ALL, ANY, NOT, WITHIN, IS_SELF, BESIDE, AFFORDS, WEIGHS }
enum { SEQUENCE, REQUIRE, ASSIGN, ASSIGN_SELF, ASSIGN_PICK, ADD, SAY, IF, RELEASE, OWN, MISS, RECKON, AFFORD, PUT, COUNT, HEED }
enum { IS, IS_NOT, AT_LEAST, AT_MOST, COSTS, EXCEEDS }

# The fields of a self and of the layout.
enum { STEPS, FIRST_OUTCOME, PICKS, VARIABLES }
enum { FIRST_OWN, FIRST_HOLDER, HOLDERS_END, FIRST_STATUS, SELF_PART, FIRST_TEST, FIRST_REVIEW }

var values: Array

var _guards: Array
var _sums: Array
var _programs: Array
var _selves: Array
var _layout: Array
var _ever_held: Dictionary = {}
# What has been worked out: an effect's amount, and an exchange's price and goods.
var _amounts: Array = [0, 0, 0]
# A variable with what it was and is, or under NONE a line.
var _notes: Array = []
var _found: Array = []
var _is_blaming: bool = false
var _pick: int = NONE
var _missed: bool = false


# It is no _init, since Godot 3 and 4 differ in how a subclass calls that.
func _begin(data: Dictionary, given: Array) -> void:
	_guards = data.guards
	_sums = data.sums
	_programs = data.programs
	_selves = data.selves
	_layout = data.layout[0]
	values = given
	var first: int = _layout[FIRST_HOLDER]
	for at: int in range(first, _layout[HOLDERS_END]):
		_hold(at)


# The variable that is meant, where it may be one of self's own.
func variable(id: int, me: int) -> int:
	return id if id < _layout[FIRST_OWN] else _selves[me + 1][VARIABLES + id - _layout[FIRST_OWN]]


# The variable that a field of a record means.
func _named(record: Array, field: int, me: int) -> int:
	var id: int = record[field]
	return id if id < _layout[FIRST_OWN] else variable(id, me)


func sum(id: int, me: int) -> int:
	var it: Array = _sums[id]
	var total: int = 0
	var i: int = 0
	while i < it.size():
		var guard: int = it[i + 3]
		if guard == NONE or _holds(guard, me):
			total += (it[i] * BILLION + it[i + 1]) * (1 if it[i + 2] == NONE else values[it[i + 2]])
		i += 4
	return total


func _wide(record: Array, at: int) -> int:
	return record[at] * BILLION + record[at + 1]


func _clamped(value: int, least: int, most: int) -> int:
	return least if value < least else (most if value > most else value)


# Towards 0. Godot warns of dividing integers. A double holds any sum exactly, but float() in Godot 3 makes a single.
func _quotient(dividend: int, divisor: int) -> int:
	return int(1.0 * dividend / divisor)


func _holds(id: int, me: int) -> bool:
	var it: Array = _guards[id]
	var kind: int = it[0]
	if kind == WEIGHS:
		var terms: int = it[1]
		var above: int = sum(terms, me) - it[2]
		return above == 0 or above * it[3] > 0
	if kind > NOT:
		var value: int = values[it[1] if it[1] < _layout[FIRST_OWN] else _named(it, 1, me)]
		if kind == WITHIN:
			return value >= it[2] and value <= it[3]
		elif kind == BESIDE:
			return values[_named(it, 2, me)] < 0 or values[_named(it, 2, me)] == value
		return value == me if kind == IS_SELF else value - it[3] >= it[2]
	for i: int in range(1, it.size()):
		var part: int = it[i]
		if _holds(part, me) != (kind == ALL):
			return kind == ANY
	return kind != ANY


# Notes the tests for which the guard does not come out as wanted.
func _blame(id: int, me: int, wanted: bool) -> void:
	if not _is_blaming or _holds(id, me) == wanted:
		return
	var it: Array = _guards[id]
	var kind: int = it[0]
	if kind <= NOT:
		for i: int in range(1, it.size()):
			var part: int = it[i]
			_blame(part, me, wanted != (kind == NOT))
		return
	if kind == WEIGHS:
		var terms: int = it[1]
		var bound: int = it[2] + (0 if wanted else (-1 if it[3] > 0 else 1))
		_blame_terms(terms, me, bound - sum(terms, me))
		return
	var at: int = _named(it, 1, me)
	var test: int = IS if wanted else IS_NOT
	var value: int = me if kind == IS_SELF else it[2]
	var least: int = 0
	if kind == AFFORDS:
		test = COSTS
		least = it[3]
	elif kind == BESIDE:
		value = values[_named(it, 2, me)]
		at = _named(it, 2, me) if value < 0 else at
	elif kind == WITHIN and it[2] != it[3]:
		var is_floor: bool = it[3] == MOST
		test = AT_LEAST if wanted == is_floor else AT_MOST
		value = (value if wanted else value - 1) if is_floor else (it[3] if wanted else it[3] + 1)
	_hinder(at, test, value, least)


# For each counter, what would make up the shortfall alone; and each guard that would help.
func _blame_terms(id: int, me: int, shortfall: int) -> void:
	var terms: Array = _sums[id]
	for term: int in range(terms.size() >> 2):
		var factor: int = _wide(terms, 4 * term)
		var at: int = terms[4 * term + 2]
		var guard: int = terms[4 * term + 3]
		var value: int = 1 if at == NONE else values[at]
		var rises: bool = (shortfall > 0) == (factor > 0)
		if at != NONE and (guard == NONE or value == 0 or _holds(guard, me)):
			var gap: int = shortfall - 1 if shortfall > 0 else shortfall + 1
			var needed: int = value + _quotient(gap, factor) + (1 if rises else -1)
			_hinder(at, AT_LEAST if rises else AT_MOST, _clamped(needed, -MOST - 1, MOST), 0)
		if guard != NONE:
			_blame(guard, me, value == 0 or rises == (value > 0))


func _hinder(at: int, test: int, wanted: int, least: int) -> void:
	_found.append([at, _layout[FIRST_TEST] + test, wanted, values[at] - least, NONE])


# Says whether all that it requires holds. It stops at the first lack, unless it goes on.
func _run(id: int, me: int, goes_on: bool) -> bool:
	var it: Array = _programs[id]
	var kind: int = it[0]
	var possible: bool = true
	if kind == SEQUENCE:
		for i: int in range(1, it.size()):
			var part: int = it[i]
			possible = (possible or goes_on) and _run(part, me, goes_on) and possible
	elif kind == OWN:
		var own: int = _selves[me + 1][it[1]]
		possible = _run(own, me, goes_on)
	elif kind == REQUIRE:
		var guard: int = it[1]
		_blame(guard, me, true)
		possible = _holds(guard, me)
	elif kind == IF:
		var asked: int = it[1]
		var branch: int = it[2] if _holds(asked, me) else it[3]
		possible = _run(branch, me, goes_on)
	elif kind == ASSIGN or kind == ASSIGN_SELF or kind == ASSIGN_PICK:
		var value: int = it[2] if kind == ASSIGN else (me if kind == ASSIGN_SELF else _pick)
		_put(_named(it, 1, me), value)
	elif kind == ADD:
		var total: int = values[_named(it, 1, me)] + it[2]
		total = it[3] if total < it[3] else (it[4] if total > it[4] else total)
		_put(_named(it, 1, me), total)
	elif kind == RELEASE:
		var holder: int = it[1]
		for at: int in _holdings(me):
			_put(at, holder)
	elif kind == SAY:
		_notes.append([NONE, NONE, it[1]])
	elif kind == MISS:
		_missed = true
	else:
		possible = _compute(it, me)
	return possible


# Runs an instruction on amounts that are worked out.
func _compute(it: Array, me: int) -> bool:
	var kind: int = it[0]
	var first: int = it[1]
	var second: int = it[2]
	if kind == HEED:
		return _heeds(first, second)
	var amount: int = _amounts[first]
	if kind == RECKON:
		_amounts[first] = _clamped(sum(second, me), _wide(it, 3), _wide(it, 5))
	elif kind == PUT:
		_put(second, amount)
	elif kind == COUNT:
		_count(it, second * amount)
	elif kind == AFFORD and values[second] - it[3] < amount:
		if _is_blaming:
			var least: int = it[3]
			_hinder(second, COSTS, amount, least)
		return false
	return true


# Adds to the first counter. One that wraps hands its turns upward on to the next.
func _count(it: Array, amount: int) -> void:
	var carry: int = amount
	for wheel: int in range(it.size() >> 2):
		var at: int = it[4 * wheel + 3]
		var least: int = it[4 * wheel + 4]
		var size: int = it[4 * wheel + 5] - least + 1
		var total: int = carry + values[at] - least
		_put(at, least + ((total % size + size) % size if it[4 * wheel + 6] == 1 else _clamped(total, 0, size - 1)))
		carry = 0 if total < 0 else _quotient(total, size)


# Whether the excess is at most 0, or else no more than before the step.
func _heeds(excess: int, limit: int) -> bool:
	var now: int = sum(excess, NONE)
	if now <= 0:
		return true
	_undo()
	var before: int = sum(excess, NONE)
	for note: Array in _notes:
		if note[0] != NONE:
			values[note[0]] = note[2]
	if now > before and _is_blaming:
		_found.append([NONE, _layout[FIRST_TEST] + EXCEEDS, limit, now, NONE])
	return now <= before


# Puts back what the notes have changed, and keeps them.
func _undo() -> void:
	var left: int = _notes.size()
	while left > 0:
		left -= 1
		var note: Array = _notes[left]
		if note[0] != NONE:
			values[note[0]] = note[1]


func _put(at: int, value: int) -> void:
	if values[at] != value:
		_notes.append([at, values[at], value])
		values[at] = value
		_hold(at)


func _hold(at: int) -> void:
	if at >= _layout[FIRST_HOLDER] and at < _layout[HOLDERS_END] and values[at] >= 0:
		if not _ever_held.has(values[at]):
			_ever_held[values[at]] = {}
		_ever_held[values[at]][at] = true


func _holdings(me: int) -> Array:
	var held: Array = []
	var ever: Dictionary = _ever_held.get(me, {})
	for at: int in ever.keys():
		if values[at] == me:
			held.append(at)
	held.sort()
	return held
