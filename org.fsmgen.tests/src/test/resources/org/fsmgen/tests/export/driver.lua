-- Follows the script in each folder through the public functions alone, and writes down what it sees.
local World, world

local function each(names, value)
  local parts = {}
  for index, name in ipairs(names) do
    parts[index] = tostring(name) .. "=" .. tostring(value(name)) .. ", "
  end
  return table.concat(parts)
end

local function describe()
  return each(World.Agent, function(it) return (world:state_of(it) or "-") .. "/" .. world:relation_of(it) end)
    .. each(World.Group, function(it) return world:relation_of(it) end)
    .. each(World.Item, function(it) return tostring(world:has(it)) .. "/" .. (world:holder_of(it) or "-") end)
    .. each(World.Fact, function(it) return world:knows(it) end)
    .. each(World.Counter, function(it) return world:value_of(it) end)
    .. each(World.Quest, function(it) return world:status_of(it) end)
    .. each(world:possible_steps(), function() return "" end)
    .. world:save()
end

local function weigh()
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
  local verb, a, b, c, d = line:match("^(%a+) ?(%d*) ?(%d*) ?(%-?%d*) ?(%d*)")
  if verb == "new" then
    world = World.new()
    return describe()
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
  local seen = (world:next_state(action, agent) or "-") .. " " .. tostring(world:can_take(action, agent, exchange))
  seen = seen .. " " .. tostring(world:take(action, agent, exchange))
  return seen .. " " .. describe()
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
