-- One play of the game: everything that can change in it. Things go by their names, as strings. It keeps to what Lua 5.1 to 5.4 share.
local World = {}
World.__index = World

local NONE = -1

-- The game as records of integers, and its saves. Both are filled in at the end of this file.
local data, saves = {}, nil
local ids = {}

-- Makes a list of names that also has each name as a key: World.Agent.Scout is "Scout". A former name gives the present one.
local function names(kind, text, former)
  local list = {}
  ids[kind] = {}
  for name in text:gmatch("[^\r\n]+") do
    ids[kind][name] = ids[kind][name] or #list
    list[#list + 1] = name
    list[name] = name
  end
  for name, id in pairs(former) do
    ids[kind][name] = id
    list[name] = list[id + 1]
  end
  return list
end

-- embed names

local Machine = require("machine") -- embed machine.lua

local Characters = require("characters") -- embed characters.lua

local Saves = require("saves") -- embed saves.lua

-- The level is that of the game's own code, which an error points to.
local function id_of(kind, name, level)
  return ids[kind][name] or error("no such " .. kind:lower() .. ": " .. tostring(name), level or 3)
end

local function start()
  local values = {}
  for index, value in ipairs(data.start[0]) do
    values[index - 1] = value
  end
  return values
end

local function around(machine, gone)
  return setmetatable({ machine = machine, values = machine.values, gone = gone }, World)
end

-- The world at the start of the game.
function World.new()
  return around(Machine.new(data, start(), false, {}), {})
end

-- The world that save wrote, in this version of the game or another; or nil and why not.
function World.load(text)
  local values, gone = start(), {}
  local problem, mends = saves:read(text, values, gone)
  if problem then
    return nil, problem
  end
  return around(Machine.new(data, values, true, mends), gone)
end

-- The world as one line of ASCII. Every export of this game loads it, and so does every later version.
function World:save()
  return saves:write(self.values)
end

-- What the save had and the game has not, such as "item Rope".
function World:dropped()
  return self.gone
end

-- A Lehmer generator, whose products a double holds exactly. Before Lua 5.4, math.random starts alike at every launch,
-- and seeding it is the host's business. A sandbox may lack the clocks, and still has addresses.
local MODULUS, MULTIPLIER = 2147483647, 48271
local luck = 0
for character in (tostring({}) .. (os and os.time and os.time() or "") .. (os and os.clock and os.clock() or "") .. tostring(World)):gmatch(".") do
  luck = (luck * MULTIPLIER + character:byte()) % MODULUS
end
luck = math.max(luck, 1)

-- Gives 0 to 99. A row decides on a number below its chance. A world may be given its own.
function World.dice()
  luck = luck * MULTIPLIER % MODULUS
  return math.floor(luck / MODULUS * 100)
end

function World:state_of(agent)
  return World.State[self.values[id_of("Agent", agent)] + 1]
end

-- The relation of a group, or of an agent's group.
function World:relation_of(name)
  local at = ids.Group[name] and RELATIONS_AT + ids.Group[name] or self.machine:variable(OWN_RELATION, id_of("Agent", name))
  return World.Relation[self.values[at] + 1]
end

-- Whether the player has the item.
function World:has(item)
  return self.values[HOLDERS_AT + id_of("Item", item)] == PLAYER
end

-- The agent that holds the item, or nil.
function World:holder_of(item)
  return World.Agent[self.values[HOLDERS_AT + id_of("Item", item)] + 1]
end

-- Whether the player knows the fact.
function World:knows(fact)
  return self.values[FACTS_AT + id_of("Fact", fact)] == 1
end

function World:is_set(flag)
  return self.values[FLAGS_AT + id_of("Flag", flag)] == 1
end

-- Whether the agent has the trait, or without one the player.
function World:has_trait(trait, agent)
  return self.values[self.machine:variable(OWN_TRAITS + id_of("Trait", trait), agent and id_of("Agent", agent) or PLAYER)] == 1
end

function World:value_of(counter)
  return self.values[COUNTERS_AT + id_of("Counter", counter)]
end

function World:load_of(limit)
  return self.machine:sum(data.limits[id_of("Limit", limit)][1], PLAYER)
end

function World:capacity_of(limit)
  return self.machine:sum(data.limits[id_of("Limit", limit)][2], PLAYER)
end

-- Where the player is, or an agent; nil in a game without places.
function World:place_of(agent)
  local own = agent and self.values[PLACES_AT + 1 + id_of("Agent", agent)] or NONE
  return World.Place[1] and World.Place[(own == NONE and self.values[PLACES_AT] or own) + 1]
end

-- Nil until one is chosen.
function World:build()
  return World.Build[1] and World.Build[self.values[BUILDS_AT] + 1]
end

-- Such as "Debt.Asked"; nil while the quest is at none.
function World:stage_of(quest)
  local id = id_of("Quest", quest)
  local first = data.quests[id][3]
  local stage = first == NONE and NONE or self.values[STAGES_AT + id]
  return stage ~= NONE and World.Stage[first + stage + 1] or nil
end

-- A quest that is won or failed stays so. One that repeats is open until it fails.
function World:status_of(quest)
  return World.Status[self.values[QUESTS_AT + id_of("Quest", quest)] + 1]
end

-- What the table says that the agent would do, or nil for nothing. Allocates nothing.
-- Without a state and a relation, its present ones count. Each `if` is asked of this world.
function World:next_state(action, agent, state, relation)
  local me = id_of("Agent", agent)
  local from = state and id_of("State", state) or self.values[me]
  local stance = relation and id_of("Relation", relation) or self.values[self.machine:variable(OWN_RELATION, me)]
  return World.State[self.machine:pick_in(me, id_of("Action", action), from, stance) + 1]
end

local Step = {}

-- The step as `fsmgen play` reads it.
function Step:__tostring()
  if self.deed then
    return World.DeedText[self.deed]
  end
  local text = ""
  for _, part in ipairs(PARTS) do
    text = self[part.field] and text .. part.lead .. self[part.field] or text
  end
  return text
end

local function numbered(step)
  local numbers = {}
  for i, part in ipairs(PARTS) do
    numbers[i] = step[part.field] and id_of(part.kind, step[part.field], 4) or NONE
  end
  return numbers
end

local function acting(action, agent, exchange)
  return { action = action or "nil", agent = agent or "nil", exchange = exchange }
end

local function add_steps(found, steps)
  for _, numbers in ipairs(found) do
    local step = {}
    for i, part in ipairs(PARTS) do
      step[part.field] = World[part.kind][numbers[i] + 1]
    end
    steps[#steps + 1] = setmetatable(step, Step)
  end
end

local function outcomes_of(self, numbers)
  local outcomes = {}
  for i, name in ipairs(World.Outcome[1] and self.machine:names(numbers) or {}) do
    outcomes[i] = World.Outcome[name + 1]
  end
  return outcomes
end

-- The steps that the player can take now, on one agent or all of them.
-- A step is a table with action, agent and exchange, or with place, build or deed.
function World:possible_steps(only)
  local steps, first = {}, only and id_of("Agent", only) or 0
  for me = first, only and first or #World.Agent do
    add_steps(self.machine:steps(me < #World.Agent and me or PLAYER), steps)
  end
  return steps
end

-- The moves that one agent can make now, or the world and all its people. None happens until it is taken.
-- Each is a step with move, such as "Keeper: stroll".
function World:possible_moves(only)
  local moves, first = {}, only and id_of("Agent", only) or NONE
  for owner = first, only and first or #World.Agent - 1 do
    add_steps(self.machine:moves(owner), moves)
  end
  return moves
end

-- How a step that the engine plays out may end now; empty for any other.
function World:outcomes_of(step)
  return outcomes_of(self, numbered(step))
end

function World:can_take(action, agent, exchange)
  return #self.machine:odds(numbered(acting(action, agent, exchange))) > 0
end

-- How likely each outcome of the step is, from 0 to 1; none if it is not possible.
function World:odds_of(step)
  return self.machine:odds(numbered(step))
end

-- Takes the step and returns true, or returns false and changes nothing. The dice pick its outcome, but never one that has a name.
function World:take(action, agent, exchange)
  return self.machine:take(numbered(acting(action, agent, exchange)), 0, false, self.dice)
end

-- The same for any step. An outcome may be given by its number, from 1; one that has a name must be, by that.
function World:take_step(step, outcome)
  local numbers = numbered(step)
  if type(outcome) ~= "string" then
    return self.machine:take(numbers, outcome or 0, false, self.dice)
  end
  local wanted = id_of("Outcome", outcome)
  for number, name in ipairs(self.machine:names(numbers)) do
    if name == wanted then
      return self.machine:take(numbers, number, true, self.dice)
    end
  end
  return false
end

-- The condition of the goal that the agent pursues now, or nil.
function World:goal_of(agent)
  local word = Characters.wanted(self.machine, id_of("Agent", agent))
  return word and saves:word(word)
end

-- The deed of the agent's next turn, or nil: by its draw while that lasts, or else if it is willing to do anything. Changes nothing.
function World:next_deed(agent)
  return World.Deed[Characters.next_deed(self.machine, id_of("Agent", agent)) + 1]
end

-- Lets the agent do the next deed of its plan, and returns that, or nil if it does nothing.
-- The dice draw its willingness, and result tells what came of it.
function World:take_turn(agent)
  return World.Deed[Characters.take_turn(self.machine, id_of("Agent", agent), self.dice) + 1]
end

-- The number of the last step's outcome, or 0.
function World:outcome()
  return self.machine.outcome
end

-- The lines that the last step said, in order; in a new world, those that the start did.
function World:said()
  local lines = {}
  for _, note in ipairs(self.machine.last) do
    lines[#lines + 1] = note[1] == NONE and World.Line[note[3] + 1] or nil
  end
  return lines
end

-- All that came of a step, events included; or of loading, or of the start. It has outcome, succeeded, state and changes.
-- Each change has kind, subject, before and after. For a line, the kind is "says" and the text comes after; for a goal that is done, "goal" and its condition.
function World:result()
  local machine, changes = self.machine, {}
  for _, note in ipairs(machine.last) do
    local at, line = note[1], World.Line[note[3] + 1]
    if at == NONE then
      changes[#changes + 1] = { kind = "says", subject = line, before = "", after = World.LineText[line] }
    elseif saves:is_told(at) then
      changes[#changes + 1] = { kind = saves:kind_of(at), subject = saves:subject_of(at), before = saves:former_value_of(at, note[2]), after = saves:value_of(at, note[3]) }
    end
  end
  local state = machine.actor ~= NONE and World.State[self.values[machine.actor] + 1] or nil
  return { outcome = machine.outcome, succeeded = machine.succeeded, state = state, changes = changes }
end

-- The quests that have a stage, or are won: each with quest, title, status, stage and the stage's text.
function World:journal()
  local entries = {}
  for _, quest in ipairs(World.Quest) do
    local stage, status = self:stage_of(quest), self:status_of(quest)
    if stage or status == "won" then
      entries[#entries + 1] = { quest = quest, title = World.QuestText[quest], status = status, stage = stage, text = stage and World.StageText[stage] or "" }
    end
  end
  return entries
end

-- What is in the way of a step, each with kind, subject, test, wanted and actual: "Gold costs 5", "player is Quay".
-- It is empty for a step that is possible, unless that needs the name of an outcome.
function World:why_not(step)
  local numbers, hindrances = numbered(step), {}
  for i, found in ipairs(self.machine:hindrances(numbers)) do
    local at, test, part = found[1], saves:word(found[2]), found[5]
    if at == NONE then
      hindrances[i] = { kind = "limit", subject = World.Limit[found[3] + 1], test = test, wanted = "0", actual = string.format("%.0f", found[4]) }
    else
      local wanted = part and World[PARTS[part].kind][numbers[part] + 1] or saves:value_of(at, found[3])
      hindrances[i] = { kind = saves:kind_of(at), subject = saves:subject_of(at), test = test, wanted = wanted, actual = saves:value_of(at, found[4]) }
    end
  end
  local needed = table.concat(outcomes_of(self, numbers), ", ")
  if needed ~= "" then
    hindrances[1] = { kind = "outcome", subject = World.Agent[step.agent], test = "is one of", wanted = needed, actual = "none" }
  elseif #hindrances == 0 and (step.move or step.deed) and #self.machine:odds(numbers) == 0 then
    local subject = step.move and World.Move[step.move] or World.DeedText[World.Deed[step.deed]]
    hindrances[1] = { kind = step.move and "move" or "deed", subject = subject, test = "cannot happen", wanted = "", actual = "" }
  end
  return hindrances
end

-- Data is text, since a function may hold only so many tables and constants.
local function records(text)
  local all, count = {}, 0
  for numbers in text:gsub("%-%-[^\n]*", ""):gmatch("([^;]*);") do
    local record = {}
    for number in numbers:gmatch("%S+") do
      record[#record + 1] = tonumber(number)
    end
    all[count], count = record, count + 1
  end
  return all
end

-- embed data

return World
