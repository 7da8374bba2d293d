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
      return id == OWN_STATE and me or id == OWN_RELATION and RELATIONS_AT + group_of(me) or id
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

    -- The first row of the cell whose `if` holds. An agent's rows are sorted by cell.
    local function find_row(values, action, me, state, relation)
      local low = data.agents[me][AGENT_ROWS]
      local stop = low + #data.next[me]
      local high = stop
      while low < high do
        local middle = math.floor((low + high) / 2)
        if compare(data.rows[middle], action, state, relation) < 0 then
          low = middle + 1
        else
          high = middle
        end
      end
      while low < stop and compare(data.rows[low], action, state, relation) == 0 do
        if holds(values, data.rows[low][ROW_IF], me) then
          return low
        end
        low = low + 1
      end
      return NONE
    end

    local function next_of(me, row)
      return row == NONE and NONE or data.next[me][row - data.agents[me][AGENT_ROWS] + 1]
    end

    -- Changes a value, and notes the old one for undo.
    local function set(world, at, value)
      table.insert(world.journal, world.values[at])
      table.insert(world.journal, at)
      world.values[at] = value
    end

    local function undo(world)
      while #world.journal > 0 do
        local at = table.remove(world.journal)
        world.values[at] = table.remove(world.journal)
      end
    end

    -- Runs effects left to right, up to a price that the player cannot pay.
    local function run(world, id, me)
      local effects, values = data.effects[id], world.values
      for i = 0, #effects - 1, CHANGE_END - 1 do
        if not holds(values, effects[i + CHANGE_NEEDS], me) then
          return false
        elseif holds(values, effects[i + CHANGE_IF], me) then
          local at = variable(effects[i + CHANGE_VARIABLE], me)
          local sum = values[at] + effects[i + CHANGE_ADD]
          local value = math.max(effects[i + CHANGE_MIN], math.min(effects[i + CHANGE_MAX], sum))
          set(world, at, effects[i + CHANGE_TO_SELF] == 1 and me or value)
        end
      end
      return true
    end

    local function can_exchange(world, exchange, me)
      local possible = contains(data.agents[me], AGENT_OFFERS, exchange)
        and world.values[PLACES_AT + data.exchanges[exchange][EXCHANGE_ITEM]] == me
        and run(world, data.exchanges[exchange][EXCHANGE_THEN], me)
      undo(world)
      return possible
    end

    -- Runs a step as far as it goes. Where it proves impossible, the caller undoes it.
    local function attempt(world, action_id, me, exchange)
      local values, action, agent = world.values, data.actions[action_id], data.agents[me]
      local row = find_row(values, action_id, me, values[me], values[RELATIONS_AT + group_of(me)])
      local state = next_of(me, row)
      if state == NONE or not (holds(values, action[ACTION_REQUIRES], me) and holds(values, agent[AGENT_REQUIRES], me)) then
        return false
      end
      if (action[ACTION_EXCHANGES] == 1) ~= (exchange ~= NONE) or exchange ~= NONE and not can_exchange(world, exchange, me) then
        return false
      end
      set(world, me, state)
      if #action < ACTION_SUCCESS or contains(action, ACTION_SUCCESS, state) then
        if action[ACTION_ITEMS] == 1 then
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

    local function judge(values)
      for quest = 0, #World.Quest - 1 do
        if values[QUESTS_AT + quest] == ids.Status.open then
          if holds(values, data.quests[quest][QUEST_WON], PLAYER) then
            values[QUESTS_AT + quest] = ids.Status.won
          elseif holds(values, data.quests[quest][QUEST_FAILED], PLAYER) then
            values[QUESTS_AT + quest] = ids.Status.failed
          end
        end
      end
    end
  '''
}
