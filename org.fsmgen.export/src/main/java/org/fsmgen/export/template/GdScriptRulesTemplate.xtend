package org.fsmgen.export.template

/** What a step does, in GDScript. */
class GdScriptRulesTemplate {
  def static CharSequence render() '''
    # Runs a step as far as it goes. Where it proves impossible, the caller undoes it.
    func _attempt(action_id: int, me: int, exchange: int) -> bool:
    	var action = _ACTIONS[action_id]
    	var agent = _AGENTS[me]
    	var row = _find_row(action_id, me, state_of(me), relation_of(me))
    	var next = _next(me, row)
    	if next == NONE or not _holds(action[ACTION_REQUIRES], me) or not _holds(agent[AGENT_REQUIRES], me):
    		return false
    	if (exchange != NONE) if action[ACTION_EXCHANGES] == 0 else not _can_exchange(exchange, me):
    		return false
    	_put(me, next)
    	if action.size() == ACTION_SUCCESS or action.find(next, ACTION_SUCCESS) >= 0:
    		if action[ACTION_ITEMS] == 1:
    			_run(agent[AGENT_ITEMS], me)
    		if action[ACTION_FACTS] == 1:
    			_run(agent[AGENT_FACTS], me)
    		if exchange != NONE:
    			_run(_EXCHANGES[exchange][EXCHANGE_THEN], me)
    		if not _run(action[ACTION_THEN], me):
    			return false
    	return _run(_ROWS[row][ROW_THEN], me)


    func _can_exchange(exchange: int, me: int) -> bool:
    	if _AGENTS[me].find(exchange, AGENT_OFFERS) < 0 or holder_of(_EXCHANGES[exchange][EXCHANGE_ITEM]) != me:
    		return false
    	var possible = _run(_EXCHANGES[exchange][EXCHANGE_THEN], me)
    	_undo()
    	return possible


    # The first row of the cell whose `if` holds. An agent's rows are sorted by cell.
    func _find_row(action: int, me: int, state: int, relation: int) -> int:
    	var low = _AGENTS[me][AGENT_ROWS]
    	var end = low + _NEXT[me].size()
    	var high = end
    	while low < high:
    		var middle = (low + high) >> 1
    		if _compare(_ROWS[middle], action, state, relation) < 0:
    			low = middle + 1
    		else:
    			high = middle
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
    			return false
    		if _holds(effects[i + CHANGE_IF], me):
    			var at = _variable(effects[i + CHANGE_VARIABLE], me)
    			var sum = _values[at] + effects[i + CHANGE_ADD]
    			var low = effects[i + CHANGE_MIN]
    			var high = effects[i + CHANGE_MAX]
    			_put(at, me if effects[i + CHANGE_TO_SELF] == 1 else (low if sum < low else (high if sum > high else sum)))
    	return true


    func _variable(id: int, me: int) -> int:
    	if id == OWN_RELATION:
    		return RELATIONS_AT + _AGENTS[me][AGENT_GROUP]
    	return me if id == OWN_STATE else id


    func _judge() -> void:
    	for quest in range(_QUESTS.size()):
    		if status_of(quest) != Status.OPEN:
    			continue
    		if _holds(_QUESTS[quest][QUEST_WON], PLAYER):
    			_values[QUESTS_AT + quest] = Status.WON
    		elif _holds(_QUESTS[quest][QUEST_FAILED], PLAYER):
    			_values[QUESTS_AT + quest] = Status.FAILED


    # Changes a value, and notes the old one for _undo.
    func _put(at: int, value: int) -> void:
    	_journal.append(_values[at])
    	_journal.append(at)
    	_values[at] = value


    func _undo() -> void:
    	while _journal.size() > 0:
    		var at = _journal.pop_back()
    		_values[at] = _journal.pop_back()
  '''
}
