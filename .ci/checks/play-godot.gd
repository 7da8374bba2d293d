## Plays the Godot example by its buttons: a save from the release is won after the patch.
extends SceneTree


func _initialize() -> void:
	root.add_child(load("res://main.tscn").instantiate())
	for words: String in ["Talk to Mara", "Go to the Quay", "Talk to Fisher", "Help Fisher", "Go to the Village", "Save", "Install the patch", "Load", "Go to the Quay", "Help Netta", "Go to the Village", "Buy oil", "Go to the Quay", "Go to the Isle", "Light the Lamp"]:
		await process_frame
		for button: Button in root.find_children("*", "Button", true, false):
			if button.disabled:
				print("Greyed out: ", button.text)
			elif button.text.begins_with(words):
				button.pressed.emit()
				break
	print(root.get_node("Main").get_node("%News").text)
	quit()
