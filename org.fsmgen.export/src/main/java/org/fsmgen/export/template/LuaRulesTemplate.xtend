package org.fsmgen.export.template

/** What a step does, in Lua. */
class LuaRulesTemplate {
  def static CharSequence render() '''
    local function group_of(agent)
      return data.agents[agent][AGENT_GROUP]
    end

    local function contains(record, from, value)
      for i = from, #record do
        if record[i] == value then
          return true
        end
      end
      return false
    end

    local function variable(id, me)
      return id == OWN_STATE and me or id == OWN_RELATION and RELATIONS_AT + group_of(me) or id == OWN_PLACE and PLACES_AT + 1 + me or id
    end

    local function holds(values, id, me)
      local condition = data.conditions[id]
      local verb, subject = condition[1], condition[2]
      if verb == OP_NOT then
        return not holds(values, subject, me)
      elseif verb == OP_IS_SELF then
        return values[variable(subject, me)] == me
      elseif verb == OP_BETWEEN then
        local value = values[variable(subject, me)]
        return value >= condition[3] and value <= condition[4]
      end
      local all = verb == OP_ALL
      for i = 2, #condition do
        if holds(values, condition[i], me) ~= all then
          return not all
        end
      end
      return all
    end

    local function compare(row, action, state, relation)
      if row[ROW_ACTION] ~= action then
        return row[ROW_ACTION] - action
      end
      return row[ROW_STATE] ~= state and row[ROW_STATE] - state or row[ROW_RELATION] - relation
    end

    local function first_from(values, low, action, me, state, relation)
      local stop = data.agents[me][AGENT_ROWS] + #data.next[me]
      while low < stop and compare(data.rows[low], action, state, relation) == 0 do
        if holds(values, data.rows[low][ROW_IF], me) then
          return low
        end
        low = low + 1
      end
      return NONE
    end

    -- An agent's rows are sorted by cell.
    local function cell_at(action, me, state, relation)
      local low = data.agents[me][AGENT_ROWS]
      local high = low + #data.next[me]
      while low < high do
        local middle = math.floor((low + high) / 2)
        if compare(data.rows[middle], action, state, relation) < 0 then
          low = middle + 1
        else
          high = middle
        end
      end
      return low
    end

    -- The first row of the cell whose `if` holds.
    local function find_row(values, action, me, state, relation)
      return first_from(values, cell_at(action, me, state, relation), action, me, state, relation)
    end

    local function next_of(me, row)
      return row == NONE and NONE or data.next[me][row - data.agents[me][AGENT_ROWS] + 1]
    end

    -- The journal notes each value with what it was and is, and under NONE each line that is said.
    local function set(world, at, value)
      if world.values[at] ~= value then
        table.insert(world.notes, { at, world.values[at], value })
        world.values[at] = value
      end
    end

    local function undo(world)
      while #world.notes > 0 do
        local entry = table.remove(world.notes)
        if entry[1] ~= NONE then
          world.values[entry[1]] = entry[2]
        end
      end
    end

    -- Runs effects left to right, up to a price that the player cannot pay.
    local function run(world, id, me)
      local effects, values = data.effects[id], world.values
      for i = 0, #effects - 1, CHANGE_END - 1 do
        if not holds(values, effects[i + CHANGE_NEEDS], me) then
          blame_price(world, effects[i + CHANGE_VARIABLE], effects[i + CHANGE_ADD])
          return false
        elseif effects[i + CHANGE_VARIABLE] == NONE then
          table.insert(world.notes, { NONE, NONE, effects[i + CHANGE_ADD] })
        elseif holds(values, effects[i + CHANGE_IF], me) then
          local at = variable(effects[i + CHANGE_VARIABLE], me)
          local sum = values[at] + effects[i + CHANGE_ADD]
          local value = math.max(effects[i + CHANGE_MIN], math.min(effects[i + CHANGE_MAX], sum))
          set(world, at, effects[i + CHANGE_TO_SELF] == 1 and me or value)
        end
      end
      return true
    end

    local function meets(values, me)
      return not World.Place[1] or values[PLACES_AT + 1 + me] == NONE or values[PLACES_AT + 1 + me] == values[PLACES_AT]
    end

    local function succeeds(action, state)
      return #data.actions[action] < ACTION_SUCCESS or contains(data.actions[action], ACTION_SUCCESS, state)
    end

    local function can_exchange(world, exchange, me)
      local item = data.exchanges[exchange][EXCHANGE_ITEM]
      if data.open_offers[0][exchange + 1] == 0 and not contains(data.agents[me], AGENT_OFFERS, exchange) then
        return false
      elseif item ~= NONE and world.values[HOLDERS_AT + item] ~= me then
        hinder(world, HOLDERS_AT + item, "is", me)
        return false
      end
      local possible = run(world, data.exchanges[exchange][EXCHANGE_THEN], me)
      undo(world)
      return possible
    end

    local function react(world, action_id, me, exchange, row)
      local values, action, agent = world.values, data.actions[action_id], data.agents[me]
      local state = next_of(me, row)
      if state == NONE or not (meets(values, me) and holds(values, action[ACTION_REQUIRES], me) and holds(values, agent[AGENT_REQUIRES], me)) then
        return false
      end
      if (action[ACTION_EXCHANGES] == 1) ~= (exchange ~= NONE) or exchange ~= NONE and not can_exchange(world, exchange, me) then
        return false
      end
      set(world, me, state)
      if succeeds(action_id, state) then
        if action[ACTION_ITEMS] == 1 then
          for _, item in ipairs(data.wares[world.has_strays and #World.Agent or me]) do
            if values[HOLDERS_AT + item] == me then
              set(world, HOLDERS_AT + item, PLAYER)
            end
          end
          run(world, agent[AGENT_ITEMS], me)
        end
        if action[ACTION_FACTS] == 1 then
          run(world, agent[AGENT_FACTS], me)
        end
        if exchange ~= NONE then
          run(world, data.exchanges[exchange][EXCHANGE_THEN], me)
        end
        if not run(world, action[ACTION_THEN], me) then
          return false
        end
      end
      return run(world, data.rows[row][ROW_THEN], me)
    end

    -- Runs one outcome as far as it goes. Where it proves impossible, the caller undoes it.
    local function attempt(world, step, each)
      if step.agent then
        return react(world, step.action, step.agent, step.exchange, each)
      end
      return run(world, each, PLAYER)
    end

    -- The rows whose `if` holds, down to the first without a chance, which must be there.
    local function rows_of(values, action, me)
      local rows, state, relation = {}, values[me], values[RELATIONS_AT + group_of(me)]
      local row = find_row(values, action, me, state, relation)
      while row ~= NONE do
        rows[#rows + 1] = row
        if data.rows[row][ROW_CHANCE] == SURE then
          return rows
        end
        row = first_from(values, row + 1, action, me, state, relation)
      end
      return {}
    end

    local function roads_from_here(values)
      return World.Place[1] and data.roads[values[PLACES_AT]] or {}
    end

    local function road_to(values, place)
      local roads = roads_from_here(values)
      for i = 0, #roads - 1, ROAD_END - 1 do
        if roads[i + ROAD_TO] == place and holds(values, roads[i + ROAD_IF], PLAYER) then
          return { roads[i + ROAD_THEN] }
        end
      end
      return {}
    end

    -- The step's rows, or the effects of its road or build; none unless each is possible.
    local function outcomes(world, step)
      local found = step.agent and rows_of(world.values, step.action, step.agent)
        or step.place and road_to(world.values, step.place)
        or world.values[BUILDS_AT] == NONE and { data.builds[step.build][BUILD_THEN] }
        or {}
      for _, each in ipairs(found) do
        local possible = attempt(world, step, each)
        undo(world)
        if not possible then
          return {}
        end
      end
      return found
    end

    local function roll(world, rows)
      local number = 1
      while number < #rows and world.dice() >= data.rows[rows[number]][ROW_CHANCE] do
        number = number + 1
      end
      return number
    end

    -- An event whose condition holds before a step cannot fire in it.
    local function arm(world)
      world.disarmed = {}
      for event, record in pairs(data.events) do
        world.disarmed[event] = holds(world.values, record[EVENT_IF], PLAYER)
      end
    end

    local function judge(world)
      local values = world.values
      for quest = 0, #World.Quest - 1 do
        if values[QUESTS_AT + quest] == ids.Status.open then
          if holds(values, data.quests[quest][QUEST_WON], PLAYER) then
            set(world, QUESTS_AT + quest, ids.Status.won)
          elseif holds(values, data.quests[quest][QUEST_FAILED], PLAYER) then
            set(world, QUESTS_AT + quest, ids.Status.failed)
          end
        end
      end
    end

    local function later(one, other)
      return one > other
    end

    -- Ends a step: fires the first armed event that holds until none is left, asking only those that read a change.
    local function settle(world)
      local values, journal, disarmed = world.values, world.notes, world.disarmed
      local pending, touched, read = {}, {}, 0
      while read < #journal or #pending > 0 do
        if read == #journal then
          local first = table.remove(pending)
          touched[first] = false
          if not disarmed[first] and holds(values, data.events[first][EVENT_IF], PLAYER) then
            disarmed[first] = true
            run(world, data.events[first][EVENT_THEN], PLAYER)
          end
        else
          read = read + 1
          local at, known = journal[read][1], #pending
          for _, event in ipairs(data.readers[at] or {}) do
            if not touched[event] then
              touched[event] = true
              table.insert(pending, event)
            end
          end
          if #pending > known then
            table.sort(pending, later)
          end
        end
      end
      for event in pairs(touched) do
        disarmed[event] = holds(values, data.events[event][EVENT_IF], PLAYER)
      end
      judge(world)
      world.last, world.notes = journal, {}
    end
  '''
}
