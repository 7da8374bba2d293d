package org.fsmgen.export.template

/** What a step does, in C#. */
class CSharpRulesTemplate {
  def static CharSequence render() '''
    // Runs a step as far as it goes. Where it proves impossible, the caller undoes it.
    bool Attempt(int actionId, int self, int exchange)
    {
        int[] action = Data.Actions[actionId];
        int[] agent = Data.Agents[self];
        int row = FindRow(actionId, self, values[self], values[RelationsAt + GroupOf(self)]);
        int next = Next(self, row);
        if (next == None || !Holds(action[ActionRequires], self) || !Holds(agent[AgentRequires], self))
            return false;
        if (action[ActionExchanges] == 0 ? exchange != None : !CanExchange(exchange, self))
            return false;
        Set(self, next);
        if (action.Length == ActionSuccess || Array.IndexOf(action, next, ActionSuccess) >= 0)
        {
            if (action[ActionItems] == 1)
                Run(agent[AgentItems], self);
            if (action[ActionFacts] == 1)
                Run(agent[AgentFacts], self);
            if (exchange != None)
                Run(Data.Exchanges[exchange][ExchangeThen], self);
            if (!Run(action[ActionThen], self))
                return false;
        }
        return Run(Data.Rows[row][RowThen], self);
    }

    bool CanExchange(int exchange, int self)
    {
        bool possible = Array.IndexOf(Data.Agents[self], exchange, AgentOffers) >= 0
            && values[PlacesAt + Data.Exchanges[exchange][ExchangeItem]] == self
            && Run(Data.Exchanges[exchange][ExchangeThen], self);
        Undo();
        return possible;
    }

    // The first row of the cell whose `if` holds. An agent's rows are sorted by cell.
    int FindRow(int action, int self, int state, int relation)
    {
        int low = Data.Agents[self][AgentRows];
        int end = low + Data.Next[self].Length;
        for (int high = end; low < high;)
        {
            int middle = (low + high) / 2;
            if (Compare(Data.Rows[middle], action, state, relation) < 0)
                low = middle + 1;
            else
                high = middle;
        }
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
                return false;
            if (!Holds(effects[i + ChangeIf], self))
                continue;
            int at = Variable(effects[i + ChangeVariable], self);
            long sum = (long)values[at] + effects[i + ChangeAdd];
            long value = Math.Max(effects[i + ChangeMin], Math.Min(effects[i + ChangeMax], sum));
            Set(at, effects[i + ChangeToSelf] == 1 ? self : (int)value);
        }
        return true;
    }

    static int Variable(int id, int self) => id == OwnState ? self : id == OwnRelation ? RelationsAt + GroupOf(self) : id;

    void Judge()
    {
        for (int quest = 0; quest < Data.Quests.Length; quest++)
        {
            if (values[QuestsAt + quest] != (int)Status.Open)
                continue;
            if (Holds(Data.Quests[quest][QuestWon], Player))
                values[QuestsAt + quest] = (int)Status.Won;
            else if (Holds(Data.Quests[quest][QuestFailed], Player))
                values[QuestsAt + quest] = (int)Status.Failed;
        }
    }

    // Changes a value, and notes the old one for Undo.
    void Set(int at, int value)
    {
        journal.Push(values[at]);
        journal.Push(at);
        values[at] = value;
    }

    void Undo()
    {
        while (journal.Count > 0)
        {
            int at = journal.Pop();
            values[at] = journal.Pop();
        }
    }

    static int GroupOf(int agent) => Data.Agents[agent][AgentGroup];
  '''
}
