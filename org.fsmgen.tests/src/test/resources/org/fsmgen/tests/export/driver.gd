# Follows the script in each folder through the public functions alone, and writes down what it sees.
# The test adds open(), which differs between Godot 3 and 4.
extends SceneTree

const READ = 1
const WRITE = 2

var game
var world


class Loaded:
	var number
	var stride = 0

	func randi_range(_low, _high):
		number = (number + stride) % 100
		return number


func _init():
	for folder in lines("folders.txt"):
		game = load("res://" + folder + "/game_world.gd")
		var out = open("res://" + folder + "/actual.txt", WRITE)
		out.store_line(game.TITLE)
		for line in lines(folder + "/script.txt"):
			out.store_line(obey(line.split(" "), line))
		out.close()
	quit()


func lines(path):
	return open("res://" + path, READ).get_as_text().split("\n", false)


func obey(words, line):
	match words[0]:
		"new":
			world = game.new()
			return describe()
		"turn":
			world.dice = Loaded.new()
			world.dice.number = int(words[2])
			world.dice.stride = 37
			var deed = world.take_turn(at(game.Agent, words[1]))
			return named(game.DEED_NAMES, deed) + " " + str(world.dice.number) + " " + describe()
		"load":
			var problem = world.load_save(line.trim_prefix("load "))
			return describe() if problem == "" else problem
	var action = at(game.Action, words[1])
	var agent = at(game.Agent, words[2])
	if words[0] == "cell":
		return named(game.STATE_NAMES, world.next_state_from(action, agent, at(game.State, words[3]), int(words[4])))
	var step = world.acting(action, agent, at(game.Exchange, words[3]))
	if words[6] != "-1":
		step = world.happening(at(game.Move, words[6]))
	elif words[10] != "-1":
		step = world.performing(at(game.Deed, words[10]))
	elif agent == game.NONE:
		step = world.going(at(game.Place, words[4])) if int(words[4]) >= 0 else world.choosing(at(game.Build, words[5]))
	world.dice = Loaded.new()
	world.dice.number = int(words[8])
	var seen = ""
	for it in world.why_not(step):
		seen += joined([it.kind, it.subject, it.test, it.wanted, it.actual])
	seen += "-" if agent == game.NONE else named(game.STATE_NAMES, world.next_state(action, agent))
	for share in world.odds_of(step):
		seen += " " + str(int(share * 997))
	var plain = agent != game.NONE and words[7] == "0" and words[9] == "-1"
	seen += " " + truth(world.can_take(action, agent, step.exchange) if plain else world.odds_of(step).size() > 0)
	seen += " "
	for it in world.outcomes_of(step):
		seen += joined([game.OUTCOME_NAMES[it]])
	var outcome = int(words[7]) if words[9] == "-1" else at(game.Outcome, words[9])
	var taken = world.take(action, agent, step.exchange) if plain else world.take_step(step, outcome)
	return seen + (" true " + str(world.outcome()) if taken else " false") + " " + describe()


func describe():
	var text = ""
	for it in game.Agent.values():
		var relation = game.RELATION_NAMES[world.relation_of(it)] + "/" + named(game.PLACE_NAMES, world.place_of(it))
		text += "%s=%s/%s, " % [game.AGENT_NAMES[it], named(game.STATE_NAMES, world.state_of(it)), relation]
	for it in game.Group.values():
		text += "%s=%s, " % [game.GROUP_NAMES[it], game.RELATION_NAMES[world.relation_of_group(it)]]
	for it in game.Item.values():
		text += "%s=%s/%s, " % [game.ITEM_NAMES[it], truth(world.has(it)), named(game.AGENT_NAMES, world.holder_of(it))]
	for it in game.Fact.values():
		text += "%s=%s, " % [game.FACT_NAMES[it], truth(world.knows(it))]
	for it in game.Counter.values():
		text += "%s=%s, " % [game.COUNTER_NAMES[it], world.value_of(it)]
	for it in game.Quest.values():
		var stage = world.stage_of(it)
		var entry = "-" if stage == game.NONE else game.STAGE_NAMES[stage] + game.STAGE_TEXTS[stage]
		text += "%s=%s/%s/%s, " % [game.QUEST_NAMES[it], game.STATUS_NAMES[world.status_of(it)], game.QUEST_TEXTS[it], entry]
	for it in world.said():
		text += "%s=%s, " % [game.LINE_NAMES[it], game.LINE_TEXTS[it]]
	var result = world.result()
	text += joined([result.outcome, truth(result.succeeded), named(game.STATE_NAMES, result.state)])
	for it in result.changes:
		text += joined([it.kind, it.subject, it.before, it.after])
	for it in world.dropped():
		text += joined([it])
	for it in world.journal():
		text += joined([game.QUEST_NAMES[game.quest_named(game.QUEST_NAMES[it.quest])], it.title + "/" + named(game.STAGE_NAMES, it.stage) + it.text])
	text += named(game.PLACE_NAMES, world.place()) + " " + named(game.BUILD_NAMES, world.build()) + " "
	for step in world.possible_steps():
		text += world.step_text(step) + "=, "
	for it in game.Limit.values():
		text += "%s=%s/%s, " % [game.LIMIT_NAMES[it], world.load_of(it), world.capacity_of(it)]
	for step in world.possible_moves():
		text += joined([world.step_text(step)])
	for it in game.Agent.values():
		text += "%s=%s, " % [game.AGENT_NAMES[it], world.possible_moves_of(it).size()]
	for it in game.Flag.values():
		text += "%s=%s, " % [game.FLAG_NAMES[it], truth(world.is_set(it))]
	for it in game.Trait.values():
		text += joined([game.TRAIT_NAMES[it], truth(world.has_trait(it))])
		for agent in game.Agent.values():
			text += joined([truth(world.has_trait(it, agent))])
	for it in game.Agent.values():
		text += joined(["-" if world.goal_of(it) == "" else world.goal_of(it), named(game.DEED_NAMES, world.next_deed(it))])
	return text + world.save()


func at(kind, id):
	return game.NONE if id == "-1" else kind.values()[int(id)]


func joined(words):
	var text = ""
	for word in words:
		text += str(word) + "|"
	return text


func named(names, id):
	return "-" if id == game.NONE else names[id]


func truth(value):
	return "true" if value else "false"
