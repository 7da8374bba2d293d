package org.fsmgen.export.template

/** What a step does, in C#. */
class CSharpRulesTemplate {
  def static CharSequence render() '''
    // The step's rows, or the effects of its road or build; none unless each is possible.
    List<int> Outcomes(Step step)
    {
        List<int> outcomes = step.IsOnAgent ? Rows(Id(step.Action), Id(step.Agent))
            : step.Place != null ? Road(Id(step.Place.Value))
            : BuildOfPlayer() == null ? new List<int> { Data.Builds[Id(step.Build.Value)][BuildThen] }
            : new List<int>();
        foreach (int each in outcomes)
        {
            bool possible = Attempt(step, each);
            Undo();
            if (!possible)
                return new List<int>();
        }
        return outcomes;
    }

    // The rows whose `if` holds, down to the first without a chance, which must be there.
    List<int> Rows(int action, int self)
    {
        var rows = new List<int>();
        int state = values[self];
        int relation = values[RelationsAt + GroupOf(self)];
        for (int row = FindRow(action, self, state, relation); row != None; row = FirstFrom(row + 1, action, self, state, relation))
        {
            rows.Add(row);
            if (Data.Rows[row][RowChance] == Sure)
                return rows;
        }
        return new List<int>();
    }

    List<int> Road(int place)
    {
        int[] roads = RoadsFromHere();
        for (int i = 0; i < roads.Length; i += RoadEnd)
        {
            if (roads[i + RoadTo] == place && Holds(roads[i + RoadIf], Player))
                return new List<int> { roads[i + RoadThen] };
        }
        return new List<int>();
    }

    int[] RoadsFromHere() => Data.Roads.Length == 0 ? new int[0] : Data.Roads[values[PlacesAt]];

    int Roll(List<int> rows)
    {
        int number = 1;
        while (number < rows.Count && Dice() >= Data.Rows[rows[number - 1]][RowChance])
            number++;
        return number;
    }

    // Runs one outcome as far as it goes. Where it proves impossible, the caller undoes it.
    bool Attempt(Step step, int each) =>
        step.IsOnAgent ? React(Id(step.Action), Id(step.Agent), step.Exchange == null ? None : Id(step.Exchange.Value), each) : Run(each, Player);

    bool React(int actionId, int self, int exchange, int row)
    {
        int[] action = Data.Actions[actionId];
        int[] agent = Data.Agents[self];
        int next = Next(self, row);
        if (next == None || !Meets(self) || !Holds(action[ActionRequires], self) || !Holds(agent[AgentRequires], self))
            return false;
        if (action[ActionExchanges] == 0 ? exchange != None : !CanExchange(exchange, self))
            return false;
        Set(self, next);
        if (Succeeds(actionId, next))
        {
            if (action[ActionItems] == 1)
            {
                foreach (int item in Data.Wares[hasStrays ? Data.Agents.Length : self])
                {
                    if (values[HoldersAt + item] == self)
                        Set(HoldersAt + item, Player);
                }
                Run(agent[AgentItems], self);
            }
            if (action[ActionFacts] == 1)
                Run(agent[AgentFacts], self);
            if (exchange != None)
                Run(Data.Exchanges[exchange][ExchangeThen], self);
            if (!Run(action[ActionThen], self))
                return false;
        }
        return Run(Data.Rows[row][RowThen], self);
    }

    bool Meets(int self) => Data.Roads.Length == 0 || values[PlacesAt + 1 + self] == None || values[PlacesAt + 1 + self] == values[PlacesAt];

    static bool Succeeds(int action, int next) =>
        Data.Actions[action].Length == ActionSuccess || Array.IndexOf(Data.Actions[action], next, ActionSuccess) >= 0;

    bool CanExchange(int exchange, int self)
    {
        if (exchange == None || (Data.OpenOffers[0][exchange] == 0 && Array.IndexOf(Data.Agents[self], exchange, AgentOffers) < 0))
            return false;
        int item = Data.Exchanges[exchange][ExchangeItem];
        if (item != None && values[HoldersAt + item] != self)
        {
            Hinder(HoldersAt + item, "is", self);
            return false;
        }
        bool possible = Run(Data.Exchanges[exchange][ExchangeThen], self);
        Undo();
        return possible;
    }

    // The first row of the cell whose `if` holds.
    int FindRow(int action, int self, int state, int relation) => FirstFrom(CellAt(action, self, state, relation), action, self, state, relation);

    // An agent's rows are sorted by cell.
    static int CellAt(int action, int self, int state, int relation)
    {
        int low = Data.Agents[self][AgentRows];
        for (int high = low + Data.Next[self].Length; low < high;)
        {
            int middle = (low + high) / 2;
            if (Compare(Data.Rows[middle], action, state, relation) < 0)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }

    int FirstFrom(int low, int action, int self, int state, int relation)
    {
        int end = Data.Agents[self][AgentRows] + Data.Next[self].Length;
        for (int row = low; row < end && Compare(Data.Rows[row], action, state, relation) == 0; row++)
        {
            if (Holds(Data.Rows[row][RowIf], self))
                return row;
        }
        return None;
    }

    static int Compare(int[] row, int action, int state, int relation)
    {
        if (row[RowAction] != action)
            return row[RowAction] - action;
        return row[RowState] != state ? row[RowState] - state : row[RowRelation] - relation;
    }

    static int Next(int self, int row) => row == None ? None : Data.Next[self][row - Data.Agents[self][AgentRows]];

    bool Holds(int id, int self)
    {
        int[] condition = Data.Conditions[id];
        switch (condition[0])
        {
            case OpNot:
                return !Holds(condition[1], self);
            case OpIsSelf:
                return values[Variable(condition[1], self)] == self;
            case OpBetween:
                int value = values[Variable(condition[1], self)];
                return value >= condition[2] && value <= condition[3];
            default:
                bool all = condition[0] == OpAll;
                for (int i = 1; i < condition.Length; i++)
                {
                    if (Holds(condition[i], self) != all)
                        return !all;
                }
                return all;
        }
    }

    // Runs effects left to right, up to a price that the player cannot pay.
    bool Run(int id, int self)
    {
        int[] effects = Data.Effects[id];
        for (int i = 0; i < effects.Length; i += ChangeEnd)
        {
            if (!Holds(effects[i + ChangeNeeds], self))
            {
                BlamePrice(effects[i + ChangeVariable], effects[i + ChangeAdd]);
                return false;
            }
            if (effects[i + ChangeVariable] == None)
                journal.Add(new[] { None, None, effects[i + ChangeAdd] });
            if (effects[i + ChangeVariable] == None || !Holds(effects[i + ChangeIf], self))
                continue;
            int at = Variable(effects[i + ChangeVariable], self);
            long sum = (long)values[at] + effects[i + ChangeAdd];
            long value = Math.Max(effects[i + ChangeMin], Math.Min(effects[i + ChangeMax], sum));
            Set(at, effects[i + ChangeToSelf] == 1 ? self : (int)value);
        }
        return true;
    }

    static int Variable(int id, int self) =>
        id == OwnState ? self : id == OwnRelation ? RelationsAt + GroupOf(self) : id == OwnPlace ? PlacesAt + 1 + self : id;

    // An event whose condition holds before a step cannot fire in it.
    void Arm()
    {
        for (int each = 0; each < disarmed.Length; each++)
            disarmed[each] = Holds(Data.Events[each][EventIf], Player);
    }

    // Ends a step: fires the first armed event that holds until none is left, asking only those that read a change.
    void Settle()
    {
        var pending = new SortedSet<int>();
        var touched = new HashSet<int>();
        for (int read = 0; read < journal.Count || pending.Count > 0;)
        {
            if (read == journal.Count)
            {
                int first = pending.Min;
                pending.Remove(first);
                if (!disarmed[first] && Holds(Data.Events[first][EventIf], Player))
                {
                    disarmed[first] = true;
                    Run(Data.Events[first][EventThen], Player);
                }
                continue;
            }
            int at = journal[read++][0];
            if (at != None && disarmed.Length > 0)
            {
                pending.UnionWith(Data.Readers[at]);
                touched.UnionWith(Data.Readers[at]);
            }
        }
        foreach (int each in touched)
            disarmed[each] = Holds(Data.Events[each][EventIf], Player);
        Judge();
        last = journal;
        journal = new List<int[]>();
    }

    void Judge()
    {
        for (int quest = 0; quest < Data.Quests.Length; quest++)
        {
            if (values[QuestsAt + quest] != (int)Status.Open)
                continue;
            if (Holds(Data.Quests[quest][QuestWon], Player))
                Set(QuestsAt + quest, (int)Status.Won);
            else if (Holds(Data.Quests[quest][QuestFailed], Player))
                Set(QuestsAt + quest, (int)Status.Failed);
        }
    }

    // The journal notes each value with what it was and is, and under None each line that is said.
    void Set(int at, int value)
    {
        if (values[at] != value)
            journal.Add(new[] { at, values[at], value });
        values[at] = value;
    }

    void Undo()
    {
        for (int i = journal.Count - 1; i >= 0; i--)
        {
            if (journal[i][0] != None)
                values[journal[i][0]] = journal[i][1];
        }
        journal.Clear();
    }

    static int GroupOf(int agent) => Data.Agents[agent][AgentGroup];
  '''
}
