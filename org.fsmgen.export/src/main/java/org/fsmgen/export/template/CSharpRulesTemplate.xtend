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
            case OpHas:
                return values[PlacesAt + condition[2]] == (condition[1] == Self ? self : condition[1]);
            case OpKnows:
                return values[FactsAt + condition[1]] == 1;
            case OpIs:
                return values[condition[1] == Self ? self : condition[1]] == condition[2];
            case OpStands:
                return values[RelationsAt + (condition[1] == Self ? GroupOf(self) : condition[1])] == condition[2];
            case OpBetween:
                int value = values[CountersAt + condition[1]];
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
        for (int i = 0; i < effects.Length; i += 3)
        {
            if (!Apply(effects[i], effects[i + 1], effects[i + 2], self))
                return false;
        }
        return true;
    }

    bool Apply(int verb, int subject, int value, int self)
    {
        switch (verb)
        {
            case OpGains:
                Set(PlacesAt + subject, Player);
                return true;
            case OpTakes:
                Move(subject, self, Player);
                return true;
            case OpLoses:
                Move(subject, Player, Nowhere);
                return true;
            case OpGives:
                return Move(subject, Player, self);
            case OpLearns:
                Set(FactsAt + subject, value);
                return true;
            case OpBecomes:
                Set(subject == Self ? self : subject, value);
                return true;
            case OpTurns:
                Set(RelationsAt + (subject == Self ? GroupOf(self) : subject), value);
                return true;
            case OpSets:
                Set(CountersAt + subject, value);
                return true;
            default:
                int[] range = Data.Counters[subject];
                long sum = (long)values[CountersAt + subject] + value;
                Set(CountersAt + subject, (int)Math.Max(range[0], Math.Min(range[1], sum)));
                return verb != OpPays || sum >= range[0];
        }
    }

    bool Move(int item, int from, int to)
    {
        bool there = values[PlacesAt + item] == from;
        if (there)
            Set(PlacesAt + item, to);
        return there;
    }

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
