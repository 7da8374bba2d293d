# Lists the possible steps, and takes the one that is clicked. The rules are all in the export.
extends VBoxContainer

const Lighthouse = preload("res://lighthouse_world.gd")

var world = Lighthouse.new()
var steps = []


func _ready():
	_tell(Lighthouse.TITLE)


func _on_step_chosen(index):
	var step = steps[index]
	world.take(step.action, step.agent, step.exchange)
	var state = Lighthouse.STATE_NAMES[world.state_of(step.agent)]
	_tell("%s is now %s." % [Lighthouse.AGENT_NAMES[step.agent], state])


func _tell(news):
	var won = world.status_of(Lighthouse.Quest.VICTORY) == Lighthouse.Status.WON
	steps = [] if won else world.possible_steps()
	$News.text = "The lamp burns again, and the boats come home." if won else news
	$Purse.text = "Coins: %d" % world.value_of(Lighthouse.Counter.COINS)
	$Steps.clear()
	for step in steps:
		$Steps.add_item(world.step_text(step))
