## Plays the Godot example by its buttons: a save from the release is won after the patch.
extends SceneTree


func _initialize() -> void:
	root.add_child(load("res://main.tscn").instantiate())
	for words: String in ["Talk Mara", "Go Quay", "Talk Fisher", "Help Fisher", "Go Village", "Save", "Install the patch", "Load", "Go Quay", "Help Netta", "Go Village", "Buy Chandler", "Go Quay", "Go Isle", "Light Lamp"]:
		await process_frame
		for button: Button in root.find_children("*", "Button", true, false):
			if button.disabled:
				print("Greyed out: ", button.text)
			elif button.text.begins_with(words):
				button.pressed.emit()
				break
	print(root.get_node("Main").get_node("%News").text)
	quit()
