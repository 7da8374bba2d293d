package org.fsmgen.export.template

/** What a step does, in GDScript. */
class GdScriptRulesTemplate {
  def static CharSequence render() '''
    # The step's rows, or the effects of its road or build; none unless each is possible.
    func _outcomes(step: Dictionary) -> Array:
    	var outcomes = []
    	if step.agent != NONE:
    		outcomes = _rows(_ACTION_IDS[step.action], _AGENT_IDS[step.agent])
    	elif step.place != NONE:
    		outcomes = _road(_PLACE_IDS[step.place])
    	elif build() == NONE:
    		outcomes = [_BUILDS[_BUILD_IDS[step.build]][BUILD_THEN]]
    	for each in outcomes:
    		var possible = _attempt(step, each)
    		_undo()
    		if not possible:
    			return []
    	return outcomes


    # The rows whose `if` holds, down to the first without a chance, which must be there.
    func _rows(action: int, me: int) -> Array:
    	var rows = []
    	var row = _find_row(action, me, _values[me], _relation(me))
    	while row != NONE:
    		rows.append(row)
    		if _ROWS[row][ROW_CHANCE] == SURE:
    			return rows
    		row = _first_from(row + 1, action, me, _values[me], _relation(me))
    	return []


    func _road(to: int) -> Array:
    	var roads = _roads_from_here()
    	for i in range(0, roads.size(), ROAD_END):
    		if roads[i + ROAD_TO] == to and _holds(roads[i + ROAD_IF], PLAYER):
    			return [roads[i + ROAD_THEN]]
    	return []


    func _roads_from_here() -> Array:
    	return [] if _ROADS.size() == 0 else _ROADS[_values[PLACES_AT]]


    func _roll(rows: Array) -> int:
    	var number = 1
    	while number < rows.size() and dice.randi_range(0, SURE - 1) >= _ROWS[rows[number - 1]][ROW_CHANCE]:
    		number += 1
    	return number


    # Runs one outcome as far as it goes. Where it proves impossible, the caller undoes it.
    func _attempt(step: Dictionary, each: int) -> bool:
    	if step.agent == NONE:
    		return _run(each, PLAYER)
    	return _react(_ACTION_IDS[step.action], _AGENT_IDS[step.agent], _EXCHANGE_IDS[step.exchange], each)


    func _react(action_id: int, me: int, exchange: int, row: int) -> bool:
    	var action = _ACTIONS[action_id]
    	var agent = _AGENTS[me]
    	var next = _next(me, row)
    	if next == NONE or not _meets(me) or not _holds(action[ACTION_REQUIRES], me) or not _holds(agent[AGENT_REQUIRES], me):
    		return false
    	if (exchange != NONE) if action[ACTION_EXCHANGES] == 0 else not _can_exchange(exchange, me):
    		return false
    	_put(me, next)
    	if _succeeds(action_id, next):
    		if action[ACTION_ITEMS] == 1:
    			for item in _WARES[_AGENTS.size() if _has_strays else me]:
    				if _values[HOLDERS_AT + item] == me:
    					_put(HOLDERS_AT + item, PLAYER)
    			_run(agent[AGENT_ITEMS], me)
    		if action[ACTION_FACTS] == 1:
    			_run(agent[AGENT_FACTS], me)
    		if exchange != NONE:
    			_run(_EXCHANGES[exchange][EXCHANGE_THEN], me)
    		if not _run(action[ACTION_THEN], me):
    			return false
    	return _run(_ROWS[row][ROW_THEN], me)


    func _relation(me: int) -> int:
    	return _values[RELATIONS_AT + _AGENTS[me][AGENT_GROUP]]


    func _meets(me: int) -> bool:
    	return _ROADS.size() == 0 or _values[PLACES_AT + 1 + me] == NONE or _values[PLACES_AT + 1 + me] == _values[PLACES_AT]


    func _succeeds(action: int, next: int) -> bool:
    	return _ACTIONS[action].size() == ACTION_SUCCESS or _ACTIONS[action].find(next, ACTION_SUCCESS) >= 0


    func _can_exchange(exchange: int, me: int) -> bool:
    	if exchange == NONE or (_OPEN_OFFERS[0][exchange] == 0 and _AGENTS[me].find(exchange, AGENT_OFFERS) < 0):
    		return false
    	var item = _EXCHANGES[exchange][EXCHANGE_ITEM]
    	if item != NONE and _values[HOLDERS_AT + item] != me:
    		_hinder(HOLDERS_AT + item, "is", me)
    		return false
    	var possible = _run(_EXCHANGES[exchange][EXCHANGE_THEN], me)
    	_undo()
    	return possible


    # The first row of the cell whose `if` holds.
    func _find_row(action: int, me: int, state: int, relation: int) -> int:
    	return _first_from(_cell_at(action, me, state, relation), action, me, state, relation)


    # An agent's rows are sorted by cell.
    func _cell_at(action: int, me: int, state: int, relation: int) -> int:
    	var low = _AGENTS[me][AGENT_ROWS]
    	var high = low + _NEXT[me].size()
    	while low < high:
    		var middle = (low + high) >> 1
    		if _compare(_ROWS[middle], action, state, relation) < 0:
    			low = middle + 1
    		else:
    			high = middle
    	return low


    func _first_from(low: int, action: int, me: int, state: int, relation: int) -> int:
    	var end = _AGENTS[me][AGENT_ROWS] + _NEXT[me].size()
    	while low < end and _compare(_ROWS[low], action, state, relation) == 0:
    		if _holds(_ROWS[low][ROW_IF], me):
    			return low
    		low += 1
    	return NONE


    func _compare(row: Array, action: int, state: int, relation: int) -> int:
    	if row[ROW_ACTION] != action:
    		return row[ROW_ACTION] - action
    	return row[ROW_STATE] - state if row[ROW_STATE] != state else row[ROW_RELATION] - relation


    func _next(me: int, row: int) -> int:
    	return NONE if row == NONE else _NEXT[me][row - _AGENTS[me][AGENT_ROWS]]


    func _holds(id: int, me: int) -> bool:
    	var condition = _CONDITIONS[id]
    	match condition[0]:
    		OP_NOT:
    			return not _holds(condition[1], me)
    		OP_IS_SELF:
    			return _values[_variable(condition[1], me)] == me
    		OP_BETWEEN:
    			var value = _values[_variable(condition[1], me)]
    			return value >= condition[2] and value <= condition[3]
    	var all = condition[0] == OP_ALL
    	for i in range(1, condition.size()):
    		if _holds(condition[i], me) != all:
    			return not all
    	return all


    # Runs effects left to right, up to a price that the player cannot pay.
    func _run(id: int, me: int) -> bool:
    	var effects = _EFFECTS[id]
    	for i in range(0, effects.size(), CHANGE_END):
    		if not _holds(effects[i + CHANGE_NEEDS], me):
    			_blame_price(effects[i + CHANGE_VARIABLE], effects[i + CHANGE_ADD])
    			return false
    		if effects[i + CHANGE_VARIABLE] == NONE:
    			_journal.append([NONE, NONE, effects[i + CHANGE_ADD]])
    		elif _holds(effects[i + CHANGE_IF], me):
    			var at = _variable(effects[i + CHANGE_VARIABLE], me)
    			var sum = _values[at] + effects[i + CHANGE_ADD]
    			var low = effects[i + CHANGE_MIN]
    			var high = effects[i + CHANGE_MAX]
    			_put(at, me if effects[i + CHANGE_TO_SELF] == 1 else (low if sum < low else (high if sum > high else sum)))
    	return true


    func _variable(id: int, me: int) -> int:
    	if id == OWN_RELATION:
    		return RELATIONS_AT + _AGENTS[me][AGENT_GROUP]
    	if id == OWN_PLACE:
    		return PLACES_AT + 1 + me
    	return me if id == OWN_STATE else id


    # An event whose condition holds before a step cannot fire in it.
    func _arm() -> void:
    	_disarmed = []
    	for event in _EVENTS:
    		_disarmed.append(_holds(event[EVENT_IF], PLAYER))


    # Ends a step: fires the first armed event that holds until none is left, asking only those that read a change.
    func _settle() -> void:
    	var pending = []
    	var touched = {}
    	var read = 0
    	while read < _journal.size() or pending.size() > 0:
    		if read == _journal.size():
    			var first = -pending.pop_back()
    			touched[first] = false
    			if not _disarmed[first] and _holds(_EVENTS[first][EVENT_IF], PLAYER):
    				_disarmed[first] = true
    				_run(_EVENTS[first][EVENT_THEN], PLAYER)
    			continue
    		if _journal[read][0] != NONE and _EVENTS.size() > 0:
    			for event in _READERS[_journal[read][0]]:
    				if not touched.get(event, false):
    					touched[event] = true
    					pending.insert(pending.bsearch(-event), -event)
    		read += 1
    	for event in touched:
    		_disarmed[event] = _holds(_EVENTS[event][EVENT_IF], PLAYER)
    	_judge()
    	_last = _journal
    	_journal = []


    func _judge() -> void:
    	for quest in range(_QUESTS.size()):
    		if _values[QUESTS_AT + quest] != Status.OPEN:
    			continue
    		if _holds(_QUESTS[quest][QUEST_WON], PLAYER):
    			_put(QUESTS_AT + quest, Status.WON)
    		elif _holds(_QUESTS[quest][QUEST_FAILED], PLAYER):
    			_put(QUESTS_AT + quest, Status.FAILED)


    # The journal notes each value with what it was and is, and under NONE each line that is said.
    func _put(at: int, value: int) -> void:
    	if _values[at] != value:
    		_journal.append([at, _values[at], value])
    		_values[at] = value


    func _undo() -> void:
    	while _journal.size() > 0:
    		var entry = _journal.pop_back()
    		if entry[0] != NONE:
    			_values[entry[0]] = entry[1]
  '''
}
