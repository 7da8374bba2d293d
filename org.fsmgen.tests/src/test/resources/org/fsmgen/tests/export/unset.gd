# Gives each call the 0 of a field that was never set.
extends SceneTree


func _init():
	var game = load("res://game_world.gd")
	var world = game.new()
	var before = world.save()
	var talk = game.Action.TALK
	var clerk = game.Agent.CLERK
	var nones = [world.state_of(0), world.holder_of(0), world.place_of(0), world.stage_of(0), world.next_state(0, clerk)]
	nones += [world.next_state(talk, 0), world.next_state_from(talk, clerk, 0, 0), world.state_of(game.NONE)]
	nones += [world.take_turn(0), world.next_deed(0)]
	var noes = [world.has(0), world.knows(0), world.can_take(0, clerk), world.take(talk, 0), world.take(talk, clerk, 0), world.take_step(world.going(0))]
	noes += [world.is_set(0), world.has_trait(0), world.take_step(world.performing(0)), world.goal_of(0) != ""]
	var step = world.choosing(0)
	var sizes = [world.possible_steps_on(0).size(), world.odds_of(step).size(), world.why_not(step).size(), world.step_text(step).length(), world.value_of(0)]
	sizes += [world.possible_moves_of(0).size(), world.outcomes_of(step).size(), world.odds_of(world.happening(0)).size(), world.load_of(0), world.capacity_of(0)]
	var harmless = nones.count(game.NONE) == nones.size() and not noes.has(true) and sizes.count(0) == sizes.size()
	harmless = harmless and world.relation_of(0) == game.Relation.NEUTRAL and world.relation_of_group(0) == game.Relation.NEUTRAL
	if harmless and world.status_of(0) == game.Status.OPEN and world.save() == before:
		print("all harmless")
	quit()
