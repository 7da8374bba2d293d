package org.fsmgen.export.template

/** What a step did, why one is not possible, and the journal, in GDScript. */
class GdScriptReportsTemplate {
  def static CharSequence render() '''
    # Null unless why_not is at work.
    var _hindrances = null


    # All that came of a step, events included; or of loading, or of the start. It has outcome, succeeded, state and changes.
    # Each change has kind, subject, before and after, in the .game file's names. For a line, the kind is "says" and the text comes after.
    func result() -> Dictionary:
    	var changes = []
    	for entry in _last:
    		var at = entry[0]
    		if at == NONE:
    			var line = _LINE_NUMBERS[entry[2]]
    			changes.append({"kind": "says", "subject": LINE_NAMES[line], "before": "", "after": LINE_TEXTS[line]})
    		else:
    			changes.append({"kind": _kind_of(at), "subject": _subject_of(at), "before": _plain(_label(at, entry[1])), "after": _plain(_label(at, entry[2]))})
    	return {"outcome": _outcome, "succeeded": _succeeded, "state": _reached, "changes": changes}


    # The quests that have a stage, or are over: each with quest, title, status, stage and the stage's text.
    func journal() -> Array:
    	var entries = []
    	for id in range(_QUESTS.size()):
    		var quest = _QUEST_NUMBERS[id]
    		var stage = stage_of(quest)
    		if stage != NONE or status_of(quest) != Status.OPEN:
    			entries.append({"quest": quest, "title": QUEST_TEXTS[quest], "status": status_of(quest), "stage": stage, "text": STAGE_TEXTS.get(stage, "")})
    	return entries


    # What is in the way of a step, each with kind, subject, test, wanted and actual: "Gold costs 5", "player is Quay".
    func why_not(step: Dictionary) -> Array:
    	var found = []
    	if _outcomes(step).size() > 0:
    		return found
    	_hindrances = found
    	if step.agent != NONE:
    		_blame_action(step, _ACTION_IDS[step.action], _AGENT_IDS[step.agent])
    	elif step.place != NONE:
    		_blame_roads(_PLACE_IDS[step.place])
    	else:
    		_hinder(BUILDS_AT, "is", NONE)
    	_hindrances = null
    	return found


    func _blame_roads(to: int) -> void:
    	var roads = _roads_from_here()
    	var open = _road(to)
    	for i in range(0, roads.size(), ROAD_END):
    		if open.size() == 0 and roads[i + ROAD_TO] == to:
    			_blame(roads[i + ROAD_IF], PLAYER, true)
    	for effects in open:
    		_run(effects, PLAYER)
    		_undo()
    	if _hindrances.size() == 0:
    		_hinder(PLACES_AT, "no road to", to)


    func _blame_action(step: Dictionary, action: int, me: int) -> void:
    	if not _meets(me):
    		_hinder(PLACES_AT, "is", _values[PLACES_AT + 1 + me])
    	_blame(_AGENTS[me][AGENT_REQUIRES], me, true)
    	_blame(_ACTIONS[action][ACTION_REQUIRES], me, true)
    	var rows = _rows(action, me)
    	var reacts = rows.size() > 0
    	for row in rows:
    		reacts = reacts and _next(me, row) != NONE
    	for row in rows:
    		if reacts and _hindrances.size() == 0:
    			_attempt(step, row)
    			_undo()
    	if not reacts and _hindrances.size() == 0:
    		var end = _AGENTS[me][AGENT_ROWS] + _NEXT[me].size() if rows.size() == 0 else rows[-1] + 1
    		for row in range(_cell_at(action, me, _values[me], _relation(me)), end):
    			if _compare(_ROWS[row], action, _values[me], _relation(me)) == 0:
    				_blame(_ROWS[row][ROW_IF], me, _next(me, row) != NONE)
    	if _hindrances.size() == 0:
    		_note(me, "no reaction to", ACTION_NAMES[step.action], _plain(_label(me, _values[me])))


    # Notes the tests for which a condition does not come out as wanted.
    func _blame(id: int, me: int, wanted: bool) -> void:
    	var condition = _CONDITIONS[id]
    	if _holds(id, me) == wanted:
    		return
    	if condition[0] == OP_IS_SELF or (condition[0] == OP_BETWEEN and condition[2] == condition[3]):
    		_hinder(_variable(condition[1], me), "is" if wanted else "is not", me if condition[0] == OP_IS_SELF else condition[2])
    	elif condition[0] == OP_BETWEEN and condition[3] == 0x7FFFFFFF:
    		_hinder(condition[1], ">=" if wanted else "<=", condition[2] if wanted else condition[2] - 1)
    	elif condition[0] == OP_BETWEEN:
    		_hinder(condition[1], "<=" if wanted else ">=", condition[3] if wanted else condition[3] + 1)
    	else:
    		for i in range(1, condition.size()):
    			_blame(condition[i], me, wanted != (condition[0] == OP_NOT))


    func _blame_price(at: int, add: int) -> void:
    	if _hindrances != null and at >= COUNTERS_AT:
    		_note(at, "costs", str(-add), str(_values[at] - _type_of(at)[TYPE_MIN]))
    	else:
    		_hinder(at, "is", PLAYER)


    func _hinder(at: int, test: String, wanted: int) -> void:
    	if _hindrances != null:
    		_note(at, test, _plain(_label(at, wanted)), _plain(_label(at, _values[at])))


    func _note(at: int, test: String, wanted: String, actual: String) -> void:
    	_hindrances.append({"kind": _kind_of(at), "subject": _subject_of(at), "test": test, "wanted": wanted, "actual": actual})
  '''
}
