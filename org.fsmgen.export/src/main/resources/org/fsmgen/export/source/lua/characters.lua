-- Plays the characters by their tables: the first row of a goal that fits has the next deed.
local Characters = {}

local NONE = -1

-- The fields of a goal and of a row.
local PURSUED, WORD, ROWS, NUMBER, DRAW, DOUBTS = 1, 2, 3, 4, 5, 6
local FITS, WILLING, DEED = 3, 4, 5

local function goal_of(machine, agent)
  local data = machine.data
  for _, id in ipairs(data.lists[data.minds[0][agent + 1]]) do
    if machine:holds(data.goals[id][PURSUED], agent) then
      return data.goals[id]
    end
  end
end

local function row_for(machine, goal, agent, heeds_draw)
  for _, id in ipairs(machine.data.lists[goal[ROWS]]) do
    local row = machine.data.plans[id]
    if (not heeds_draw or machine:holds(row[WILLING], agent)) and machine:holds(row[FITS], agent) then
      return row
    end
  end
end

local function lasting_row(machine, goal, agent)
  local held = machine.data.lists[goal[DRAW]][1]
  return held and machine.values[held] == goal[NUMBER] and row_for(machine, goal, agent, true)
end

-- A new draw is held only with a deed. Without a plan the old one is given up too.
-- In a world from another version's save, a row's deed may be impossible, and then all stays as it was.
local function draw_anew(machine, goal, agent, dice)
  local values, draw, old = machine.values, machine.data.lists[goal[DRAW]], {}
  for i, at in ipairs(draw) do
    old[i], values[at] = values[at], 0
  end
  for i = DOUBTS, #goal, 2 do
    values[draw[1]], values[goal[i]] = goal[NUMBER], dice() < goal[i + 1] and 0 or 1
  end
  local row = row_for(machine, goal, agent, true)
  if draw[1] and not (row and machine:allows(row, agent)) then
    for i, at in ipairs(draw) do
      values[at] = not row and old[1] ~= 0 and 0 or old[i]
    end
  end
  return row
end

-- The word for the goal that the agent pursues, or nil.
function Characters.wanted(machine, agent)
  local goal = goal_of(machine, agent)
  return goal and goal[WORD]
end

-- By the draw that lasts, or else as if it were willing to do anything.
function Characters.next_deed(machine, agent)
  local goal = goal_of(machine, agent)
  local row = goal and (lasting_row(machine, goal, agent) or row_for(machine, goal, agent, false))
  return row and machine:allows(row, agent) and row[DEED] or NONE
end

-- Gives the deed that was done, or NONE.
function Characters.take_turn(machine, agent, dice)
  local goal = goal_of(machine, agent)
  local row = goal and (lasting_row(machine, goal, agent) or draw_anew(machine, goal, agent, dice))
  if not (row and machine:allows(row, agent)) then
    machine:pass()
    return NONE
  end
  machine:perform(row, agent)
  return row[DEED]
end

return Characters
