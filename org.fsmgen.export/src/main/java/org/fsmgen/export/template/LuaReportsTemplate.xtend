package org.fsmgen.export.template

/** What a step did, why one is not possible, and the journal, in Lua. */
class LuaReportsTemplate {
  def static CharSequence render() '''
    -- All that came of a step, events included; or of loading, or of the start. It has outcome, succeeded, state and changes.
    -- Each change has kind, subject, before and after. For a line, the kind is "says" and the text comes after.
    function World:result()
      local changes = {}
      for i, entry in ipairs(self.last) do
        local at, line = entry[1], World.Line[entry[3] + 1]
        changes[i] = at == NONE and { kind = "says", subject = line, before = "", after = World.LineText[line] }
          or { kind = kind_of(at), subject = subject_of(at), before = plain(label_of(at, entry[2])), after = plain(label_of(at, entry[3])) }
      end
      return { outcome = self.rolled, succeeded = self.succeeded, state = self.reached, changes = changes }
    end

    -- The quests that have a stage, or are over: each with quest, title, status, stage and the stage's text.
    function World:journal()
      local entries = {}
      for _, quest in ipairs(World.Quest) do
        local stage, status = self:stage_of(quest), self:status_of(quest)
        if stage or status ~= "open" then
          entries[#entries + 1] = { quest = quest, title = World.QuestText[quest], status = status, stage = stage, text = stage and World.StageText[stage] or "" }
        end
      end
      return entries
    end

    -- Notes the tests for which a condition does not come out as wanted.
    local function blame(world, id, me, wanted)
      local condition = data.conditions[id]
      local verb, subject, low, high = condition[1], condition[2], condition[3], condition[4]
      if holds(world.values, id, me) == wanted then
        return
      elseif verb == OP_IS_SELF or verb == OP_BETWEEN and low == high then
        hinder(world, variable(subject, me), wanted and "is" or "is not", low or me)
      elseif verb == OP_BETWEEN and high == 2147483647 then
        hinder(world, subject, wanted and ">=" or "<=", wanted and low or low - 1)
      elseif verb == OP_BETWEEN then
        hinder(world, subject, wanted and "<=" or ">=", wanted and high or high + 1)
      else
        for i = 2, #condition do
          blame(world, condition[i], me, wanted ~= (verb == OP_NOT))
        end
      end
    end

    local function blame_roads(world, to)
      local roads, open = roads_from_here(world.values), road_to(world.values, to)[1]
      for i = 0, open and -1 or #roads - 1, ROAD_END - 1 do
        if roads[i + ROAD_TO] == to then
          blame(world, roads[i + ROAD_IF], PLAYER, true)
        end
      end
      if open then
        run(world, open, PLAYER)
        undo(world)
      end
      if #world.hindrances == 0 then
        hinder(world, PLACES_AT, "no road to", to)
      end
    end

    local function blame_action(world, step)
      local values, action, me, found = world.values, step.action, step.agent, world.hindrances
      if not meets(values, me) then
        hinder(world, PLACES_AT, "is", values[PLACES_AT + 1 + me])
      end
      blame(world, data.agents[me][AGENT_REQUIRES], me, true)
      blame(world, data.actions[action][ACTION_REQUIRES], me, true)
      local rows, relation = rows_of(values, action, me), values[RELATIONS_AT + group_of(me)]
      local reacts = #rows > 0
      for _, row in ipairs(rows) do
        reacts = reacts and next_of(me, row) ~= NONE
      end
      for _, row in ipairs(rows) do
        if reacts and #found == 0 then
          attempt(world, step, row)
          undo(world)
        end
      end
      if not reacts and #found == 0 then
        for row = cell_at(action, me, values[me], relation), rows[#rows] or data.agents[me][AGENT_ROWS] + #data.next[me] - 1 do
          if compare(data.rows[row], action, values[me], relation) == 0 then
            blame(world, data.rows[row][ROW_IF], me, next_of(me, row) ~= NONE)
          end
        end
      end
      if #found == 0 then
        note(world, me, "no reaction to", World.Action[action + 1], plain(label_of(me, values[me])))
      end
    end

    -- What is in the way of a step, each with kind, subject, test, wanted and actual: "Gold costs 5", "player is Quay".
    function World:why_not(named)
      local step, found = numbered(named), {}
      if #outcomes(self, step) == 0 then
        self.hindrances = found
        if step.agent then
          blame_action(self, step)
        elseif step.place then
          blame_roads(self, step.place)
        else
          hinder(self, BUILDS_AT, "is", NONE)
        end
        self.hindrances = nil
      end
      return found
    end
  '''

  /** What the rules need, and so must come before them. */
  def static CharSequence notes() '''
    local function note(world, at, test, wanted, actual)
      table.insert(world.hindrances, { kind = kind_of(at), subject = subject_of(at), test = test, wanted = wanted, actual = actual })
    end

    -- A world has hindrances only while why_not is at work.
    local function hinder(world, at, test, wanted)
      if world.hindrances then
        note(world, at, test, plain(label_of(at, wanted)), plain(label_of(at, world.values[at])))
      end
    end

    local function blame_price(world, at, add)
      if world.hindrances and at >= COUNTERS_AT then
        note(world, at, "costs", label_of(at, 0 - add), label_of(at, world.values[at] - type_of(at)[TYPE_MIN]))
      else
        hinder(world, at, "is", PLAYER)
      end
    end
  '''
}
