package org.fsmgen.export.template

/** Saves, in Lua. */
class LuaSavesTemplate {
  def static CharSequence render(SourceView it) '''
    local SAVE_HEADER = "«saveHeader»"
    local FORMAT_ONE_HEADER = "«formatOneHeader»"
    local DAMAGED = "the save is cut off or damaged"

    -- The world as one line of ASCII. Every export of this game loads it, and so does every later version.
    function World:save()
      local words = { SAVE_HEADER }
      for at = 0, #data.start[0] - 1 do
        if type_of(at)[TYPE_IS_SAVED] == 1 then
          words[#words + 1] = data.words[at + 1] .. "=" .. label_of(at, self.values[at])
        end
      end
      return table.concat(words, " ") .. " end=" .. (#words - 1)
    end

    local function split(text)
      local words = {}
      for word in text:gsub("^\239\187\191", ""):gmatch("%S+") do
        words[#words + 1] = word
      end
      return words
    end

    local function number_in(word)
      local digits = word:match("^%-?(%d+)$")
      return digits and #digits <= 10 and tonumber(word)
    end

    -- Made when the first save is loaded.
    local meanings

    -- Each of these gives why the save is refused, or nothing.
    local function read_label(values, at, label)
      local form = type_of(at)
      if form[TYPE_PREFIX] == NONE then
        local number = number_in(label)
        values[at] = number and math.max(form[TYPE_MIN], math.min(form[TYPE_MAX], number))
        return not number and DAMAGED or nil
      end
      local word = data.words[form[TYPE_PREFIX] + 1] .. label
      if meanings[word] and meanings[word] >= form[TYPE_MIN] then
        values[at] = values[at] and meanings[word]
      elseif form[TYPE_IF_GONE] == GONE_DAMAGED then
        return DAMAGED
      elseif form[TYPE_IF_GONE] == GONE_REFUSED and label:sub(1, 1) ~= "@" then
        local gone = plain(word:sub(2)):gsub(":", " ")
        return "the " .. gone .. " is gone; a line like 'renamed " .. gone .. " to ...' would let the save load"
      end
    end

    local function read(world, words, header)
      if #words < 5 or words[#words] ~= "end=" .. (#words - 5) then
        return DAMAGED
      elseif not meanings then
        meanings = {}
        for index, meaning in ipairs(data.meanings[0]) do
          meanings[data.words[index]] = meaning
        end
      end
      local labels, known = {}, 0
      for index = 5, #words - 1 do
        local key, label = words[index]:match("^([%w_:@%%]+)=([%w_@%%-]+)$")
        local at = key and meanings[key]
        if not key then
          return DAMAGED
        elseif not at and key:match("^[^:]*:[^:]*$") then
          table.insert(world.gone, (plain(key):gsub(":", " ")))
        elseif at and (not labels[at] or key == data.words[at + 1]) then
          known, labels[at] = known + (labels[at] and 0 or 1), label
        end
      end
      if words[3] ~= header[3] and words[4] ~= header[4] and 2 * known <= #words - 5 then
        return "the save is of another game"
      end
      for at = 0, #data.slots[0] - 1 do
        local problem = labels[at] and read_label(world.values, at, labels[at])
        if problem then
          return problem
        end
      end
    end

    local function read_format_one(values, words)
      if words[3] ~= split(FORMAT_ONE_HEADER)[3] then
        return "the save is of format 1, and of another game or version"
      elseif #words ~= 3 + #data.start[0] then
        return DAMAGED
      end
      local index = 0
      for at = 0, #data.start[0] - 1 do
        while at >= data.bounds[index][BOUNDS_END] do
          index = index + 1
        end
        values[at] = number_in(words[4 + at])
        if not values[at] or values[at] < data.bounds[index][BOUNDS_MIN] or values[at] > data.bounds[index][BOUNDS_MAX] then
          return DAMAGED
        end
      end
    end

    -- The world that save wrote, in this version of the game or another; or nil and why not.
    function World.load(text)
      local words, header, world = split(text), split(SAVE_HEADER), World.new()
      local values, problem = world.values, "the save is in a newer format"
      for quest = 0, #World.Quest - 1 do
        values[QUESTS_AT + quest] = ids.Status.open
      end
      if #words < 2 or words[1] ~= header[1] then
        problem = "this is not a save"
      elseif words[2] == "1" then
        problem = read_format_one(values, words)
      elseif words[2] == header[2] then
        problem = read(world, words, header)
      end
      if problem then
        return nil, problem
      end
      for item = 0, #World.Item - 1 do
        local holder = values[HOLDERS_AT + item]
        world.has_strays = world.has_strays or holder >= 0 and not contains(data.wares[holder], 1, item)
      end
      arm(world)
      local index = 0
      while words[2] ~= "1" and words[3] ~= header[3] and data.mends[index] do
        if holds(values, data.mends[index][MEND_IF], PLAYER) then
          run(world, data.mends[index][MEND_THEN], PLAYER)
        end
        index = index + 1
      end
      settle(world)
      return world
    end

    -- What the save had and the game has not, such as "item Rope".
    function World:dropped()
      return self.gone
    end
  '''

  /** What the rules need, and so must come before them. */
  def static CharSequence words() '''
    local function type_of(at)
      return data.types[data.slots[0][at + 1]]
    end

    -- A word of a save as the .game file spells it.
    local function plain(word)
      return (word:gsub("@", ""):gsub("%%(%x%x)", function(hex) return string.char(tonumber(hex, 16)) end))
    end

    local function kind_of(at)
      return data.words[type_of(at)[TYPE_KIND] + 1]
    end

    local function subject_of(at)
      return plain(data.words[at + 1]:match(":([^:]*)"))
    end

    local function label_of(at, value)
      local form = type_of(at)
      return form[TYPE_PREFIX] == NONE and string.format("%.0f", value)
        or data.words[form[TYPE_BASE] + value + 1]:sub(#data.words[form[TYPE_PREFIX] + 1] + 1)
    end
  '''
}
