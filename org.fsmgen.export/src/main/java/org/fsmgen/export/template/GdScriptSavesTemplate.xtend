package org.fsmgen.export.template

/** Saves, in GDScript. */
class GdScriptSavesTemplate {
  def static CharSequence render() '''
    const _DAMAGED = "the save is cut off or damaged"

    var _dropped = []
    var _meanings = {}


    # The world as one line of ASCII. Every export of this game loads it, and so does every later version.
    func save() -> String:
    	var text = _SAVE_HEADER
    	# Adding to a long string copies it.
    	var piece = ""
    	var count = 0
    	for at in range(_values.size()):
    		if _type_of(at)[TYPE_IS_SAVED] == 1:
    			piece += " " + _WORDS[at] + "=" + _label(at, _values[at])
    			count += 1
    		if piece.length() > 8192:
    			text += piece
    			piece = ""
    	return text + piece + " end=" + str(count)


    # Becomes the world that save() wrote, in this version of the game or another, and returns "".
    # Or stays as it is, and returns why.
    func load_save(text: String) -> String:
    	var words = text.replace(char(0xFEFF), "").strip_edges().split(" ", false)
    	var header = _SAVE_HEADER.split(" ")
    	if words.size() < 2 or words[0] != header[0]:
    		return "this is not a save"
    	var values = _START[0].duplicate()
    	var gone = []
    	var problem = "the save is in a newer format"
    	if words[1] == "1":
    		problem = _read_format_one(words, values)
    	elif words[1] == header[1]:
    		problem = _read(words, header, values, gone)
    	if problem != "":
    		return problem
    	_values = values
    	_dropped = gone
    	_outcome = 0
    	_succeeded = true
    	_reached = NONE
    	_has_strays = false
    	for item in range(FACTS_AT - HOLDERS_AT):
    		var holder = _values[HOLDERS_AT + item]
    		_has_strays = _has_strays or (holder >= 0 and not _WARES[holder].has(item))
    	_arm()
    	for mend in _MENDS:
    		if words[1] != "1" and words[2] != header[2] and _holds(mend[MEND_IF], PLAYER):
    			_run(mend[MEND_THEN], PLAYER)
    	_settle()
    	return ""


    # What the save had and the game has not, such as "item Rope".
    func dropped() -> Array:
    	return _dropped.duplicate()


    func _read(words, header, values: Array, gone: Array) -> String:
    	var count = words.size() - 5
    	if count < 0 or words[count + 4] != "end=" + str(count):
    		return _DAMAGED
    	for i in range(_meanings.size(), _MEANINGS[0].size()):
    		_meanings[_WORDS[i]] = _MEANINGS[0][i]
    	var labels = {}
    	for i in range(count):
    		var parts = words[4 + i].split("=")
    		if parts.size() != 2 or parts[0] == "" or parts[1] == "":
    			return _DAMAGED
    		var at = _meanings.get(parts[0], NONE)
    		if at == NONE and parts[0].split(":").size() == 2:
    			gone.append(_plain(parts[0]).replace(":", " "))
    		elif at != NONE and (not labels.has(at) or parts[0] == _WORDS[at]):
    			labels[at] = parts[1]
    	if words[2] != header[2] and words[3] != header[3] and 2 * labels.size() <= count:
    		return "the save is of another game"
    	for slot in range(_SLOTS[0].size()):
    		var problem = _read_label(slot, labels[slot], values) if labels.has(slot) else ""
    		if problem != "":
    			return problem
    	return ""


    func _read_label(at: int, label: String, values: Array) -> String:
    	var type = _type_of(at)
    	if type[TYPE_PREFIX] == NONE:
    		if not _is_number(label):
    			return _DAMAGED
    		var number = _number(label)
    		values[at] = type[TYPE_MIN] if number < type[TYPE_MIN] else (type[TYPE_MAX] if number > type[TYPE_MAX] else number)
    		return ""
    	var word = _WORDS[type[TYPE_PREFIX]] + label
    	if _meanings.has(word) and _meanings[word] >= type[TYPE_MIN]:
    		if at < values.size():
    			values[at] = _meanings[word]
    	elif type[TYPE_IF_GONE] == GONE_DAMAGED:
    		return _DAMAGED
    	elif type[TYPE_IF_GONE] == GONE_REFUSED and not label.begins_with("@"):
    		var gone = _plain(word).replace("=", "").replace(":", " ")
    		return "the " + gone + " is gone; a line like 'renamed " + gone + " to ...' would let the save load"
    	return ""


    func _read_format_one(words, values: Array) -> String:
    	if words.size() < 3 or words[2] != _FORMAT_ONE_HEADER.split(" ")[2]:
    		return "the save is of format 1, and of another game or version"
    	if words.size() != 3 + values.size():
    		return _DAMAGED
    	var run = 0
    	for at in range(values.size()):
    		while at >= _BOUNDS[run][BOUNDS_END]:
    			run += 1
    		if not _is_number(words[3 + at]):
    			return _DAMAGED
    		values[at] = _number(words[3 + at])
    		if values[at] < _BOUNDS[run][BOUNDS_MIN] or values[at] > _BOUNDS[run][BOUNDS_MAX]:
    			return _DAMAGED
    	return ""


    func _is_number(word: String) -> bool:
    	var digits = word.trim_prefix("-")
    	return digits.length() in range(1, 11) and digits.lstrip("0123456789") == ""


    # Digit by digit, since Godot 3 reads whole numbers in 32 bits.
    func _number(word: String) -> int:
    	var number = 0
    	for digit in word.trim_prefix("-"):
    		number = 10 * number + int(digit)
    	return -number if word.begins_with("-") else number


    func _type_of(at: int) -> Array:
    	return _TYPES[_SLOTS[0][at]]


    func _kind_of(at: int) -> String:
    	return _WORDS[_type_of(at)[TYPE_KIND]]


    func _subject_of(at: int) -> String:
    	return _plain(_WORDS[at].split(":")[1])


    func _label(at: int, value: int) -> String:
    	var type = _type_of(at)
    	return str(value) if type[TYPE_PREFIX] == NONE else _WORDS[type[TYPE_BASE] + value].trim_prefix(_WORDS[type[TYPE_PREFIX]])


    # A word of a save as the .game file spells it. Godot 3 and 4 name their decoders, and their arrays of bytes, differently.
    func _plain(word: String) -> String:
    	var pieces = word.replace("@", "").split("%")
    	var text = pieces[0]
    	var bytes = "".md5_buffer()
    	bytes.resize(0)
    	for i in range(1, pieces.size()):
    		bytes.append(("0x" + pieces[i].left(2)).hex_to_int())
    		if pieces[i].length() > 2 or i + 1 == pieces.size():
    			text += bytes.get_string_from_utf8() + pieces[i].trim_prefix(pieces[i].left(2))
    			bytes.resize(0)
    	return text
  '''
}
