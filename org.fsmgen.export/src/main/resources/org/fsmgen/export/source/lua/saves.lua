-- The words for a game's values, and the saves that are made of them.
local Saves = {}
Saves.__index = Saves

local NONE, DAMAGED = -1, "the save is cut off or damaged"

-- The fields of a type, and what becomes of a label that it does not know.
local KIND, PREFIX, BASE, MIN, MAX, IF_GONE, IS_SAVED, TEXTS = 1, 2, 3, 4, 5, 6, 7, 8
local GONE_DAMAGED, GONE_REFUSED, GONE_COUNTED = 0, 2, 3
-- In place of texts: a change of it is not told.
local SECRET = -2

local function split(text)
  local words = {}
  for word in text:gsub("^\239\187\191", ""):gmatch("%S+") do
    words[#words + 1] = word
  end
  return words
end

-- A word of a save as the .game file spells it.
local function plain(word)
  return (word:gsub("@", ""):gsub("%%(%x%x)", function(hex) return string.char(tonumber(hex, 16)) end))
end

local function number_in(word)
  local digits = word:match("^%-?(%d+)$")
  return digits and #digits <= 10 and tonumber(word)
end

local function type_of(self, at)
  return self.data.types[self.data.slots[0][at + 1]]
end

local function label_of(self, at, value)
  local form = type_of(self, at)
  return form[PREFIX] == NONE and string.format("%.0f", value) or self.words[form[BASE] + value + 1]:sub(#self.words[form[PREFIX] + 1] + 1)
end

function Saves.new(data, words, header, format_one_header)
  return setmetatable({ data = data, words = split(words), header = split(header), format_one = split(format_one_header) }, Saves)
end

function Saves:kind_of(at)
  return self.words[type_of(self, at)[KIND] + 1]
end

function Saves:subject_of(at)
  local key = self.words[at + 1]
  local own = key:match(":.*:.*:(.*)")
  return plain(key:match(":([^:]*)") .. (own and "." .. own or ""))
end

function Saves:is_told(at)
  return type_of(self, at)[TEXTS] ~= SECRET
end

-- A goal that is done has no before.
function Saves:former_value_of(at, value)
  return type_of(self, at)[TEXTS] == NONE and self:value_of(at, value) or ""
end

function Saves:value_of(at, value)
  local texts = type_of(self, at)[TEXTS]
  return texts == NONE and plain(label_of(self, at, value)) or self:word(texts + value - 1)
end

function Saves:word(index)
  return plain(self.words[index + 1])
end

function Saves:write(values)
  local words = { table.concat(self.header, " ") }
  for at = 0, #self.data.start[0] - 1 do
    if type_of(self, at)[IS_SAVED] == 1 then
      words[#words + 1] = self.words[at + 1] .. "=" .. label_of(self, at, values[at])
    end
  end
  return table.concat(words, " ") .. " end=" .. (#words - 1)
end

-- Whether one of the marks is that of this mend or goal.
local function is_among(self, thing, marks)
  for mark in marks:gmatch("[^.-]+") do
    if self.meanings[thing .. ":" .. mark] then
      return true
    end
  end
  return false
end

-- Each of these gives why the save is refused, or nothing.
local function read_label(self, at, label, values)
  local form = type_of(self, at)
  if form[PREFIX] == NONE then
    local number = number_in(label)
    values[at] = number and math.max(form[MIN], math.min(form[MAX], number))
    return not number and DAMAGED or nil
  elseif form[IF_GONE] == GONE_COUNTED then
    values[at] = 0
    while is_among(self, self.words[form[PREFIX] + 1] .. values[at], label) do
      values[at] = values[at] + 1
    end
    return nil
  end
  local word = self.words[form[PREFIX] + 1] .. label
  if self.meanings[word] and self.meanings[word] >= form[MIN] then
    values[at] = values[at] and self.meanings[word]
  elseif form[IF_GONE] == GONE_DAMAGED then
    return DAMAGED
  elseif form[IF_GONE] == GONE_REFUSED and not self.meanings[word] then
    local gone = plain(word:sub(2)):gsub(":", " ")
    return "the " .. gone .. " is gone; a line like 'renamed " .. gone .. " to ...' would let the save load"
  end
end

local function read_entries(self, save, values, dropped)
  if #save < 5 or save[#save] ~= "end=" .. (#save - 5) then
    return DAMAGED
  elseif not self.meanings then
    self.meanings = {}
    for index, meaning in ipairs(self.data.meanings[0]) do
      self.meanings[self.words[index]] = meaning
    end
  end
  local labels = {}
  for index = 5, #save - 1 do
    local key, label = save[index]:match("^([%w_:@%%]+)=([%w_@%%-]+)$")
    local at = key and self.meanings[key]
    if not key then
      return DAMAGED
    elseif not at and key:match("^[^:]*:[^:]*$") then
      table.insert(dropped, (plain(key):gsub(":", " ")))
    elseif at and (not labels[at] or key == self.words[at + 1]) then
      labels[at] = label
    end
  end
  if not self.meanings["=title:" .. save[4]] then
    return "the save is of another game"
  end
  for at = 0, #self.data.slots[0] - 1 do
    local problem = labels[at] and read_label(self, at, labels[at], values)
    if problem then
      return problem
    end
  end
end

local function read_format_one(self, save, values)
  if not save[3] or save[3] ~= self.format_one[3] then
    return "the save is of format 1, and of another game or version"
  end
  local index = 3
  for id = 0, #self.data.runs do
    local run = self.data.runs[id]
    for at = run[1], run[1] + run[2] - 1 do
      index = index + 1
      values[at] = number_in(save[index] or "")
      if not values[at] or values[at] < run[3] or values[at] > run[4] then
        return DAMAGED
      end
    end
  end
  return index ~= #save and DAMAGED or nil
end

local function mends_for(self, marks)
  local due = {}
  for id = 0, self.data.mends[0] and #self.data.mends or -1 do
    due[#due + 1] = not is_among(self, "=mend:" .. id, marks) and self.data.mends[id] or nil
  end
  return due
end

-- Reads over the values of the start. It gives why the save is refused or nil, and the mends that its version lacked.
function Saves:read(text, values, dropped)
  local save = split(text)
  if #save < 2 or save[1] ~= self.header[1] then
    return "this is not a save"
  elseif save[2] == "1" then
    return read_format_one(self, save, values), {}
  elseif save[2] ~= self.header[2] then
    return "the save is in a newer format"
  end
  local problem = read_entries(self, save, values, dropped)
  return problem, not problem and mends_for(self, save[3])
end

return Saves
