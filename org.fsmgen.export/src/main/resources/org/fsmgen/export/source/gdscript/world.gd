# One play of the game: everything that can change in it. It keeps to what Godot 3 and 4 share.
# A number that names nothing is an error in the log. It has no state, is not held or known, and makes a step impossible.
const NONE: int = -1

# embed names

# Anything with randi_range(0, 99). A row decides on a number below its chance.
var dice: Object = RandomNumberGenerator.new()

var _values: Array = _start()
var _machine: _Machine = _Machine.new(_DATA, _values, false, [])
var _characters: _Characters = _Characters.new(_DATA, _machine)
var _saves: _Saves = _Saves.new(_DATA, _WORDS, _SAVE_HEADER, _FORMAT_ONE_HEADER)
var _dropped: Array = []


# The world at the start of the game.
func _init() -> void:
	dice.call("randomize")


func state_of(agent: int) -> int:
	return _STATE_NUMBERS[_value(0, _agent(agent), NONE)]


func relation_of(agent: int) -> int:
	var id: int = _agent(agent)
	return Relation.NEUTRAL if id == NONE else _values[_machine.variable(OWN_RELATION, id)]


func relation_of_group(group: int) -> int:
	return _value(RELATIONS_AT, _id(_GROUP_IDS, "group", group), Relation.NEUTRAL)


# Whether the player has the item.
func has(item: int) -> bool:
	return _value(HOLDERS_AT, _id(_ITEM_IDS, "item", item), 0) == PLAYER


# The agent that holds the item, or NONE.
func holder_of(item: int) -> int:
	var holder: int = _value(HOLDERS_AT, _id(_ITEM_IDS, "item", item), NONE)
	return NONE if holder < 0 else _AGENT_NUMBERS[holder]


# Whether the player knows the fact.
func knows(fact: int) -> bool:
	return _value(FACTS_AT, _id(_FACT_IDS, "fact", fact), 0) == 1


func is_set(flag: int) -> bool:
	return _value(FLAGS_AT, _id(_FLAG_IDS, "flag", flag), 0) == 1


# Whether the agent has the trait, or for NONE the player.
func has_trait(the_trait: int, agent: int = NONE) -> bool:
	var id: int = _id(_TRAIT_IDS, "trait", the_trait)
	var me: int = PLAYER if agent == NONE else _agent(agent)
	return id != NONE and (me != NONE or agent == NONE) and _values[_machine.variable(OWN_TRAITS + id, me)] == 1


func value_of(counter: int) -> int:
	return _value(COUNTERS_AT, _id(_COUNTER_IDS, "counter", counter), 0)


func load_of(limit: int) -> int:
	return _side_of(limit, 0)


func capacity_of(limit: int) -> int:
	return _side_of(limit, 1)


# Where the player is; NONE in a game without places.
func place() -> int:
	return NONE if PLACE_NAMES.size() == 0 else _PLACE_NUMBERS[_values[PLACES_AT]]


func place_of(agent: int) -> int:
	var id: int = _agent(agent)
	if id == NONE or place() == NONE:
		return NONE
	return place() if _values[PLACES_AT + 1 + id] == NONE else _PLACE_NUMBERS[_values[PLACES_AT + 1 + id]]


# NONE until one is chosen.
func build() -> int:
	return NONE if BUILD_NAMES.size() == 0 else _BUILD_NUMBERS[_values[BUILDS_AT]]


# NONE while the quest is at none.
func stage_of(quest: int) -> int:
	var id: int = _id(_QUEST_IDS, "quest", quest)
	var first: int = NONE if id == NONE else _DATA.quests[id][2]
	return NONE if first == NONE or _values[STAGES_AT + id] == NONE else _STAGE_NUMBERS[first + _values[STAGES_AT + id]]


# A quest that is won or failed stays so. One that repeats is open until it fails.
func status_of(quest: int) -> int:
	return _value(QUESTS_AT, _id(_QUEST_IDS, "quest", quest), Status.OPEN)


# What the table says that the agent would do now, or NONE. Allocates nothing.
func next_state(action: int, agent: int) -> int:
	return NONE if _agent(agent) == NONE else next_state_from(action, agent, state_of(agent), relation_of(agent))


# The same for any cell of the agent's table. Each `if` is asked of this world.
func next_state_from(action: int, agent: int, state: int, relation: int) -> int:
	var me: int = _agent(agent)
	var topic: int = _id(_ACTION_IDS, "action", action)
	var from: int = NONE if state == NONE else _id(_STATE_IDS, "state", state)
	var stance: int = _id(_RELATION_IDS, "relation", relation)
	return NONE if me == NONE else _STATE_NUMBERS[_machine.pick_in(me, topic, from, stance)]


# Every step that the player can take now, as dictionaries with action, agent, exchange, place, build, move and deed.
func possible_steps() -> Array:
	var steps: Array = []
	for agent: int in _AGENT_NUMBERS:
		for step: Dictionary in possible_steps_on(agent):
			steps.append(step)
	return steps


# The steps that the player can take on one agent now; for NONE, going, choosing and its own deeds.
func possible_steps_on(agent: int) -> Array:
	var id: int = NONE if agent == NONE else _agent(agent)
	return [] if id == NONE and agent != NONE else _steps(_machine.steps(id))


# Every move that the world and its people can make now, as steps. None happens until it is taken.
func possible_moves() -> Array:
	var moves: Array = []
	for id: int in range(NONE, _AGENT_NUMBERS.size() - 1):
		for step: Dictionary in _steps(_machine.moves(id)):
			moves.append(step)
	return moves


# The moves that one agent can make now; for NONE, the world's own.
func possible_moves_of(agent: int) -> Array:
	var id: int = NONE if agent == NONE else _agent(agent)
	return [] if id == NONE and agent != NONE else _steps(_machine.moves(id))


# How a step that the engine plays out may end now; empty for any other.
func outcomes_of(step: Dictionary) -> Array:
	var outcomes: Array = []
	var ids: Array = [] if OUTCOME_NAMES.size() == 0 else _ids(step)
	if ids.size() > 0:
		for name: int in _machine.names(ids):
			outcomes.append(_OUTCOME_NUMBERS[name])
	return outcomes


# The step as `fsmgen play` reads it.
func step_text(step: Dictionary) -> String:
	var ids: Array = _ids(step)
	if ids.size() > 0 and step.get("deed", NONE) != NONE:
		return DEED_TEXTS[step.deed]
	var text: String = ""
	for i: int in range(ids.size()):
		text += "" if ids[i] == NONE else _PARTS[i].lead + _PARTS[i].names[_PARTS[i].numbers[ids[i]]]
	return text


func can_take(action: int, agent: int, exchange: int = NONE) -> bool:
	return odds_of(acting(action, agent, exchange)).size() > 0


# How likely each outcome of the step is, from 0 to 1; none if it is not possible.
func odds_of(step: Dictionary) -> Array:
	var ids: Array = _ids(step)
	return [] if ids.size() == 0 else _machine.odds(ids)


# Takes the step and returns true, or returns false and changes nothing. The dice pick its outcome, but never one that has a name.
func take(action: int, agent: int, exchange: int = NONE) -> bool:
	return take_step(acting(action, agent, exchange))


# The same for any step, with the outcome of that number, from 1; 0 leaves it to the dice.
# A step that the engine has played out needs one of its outcomes_of instead.
func take_step(step: Dictionary, number: int = 0) -> bool:
	var ids: Array = _ids(step)
	if not OUTCOME_NAMES.has(number):
		return ids.size() > 0 and _machine.take(ids, number, false, dice)
	var named: int = 0 if ids.size() == 0 else _machine.names(ids).find(_OUTCOME_IDS[number]) + 1
	return named > 0 and _machine.take(ids, named, true, dice)


# The condition of the goal that the agent pursues now, or "".
func goal_of(agent: int) -> String:
	var word: int = _characters.wanted(_agent(agent))
	return "" if word == NONE else _saves.word(word)


# The deed of the agent's next turn, or NONE: by its draw while that lasts, or else if it is willing to do anything. Changes nothing.
func next_deed(agent: int) -> int:
	return _DEED_NUMBERS[_characters.next_deed(_agent(agent))]


# Lets the agent do the next deed of its plan, and returns that, or NONE if it does nothing.
# The dice draw its willingness, and result() tells what came of it.
func take_turn(agent: int) -> int:
	return _DEED_NUMBERS[_characters.take_turn(_agent(agent), dice)]


# The number of the last step's outcome, or 0.
func outcome() -> int:
	return _machine.outcome


# The lines that the last step said, in order; in a new world, those that the start did.
func said() -> Array:
	var lines: Array = []
	for note: Array in _machine.last:
		if note[0] == NONE:
			lines.append(_LINE_NUMBERS[note[2]])
	return lines


# All that came of a step, events included; or of loading, or of the start. It has outcome, succeeded, state and changes.
# Each change has kind, subject, before and after, in the .game file's names. For a line, the kind is "says" and the text comes after;
# for a goal that is done, "goal" and its condition.
func result() -> Dictionary:
	var changes: Array = []
	for note: Array in _machine.last:
		var at: int = note[0]
		var before: int = note[1]
		var after: int = note[2]
		if at == NONE:
			var line: int = _LINE_NUMBERS[after]
			changes.append({"kind": "says", "subject": LINE_NAMES[line], "before": "", "after": LINE_TEXTS[line]})
		elif _saves.is_told(at):
			changes.append({"kind": _saves.kind_of(at), "subject": _saves.subject_of(at), "before": _saves.former_value_of(at, before), "after": _saves.value_of(at, after)})
	var state: int = NONE if _machine.actor == NONE else _STATE_NUMBERS[_values[_machine.actor]]
	return {"outcome": _machine.outcome, "succeeded": _machine.succeeded, "state": state, "changes": changes}


# The quests that have a stage, or are won: each with quest, title, status, stage and the stage's text.
func journal() -> Array:
	var entries: Array = []
	for id: int in range(_QUEST_NUMBERS.size() - 1):
		var quest: int = _QUEST_NUMBERS[id]
		var stage: int = stage_of(quest)
		if stage != NONE or status_of(quest) == Status.WON:
			entries.append({"quest": quest, "title": QUEST_TEXTS[quest], "status": status_of(quest), "stage": stage, "text": STAGE_TEXTS.get(stage, "")})
	return entries


# What is in the way of a step, each with kind, subject, test, wanted and actual: "Gold costs 5", "player is Quay".
# It is empty for a step that is possible, unless that needs the name of an outcome.
func why_not(step: Dictionary) -> Array:
	var hindrances: Array = []
	var ids: Array = _ids(step)
	if ids.size() == 0:
		return hindrances
	for found: Array in _machine.hindrances(ids):
		var at: int = found[0]
		var test: int = found[1]
		var value: int = found[2]
		var actual: int = found[3]
		if at == NONE:
			hindrances.append({"kind": "limit", "subject": LIMIT_NAMES[_LIMIT_NUMBERS[value]], "test": _saves.word(test), "wanted": "0", "actual": str(actual)})
			continue
		var wanted: String = _saves.value_of(at, value) if found[4] == NONE else _PARTS[found[4]].names[step[_PARTS[found[4]].field]]
		hindrances.append({"kind": _saves.kind_of(at), "subject": _saves.subject_of(at), "test": _saves.word(test), "wanted": wanted, "actual": _saves.value_of(at, actual)})
	var needed: String = ""
	for each: int in outcomes_of(step):
		needed += ("" if needed == "" else ", ") + OUTCOME_NAMES[each]
	var kind: String = "move" if step.get("deed", NONE) == NONE else "deed"
	if needed != "":
		hindrances.append({"kind": "outcome", "subject": AGENT_NAMES[step.agent], "test": "is one of", "wanted": needed, "actual": "none"})
	elif hindrances.size() == 0 and step.get(kind, NONE) != NONE and _machine.odds(ids).size() == 0:
		hindrances.append({"kind": kind, "subject": step_text(step), "test": "cannot happen", "wanted": "", "actual": ""})
	return hindrances


# The world as one line of ASCII. Every export of this game loads it, and so does every later version.
func save() -> String:
	return _saves.write(_values)


# Becomes the world that save() wrote, in this version of the game or another, and returns "".
# Or stays as it is, and returns why.
func load_save(text: String) -> String:
	var loaded: Array = _start()
	var gone: Array = []
	var problem: String = _saves.read(text, loaded, gone)
	if problem == "":
		_values = loaded
		_dropped = gone
		_machine = _Machine.new(_DATA, loaded, true, _saves.mends)
		_characters = _Characters.new(_DATA, _machine)
	return problem


# What the save had and the game has not, such as "item Rope".
func dropped() -> Array:
	return _dropped.duplicate()


func _steps(found: Array) -> Array:
	var steps: Array = []
	for ids: Array in found:
		var step: Dictionary = {}
		for i: int in range(ids.size()):
			step[_PARTS[i].field] = _PARTS[i].numbers[ids[i]]
		steps.append(step)
	return steps


func _side_of(limit: int, side: int) -> int:
	var id: int = _id(_LIMIT_IDS, "limit", limit)
	var terms: int = NONE if id == NONE else _DATA.limits[id][side]
	return 0 if id == NONE else _machine.sum(terms, PLAYER)


# Empty if a part names nothing.
func _ids(step: Dictionary) -> Array:
	var ids: Array = []
	for part: Dictionary in _PARTS:
		var kind: String = part.field
		var known: Dictionary = part.ids
		var number: int = step.get(kind, NONE)
		ids.append(NONE if number == NONE else _id(known, kind, number))
		if number != NONE and ids.back() == NONE:
			return []
	return ids


func _agent(number: int) -> int:
	return _id(_AGENT_IDS, "agent", number)


# NONE, and an error in the log, for a number that names nothing.
func _id(known: Dictionary, kind: String, number: int) -> int:
	var id: int = known.get(number, NONE)
	if id == NONE:
		var cause: String = "an enum field holds 0 until it is set" if number == 0 else ("that is NONE" if number == NONE else "it is of another kind, or was removed")
		push_error("GameWorld: the game has no %s with the number %d; %s" % [kind, number, cause])
	return id


func _value(first: int, id: int, otherwise: int) -> int:
	return otherwise if id == NONE else _values[first + id]


func _start() -> Array:
	var start: Array = _DATA.start[0]
	return start.duplicate()


const _Frame = preload("frame.gd") # embed frame.gd


const _Machine = preload("machine.gd") # embed machine.gd


const _Characters = preload("characters.gd") # embed characters.gd


const _Saves = preload("saves.gd") # embed saves.gd


# embed data
