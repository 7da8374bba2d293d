-- Follows the script in each folder through the public functions alone, and writes down what it sees.
local World, world

local function each(names, value)
  local parts = {}
  for index, name in ipairs(names) do
    parts[index] = tostring(name) .. "=" .. tostring(value(name)) .. ", "
  end
  return table.concat(parts)
end

local function journal(quest)
  local stage = world:stage_of(quest)
  return world:status_of(quest) .. "/" .. World.QuestText[quest] .. "/" .. (stage and stage .. World.StageText[stage] or "-")
end

local function all(things, words)
  local text = ""
  for _, thing in ipairs(things) do
    text = text .. table.concat(words(thing), "|") .. "|"
  end
  return text
end

local function reports()
  return all({ world:result() }, function(it) return { string.format("%d", it.outcome), tostring(it.succeeded), it.state or "-" } end)
    .. all(world:result().changes, function(it) return { it.kind, it.subject, it.before, it.after } end)
    .. all(world:dropped(), function(it) return { it } end)
    .. all(world:journal(), function(it) return { World.Quest[it.quest], it.title .. "/" .. (it.stage or "-") .. it.text } end)
end

local function traits(trait)
  local words = { trait, tostring(world:has_trait(trait)) }
  for i, agent in ipairs(World.Agent) do
    words[i + 2] = tostring(world:has_trait(trait, agent))
  end
  return words
end

local function describe()
  return each(World.Agent, function(it) return (world:state_of(it) or "-") .. "/" .. world:relation_of(it) .. "/" .. (world:place_of(it) or "-") end)
    .. each(World.Group, function(it) return world:relation_of(it) end)
    .. each(World.Item, function(it) return tostring(world:has(it)) .. "/" .. (world:holder_of(it) or "-") end)
    .. each(World.Fact, function(it) return world:knows(it) end)
    .. each(World.Counter, function(it) return world:value_of(it) end)
    .. each(World.Quest, journal)
    .. each(world:said(), function(it) return World.LineText[it] end)
    .. reports()
    .. (world:place_of() or "-") .. " " .. (world:build() or "-") .. " "
    .. each(world:possible_steps(), function() return "" end)
    .. each(World.Limit, function(it) return world:load_of(it) .. "/" .. world:capacity_of(it) end)
    .. all(world:possible_moves(), function(it) return { tostring(it) } end)
    .. each(World.Agent, function(it) return #world:possible_moves(it) end)
    .. each(World.Flag, function(it) return world:is_set(it) end)
    .. all(World.Trait, traits)
    .. all(World.Agent, function(it) return { world:goal_of(it) or "-", world:next_deed(it) or "-" } end)
    .. world:save()
end

local function weigh()
  if jit then
    -- Its traces would count.
    jit.off()
    jit.flush()
  end
  collectgarbage("stop")
  local before = collectgarbage("count")
  for action = 1, #World.Action do
    for agent = 1, #World.Agent do
      world:next_state(World.Action[action], World.Agent[agent])
    end
  end
  local bytes = (collectgarbage("count") - before) * 1024
  collectgarbage("restart")
  return bytes
end

local function obey(line)
  local verb, a, b, c, d, e, f, outcome, dice, decided, deed = line:match("^(%a+)" .. string.rep(" ?(%-?%d*)", 10))
  if verb == "new" then
    world = World.new()
    return describe()
  elseif verb == "turn" then
    world.dice = function()
      b = (tonumber(b) + 37) % 100
      return b
    end
    local done = world:take_turn(World.Agent[a + 1])
    return (done or "-") .. " " .. b .. " " .. describe()
  elseif verb == "weigh" then
    return string.format("%d bytes", math.min(weigh(), weigh()))
  elseif verb == "load" then
    local loaded, problem = World.load(line:sub(#"load " + 1))
    world = loaded or world
    return problem or describe()
  end
  local action, agent = World.Action[a + 1], World.Agent[b + 1]
  if verb == "cell" then
    return world:next_state(action, agent, World.State[c + 1], World.Relation[d + 1]) or "-"
  end
  local exchange = World.Exchange[c + 1]
  local step = { action = action, agent = agent, exchange = exchange, place = World.Place[d + 1], build = World.Build[e + 1], move = World.Move[f + 1] }
  step.deed = World.Deed[deed + 1]
  world.dice = function() return tonumber(dice) end
  local seen = all(world:why_not(step), function(it) return { it.kind, it.subject, it.test, it.wanted, it.actual } end)
    .. (agent and world:next_state(action, agent) or "-")
  for _, share in ipairs(world:odds_of(step)) do
    seen = seen .. string.format(" %d", math.floor(share * 997))
  end
  local taken
  local names = " " .. all(world:outcomes_of(step), function(it) return { it } end)
  if agent and outcome == "0" and decided == "-1" then
    seen = seen .. " " .. tostring(world:can_take(action, agent, exchange))
    taken = world:take(action, agent, exchange)
  else
    seen = seen .. " " .. tostring(#world:odds_of(step) > 0)
    taken = world:take_step(step, World.Outcome[decided + 1] or tonumber(outcome))
  end
  return seen .. names .. (taken and string.format(" true %d", world:outcome()) or " false") .. " " .. describe()
end

for folder in io.lines("folders.txt") do
  World = dofile(folder .. "/game_world.lua")
  local out = assert(io.open(folder .. "/actual.txt", "wb"))
  out:write(World.title, "\n")
  for line in io.lines(folder .. "/script.txt") do
    out:write(obey(line), "\n")
  end
  out:close()
end
