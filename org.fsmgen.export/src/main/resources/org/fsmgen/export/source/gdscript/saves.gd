# The words for a game's values, and the saves that are made of them.
const NONE: int = -1
const DAMAGED: String = "the save is cut off or damaged"

# The fields of a type, and what becomes of a label that it does not know.
enum { KIND, PREFIX, BASE, MIN, MAX, IF_GONE, IS_SAVED, TEXTS }
enum { GONE_DAMAGED, GONE_START, GONE_REFUSED, GONE_COUNTED }
# In place of texts: a change of it is not told.
const SECRET: int = -2

# Those that the version of the save that was read last lacked.
var mends: Array = []

var _data: Dictionary
var _words: Array
var _header: String
var _format_one: Array
var _meanings: Dictionary = {}


func _init(data: Dictionary, words: Array, header: String, format_one_header: String) -> void:
	_data = data
	_words = words
	_header = header
	_format_one = Array(format_one_header.split(" "))


func kind_of(at: int) -> String:
	return _words[_type_of(at)[KIND]]


func subject_of(at: int) -> String:
	var key: Array = Array(_spelling(at).split(":"))
	var subject: String = key[1] + "." + key[3] if key.size() == 4 else key[1]
	return _plain(subject)


func is_told(at: int) -> bool:
	return _type_of(at)[TEXTS] != SECRET


# A goal that is done has no before.
func former_value_of(at: int, value: int) -> String:
	return value_of(at, value) if _type_of(at)[TEXTS] == NONE else ""


func value_of(at: int, value: int) -> String:
	var texts: int = _type_of(at)[TEXTS]
	return _plain(_label(at, value)) if texts == NONE else word(texts + value - 1)


func word(index: int) -> String:
	return _plain(_spelling(index))


func write(values: Array) -> String:
	var text: String = _header
	# Adding to a long string copies it.
	var piece: String = ""
	var count: int = 0
	for at: int in range(values.size()):
		if _type_of(at)[IS_SAVED] == 1:
			var value: int = values[at]
			piece += " " + _words[at] + "=" + _label(at, value)
			count += 1
		if piece.length() > 8192:
			text += piece
			piece = ""
	return text + piece + " end=" + str(count)


# Reads over the values of the start, and gives why the save is refused, or "".
func read(text: String, values: Array, dropped: Array) -> String:
	var save: Array = Array(text.replace(char(0xFEFF), "").strip_edges().split(" ", false))
	var header: Array = Array(_header.split(" "))
	mends = []
	if save.size() < 2 or save[0] != header[0]:
		return "this is not a save"
	elif save[1] == "1":
		return _read_format_one(save, values)
	return _read_entries(save, values, dropped) if save[1] == header[1] else "the save is in a newer format"


func _read_entries(save: Array, values: Array, dropped: Array) -> String:
	var count: int = save.size() - 5
	if count < 0 or save[count + 4] != "end=" + str(count):
		return DAMAGED
	var known: Array = _data.meanings[0]
	for i: int in range(_meanings.size(), known.size()):
		_meanings[_words[i]] = known[i]
	var labels: Dictionary = {}
	for i: int in range(count):
		var entry: String = save[4 + i]
		var parts: Array = Array(entry.split("="))
		if parts.size() != 2 or parts[0] == "" or parts[1] == "":
			return DAMAGED
		var key: String = parts[0]
		var at: int = _meanings.get(key, NONE)
		if at == NONE and key.split(":").size() == 2:
			dropped.append(_plain(key).replace(":", " "))
		elif at != NONE and (not labels.has(at) or key == _words[at]):
			labels[at] = parts[1]
	if not _meanings.has("=title:" + save[3]):
		return "the save is of another game"
	var slots: Array = _data.slots[0]
	for slot: int in range(slots.size()):
		var label: String = labels.get(slot, "")
		var problem: String = "" if label == "" else _read_label(slot, label, values)
		if problem != "":
			return problem
	var every: Array = _data.mends
	var version: String = save[2]
	for id: int in range(every.size()):
		if not _is_among("=mend:" + str(id), Array(version.split("."))):
			mends.append(every[id])
	return ""


# Whether one of the marks is that of this mend or goal.
func _is_among(thing: String, marks: Array) -> bool:
	for mark: String in marks:
		if _meanings.has(thing + ":" + mark):
			return true
	return false


func _read_label(at: int, label: String, values: Array) -> String:
	var type: Array = _type_of(at)
	if type[PREFIX] == NONE:
		if not _is_number(label):
			return DAMAGED
		var number: int = _number(label)
		values[at] = type[MIN] if number < type[MIN] else (type[MAX] if number > type[MAX] else number)
		return ""
	if type[IF_GONE] == GONE_COUNTED:
		var prefix: String = _words[type[PREFIX]]
		values[at] = 0
		while _is_among(prefix + str(values[at]), Array(label.split("-"))):
			values[at] += 1
		return ""
	var whole: String = _words[type[PREFIX]] + label
	if _meanings.has(whole) and _meanings[whole] >= type[MIN]:
		if at < values.size():
			values[at] = _meanings[whole]
	elif type[IF_GONE] == GONE_DAMAGED:
		return DAMAGED
	elif type[IF_GONE] == GONE_REFUSED and not _meanings.has(whole):
		var gone: String = _plain(whole).replace("=", "").replace(":", " ")
		return "the " + gone + " is gone; a line like 'renamed " + gone + " to ...' would let the save load"
	return ""


func _read_format_one(save: Array, values: Array) -> String:
	if save.size() < 3 or _format_one.size() < 3 or save[2] != _format_one[2]:
		return "the save is of format 1, and of another game or version"
	var next: int = 3
	for run: Array in _data.runs:
		var first: int = run[0]
		for at: int in range(first, first + run[1]):
			var text: String = save[next] if next < save.size() else ""
			if not _is_number(text):
				return DAMAGED
			values[at] = _number(text)
			next += 1
			if values[at] < run[2] or values[at] > run[3]:
				return DAMAGED
	return "" if next == save.size() else DAMAGED


func _is_number(text: String) -> bool:
	var digits: String = text.trim_prefix("-")
	return digits.length() in range(1, 11) and digits.lstrip("0123456789") == ""


# Digit by digit, since Godot 3 reads whole numbers in 32 bits.
func _number(text: String) -> int:
	var number: int = 0
	var digits: String = text.trim_prefix("-")
	for i: int in range(digits.length()):
		number = 10 * number + int(digits[i])
	return -number if text.begins_with("-") else number


func _type_of(at: int) -> Array:
	return _data.types[_data.slots[0][at]]


func _label(at: int, value: int) -> String:
	var type: Array = _type_of(at)
	var prefix: int = type[PREFIX]
	var base: int = type[BASE]
	return str(value) if prefix == NONE else _spelling(base + value).trim_prefix(_spelling(prefix))


func _spelling(index: int) -> String:
	return _words[index]


# A word of a save as the .game file spells it. Godot 3 and 4 name their decoders, and their arrays of bytes, differently.
func _plain(encoded: String) -> String:
	var pieces: Array = Array(encoded.replace("@", "").split("%"))
	var text: String = pieces[0]
	var bytes: StreamPeerBuffer = StreamPeerBuffer.new() if pieces.size() > 1 else null
	for i: int in range(1, pieces.size()):
		var piece: String = pieces[i]
		bytes.put_u8(("0x" + piece.left(2)).hex_to_int())
		if piece.length() > 2 or i + 1 == pieces.size():
			bytes.seek(0)
			text += bytes.get_utf8_string(bytes.get_size()) + piece.trim_prefix(piece.left(2))
			bytes = StreamPeerBuffer.new()
	return text
