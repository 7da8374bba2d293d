-- Runs a game's rules on one array of values. It knows numbers alone: a step is a number for each of its parts,
-- and `me` is an agent's id or NONE for the player. Tables and values count from 0, and a record's fields from 1.
local Frame = require("frame") -- embed frame.lua

local Machine = { variable = Frame.variable, sum = Frame.sum, holds = Frame.holds }
Machine.__index = Machine

local variable, holds, blame, run = Frame.variable, Frame.holds, Frame.blame, Frame.run

local NONE, SURE = -1, 100

-- The fields of a rule, of a self and of an outcome.
local GUARD, BODY, TOPIC, SELECTORS, IS_RESERVED, PARTS = 1, 2, 3, 4, 6, 6
local STEPS, FIRST_OUTCOME, PICKS = 1, 2, 3
local WHEN, CHANCE, EFFECTS, NAME = 4, 5, 6, 7

local function contains(list, value)
  for _, each in ipairs(list) do
    if each == value then
      return true
    end
  end
  return false
end

-- While hindrances are sought, it goes on to find all.
local function admits(self, rule, me)
  return run(self, rule[GUARD], me, self.found ~= nil)
end

local function outcome(self, me, place)
  return self.data.outcomes[self.data.selves[me + 1][FIRST_OUTCOME] + place - 1]
end

local function picks_of(self, me)
  return self.data.lists[self.data.selves[me + 1][PICKS]]
end

local function name_at(self, me, place)
  return place == NONE and NONE or outcome(self, me, place)[NAME]
end

local function chance_at(self, me, place)
  return Frame.clamp(Frame.sum(self, outcome(self, me, place)[CHANCE], me), 1, SURE - 1)
end

local function is_sure(it)
  return it[CHANCE] == NONE and it[NAME] == NONE
end

-- A named outcome hides those below it that are sure, or have its name.
local function is_hidden(self, me, place, chosen)
  for _, above in ipairs(chosen) do
    local name = name_at(self, me, above)
    if above < place and name ~= NONE and (name == name_at(self, me, place) or is_sure(outcome(self, me, place))) then
      return true
    end
  end
  return false
end

local function compare(cell, topic, first, second)
  return cell[1] ~= topic and cell[1] - topic or cell[2] ~= first and cell[2] - first or cell[3] - second
end

-- The place of the cell's first outcome, and that of its last.
local function cell_at(self, me, topic, first, second)
  local outcomes, base, count = self.data.outcomes, self.data.selves[me + 1][FIRST_OUTCOME] - 1, #picks_of(self, me)
  local low, high = 1, count + 1
  while low < high do
    local middle = math.floor((low + high) / 2)
    if compare(outcomes[base + middle], topic, first, second) < 0 then
      low = middle + 1
    else
      high = middle
    end
  end
  while high <= count and compare(outcomes[base + high], topic, first, second) == 0 do
    high = high + 1
  end
  return low, high - 1
end

-- Those of the cell whose guard holds, down to the first that is sure, without those that a named one hides; none if one has no pick.
local function choose(self, rule, me)
  if rule[TOPIC] == NONE then
    return { NONE }
  end
  local values, picks, places, decided, refused = self.values, picks_of(self, me), {}, false, false
  local first, last = cell_at(self, me, rule[TOPIC], values[variable(self, rule[SELECTORS], me)], values[variable(self, rule[SELECTORS + 1], me)])
  for at = first, last do
    local it = outcome(self, me, at)
    if holds(self, it[WHEN], me) then
      if not (places[1] and is_hidden(self, me, at, places)) then
        places[#places + 1], decided, refused = at, decided or it[CHANCE] == NONE, refused or picks[at] == NONE
      end
      if it[CHANCE] == NONE and it[NAME] == NONE then
        last = at
        break
      end
    end
  end
  if decided and not refused then
    return places
  end
  local has_names = places[1] and name_at(self, me, places[1]) ~= NONE
  for at = first, self.found and last or 0 do
    local it, refuses = outcome(self, me, at), picks[at] == NONE
    if (refuses or is_sure(it) or it[NAME] ~= NONE and not has_names) and not is_hidden(self, me, at, places) then
      blame(self, it[WHEN], me, not refuses)
    end
  end
  return {}
end

local function attempt(self, rule, me, place)
  self.pick, self.missed = picks_of(self, me)[place], false
  return run(self, rule[BODY], me, false) and (place == NONE or run(self, outcome(self, me, place)[EFFECTS], me, false))
end

local function would_succeed(self, rule, me, place)
  local possible = attempt(self, rule, me, place)
  if self.notes[1] then
    Frame.undo(self)
    self.notes = {}
  end
  return possible
end

-- The places of the outcomes that the rule could have now; none unless each is possible.
local function outcomes(self, rule, me)
  local places = rule and admits(self, rule, me) and choose(self, rule, me) or {}
  for _, place in ipairs(places) do
    if not would_succeed(self, rule, me, place) then
      return {}
    end
  end
  return places
end

-- The rules are sorted by their parts, in which any agent is 0.
local function rule_of(self, step)
  local rules, me = self.data.rules, step[self.self_part]
  local low, high = 0, rules[0] and #rules + 1 or 0
  while low < high do
    local middle, order = math.floor((low + high) / 2), 0
    for i, part in ipairs(step) do
      order = order ~= 0 and order or rules[middle][PARTS + i] - (i == self.self_part and math.min(me, 0) or part)
    end
    if order == 0 then
      local is_offered = rules[middle][IS_RESERVED] == 0 or contains(self.data.lists[self.data.selves[me + 1][STEPS]], middle)
      return is_offered and rules[middle], me
    end
    low, high = order < 0 and middle + 1 or low, order < 0 and high or middle
  end
  return false, me
end

local function later(one, other)
  return one > other
end

-- A win of a quest that repeats is noted, and changes no status. `met` has whether its condition held before the step.
local function judge(self)
  local values, quests, first = self.values, self.data.quests, self.first_status
  for i, was_met in ipairs(self.met) do
    local quest = self.data.repeats[i - 1]
    self.met[i] = holds(self, quest[2], NONE)
    if self.met[i] and not was_met and values[quest[1]] == 0 then
      table.insert(self.notes, { quest[1], 0, 1 })
    end
  end
  for id = 0, #self.data.start[0] - first - 1 do
    if values[first + id] == 0 then
      local status = holds(self, quests[id][1], NONE) and 1 or holds(self, quests[id][2], NONE) and 2
      if status then
        Frame.set(self, first + id, status)
      end
    end
  end
end

-- Ends a step: fires the first armed event that holds until none is left, asking only those that read a change
-- and any from the first pending one on, and then judges the quests. An event whose guard held before is not armed.
local function settle(self, first_pending)
  local data, notes, disarmed = self.data, self.notes, self.disarmed
  local pending, asked, read = {}, {}, 0
  if first_pending and data.events[first_pending] then
    for event = #data.events, first_pending, -1 do
      pending[#pending + 1], asked[event] = event, true
    end
  end
  while data.events[0] and (read < #notes or #pending > 0) do
    if read < #notes then
      read = read + 1
      for _, event in ipairs(data.lists[data.readers[0][notes[read][1] + 2]]) do
        pending[#pending + 1], asked[event] = not asked[event] and event or nil, true
      end
      if read == #notes then
        table.sort(pending, later)
      end
    else
      local event = table.remove(pending)
      asked[event] = false
      if not disarmed[event] and admits(self, data.events[event], NONE) then
        disarmed[event] = true
        run(self, data.events[event][BODY], NONE, false)
      end
    end
  end
  for event in pairs(asked) do
    disarmed[event] = admits(self, data.events[event], NONE)
  end
  judge(self)
  self.last, self.notes = notes, {}
end

-- At the start of the game, or with the values of a save and the mends that are due.
-- `last` has what came of the last step: a variable with what it was and is, or under NONE a line.
function Machine.new(data, values, is_saved, mends)
  local self = setmetatable(Frame.new(data, values), Machine)
  self.first_status, self.self_part = data.layout[0][4], data.layout[0][5] + 1
  self.disarmed, self.met, self.outcome, self.actor, self.succeeded = {}, {}, 0, NONE, true
  for id, quest in pairs(data.repeats) do
    self.met[id + 1] = holds(self, quest[2], NONE)
    -- It may have been won in a version in which it did not repeat.
    values[quest[1]] = values[quest[1]] == 1 and 0 or values[quest[1]]
  end
  local first_review = data.layout[0][7]
  for id = 0, first_review - 1 do
    self.disarmed[id] = admits(self, data.events[id], NONE)
  end
  if not is_saved then
    run(self, data.opening[0][1], NONE, false)
  end
  for _, mend in ipairs(mends) do
    if admits(self, mend, NONE) then
      run(self, mend[BODY], NONE, false)
    end
  end
  -- The world may come from elsewhere, so every goal is reviewed.
  settle(self, first_review)
  return self
end

-- The pick of the cell's first outcome whose guard holds, or NONE. Allocates nothing.
function Machine:pick_in(me, topic, first, second)
  local low, high = cell_at(self, me, topic, first, second)
  for at = low, high do
    if holds(self, outcome(self, me, at)[WHEN], me) then
      return picks_of(self, me)[at]
    end
  end
  return NONE
end

local function possible(self, offered, me)
  local steps = {}
  for index, id in ipairs(offered) do
    local rule = self.data.rules[id]
    if id ~= offered[index - 1] and #outcomes(self, rule, me) > 0 then
      local step = {}
      for i = 1, #rule - PARTS do
        step[i] = i == self.self_part and me or rule[PARTS + i]
      end
      steps[#steps + 1] = step
    end
  end
  return steps
end

-- The steps that are possible with this self.
function Machine:steps(me)
  local data, offered = self.data, {}
  for _, at in ipairs(Frame.holdings(self, me)) do
    for _, id in ipairs(data.lists[data.opened[0][at - self.first_holder + 1]]) do
      offered[#offered + 1] = id
    end
  end
  for _, id in ipairs(data.lists[data.selves[me + 1][STEPS]]) do
    offered[#offered + 1] = id
  end
  table.sort(offered)
  return possible(self, offered, me)
end

-- The moves that an agent can make, or for NONE the world itself.
function Machine:moves(owner)
  return possible(self, self.data.lists[self.data.moves[0][owner + 2]], NONE)
end

-- The names that the engine may give the step's outcome; none if it has no say.
function Machine:names(step)
  local rule, me = rule_of(self, step)
  local names = {}
  for i, place in ipairs(outcomes(self, rule, me)) do
    names[i] = name_at(self, me, place) ~= NONE and name_at(self, me, place) or nil
  end
  return names
end

-- How likely each outcome of the step is, from 0 to 1; none if it is not possible.
function Machine:odds(step)
  local rule, me = rule_of(self, step)
  local places, odds, left = outcomes(self, rule, me), {}, 1
  for i, place in ipairs(places) do
    local is_named = name_at(self, me, place) ~= NONE
    odds[i] = (is_named or i == #places) and left or left * chance_at(self, me, place) / SURE
    left = is_named and left or left - odds[i]
  end
  return odds
end

-- Takes the outcome of that number, from 1, or for 0 the one that the dice give. The caller must have chosen it by its name if it has one.
function Machine:take(step, number, is_named, dice)
  local rule, me = rule_of(self, step)
  local places = outcomes(self, rule, me)
  if not places[number == 0 and 1 or number] or is_named ~= (name_at(self, me, places[1]) ~= NONE) then
    return false
  end
  self.outcome = math.max(1, number)
  while number == 0 and self.outcome < #places and dice() >= chance_at(self, me, places[self.outcome]) do
    self.outcome = self.outcome + 1
  end
  attempt(self, rule, me, places[self.outcome])
  self.actor, self.succeeded = me, not self.missed
  settle(self)
  return true
end

-- Whether this self could do the deed, which starts with a guard and a body.
function Machine:allows(deed, me)
  return admits(self, deed, me) and would_succeed(self, deed, me, NONE)
end

-- Does a deed that is allowed.
function Machine:perform(deed, me)
  attempt(self, deed, me, NONE)
  self.outcome, self.actor, self.succeeded = 1, NONE, true
  settle(self)
end

-- Leaves the result of a turn in which nothing was done.
function Machine:pass()
  self.outcome, self.actor, self.succeeded, self.last = 0, NONE, false, {}
end

-- What is in the way of a step: a variable, the word of a test, and the wanted and the actual value.
-- Where the step is not on offer, the part that it wants comes last. A limit has no variable, and its id as the wanted value.
function Machine:hindrances(step)
  local found, rule, me = {}, rule_of(self, step)
  self.found = found
  local is_unexplained = #outcomes(self, rule, me) == 0 and #found == 0
  self.found = nil
  for _, absence in pairs(self.data.absences) do
    if is_unexplained and step[absence[1] + 1] ~= NONE and variable(self, absence[2], me) ~= NONE then
      local at = variable(self, absence[2], me)
      found[#found + 1] = { at, absence[3], NONE, self.values[at], absence[1] + 1 }
    end
  end
  return found
end

return Machine
