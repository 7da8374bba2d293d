package org.fsmgen.export.template

/** What a step did, why one is not possible, and the journal, in C#. */
class CSharpReportsTemplate {
  def static CharSequence render() '''
    /// <summary>One change, in the .game file's names. For a line, the kind is "says" and the text comes after.</summary>
    public struct Change
    {
        public string Kind, Subject, Before, After;
    }

    /// <summary>All that came of a step, events included; or of loading, or of the start.</summary>
    public struct StepResult
    {
        public int Outcome;
        public bool Succeeded;
        public State? State;
        public List<Change> Changes;
    }

    /// <summary>One thing in the way of a step: "Gold costs 5", "player is Quay". Actual is how it stands.</summary>
    public struct Hindrance
    {
        public string Kind, Subject, Test, Wanted, Actual;
    }

    /// <summary>A quest that has a stage, or is over. The text is that of its stage.</summary>
    public struct Entry
    {
        public Quest Quest;
        public string Title, Text;
        public Status Status;
        public Stage? Stage;
    }

    // Null unless WhyNot is at work.
    List<Hindrance> hindrances;

    public StepResult Result() => new StepResult { Outcome = Outcome, Succeeded = succeeded, State = reached, Changes = last.ConvertAll(ChangeOf) };

    static Change ChangeOf(int[] entry)
    {
        int at = entry[0];
        return at == None
            ? new Change { Kind = "says", Subject = Data.LineNames.Spellings[entry[2]], Before = "", After = Data.LineTexts[entry[2]] }
            : new Change { Kind = KindOf(at), Subject = SubjectOf(at), Before = Plain(Label(at, entry[1])), After = Plain(Label(at, entry[2])) };
    }

    public List<Entry> Journal()
    {
        var entries = new List<Entry>();
        foreach (Quest quest in EveryQuest())
        {
            Stage? stage = StageOf(quest);
            if (stage != null || StatusOf(quest) != Status.Open)
                entries.Add(new Entry { Quest = quest, Title = TextOf(quest), Status = StatusOf(quest), Stage = stage, Text = stage == null ? "" : TextOf(stage.Value) });
        }
        return entries;
    }

    /// <summary>Empty for a step that is possible.</summary>
    public List<Hindrance> WhyNot(Step step)
    {
        var found = new List<Hindrance>();
        if (CanTake(step))
            return found;
        hindrances = found;
        if (step.IsOnAgent)
            BlameAction(step, Id(step.Action), Id(step.Agent));
        else if (step.Place != null)
            BlameRoads(Id(step.Place.Value));
        else
            Hinder(BuildsAt, "is", None);
        hindrances = null;
        return found;
    }

    void BlameRoads(int to)
    {
        int[] roads = RoadsFromHere();
        List<int> open = Road(to);
        for (int i = 0; open.Count == 0 && i < roads.Length; i += RoadEnd)
        {
            if (roads[i + RoadTo] == to)
                Blame(roads[i + RoadIf], Player, true);
        }
        foreach (int effects in open)
        {
            Run(effects, Player);
            Undo();
        }
        if (hindrances.Count == 0)
            Hinder(PlacesAt, "no road to", to);
    }

    void BlameAction(Step step, int action, int self)
    {
        if (!Meets(self))
            Hinder(PlacesAt, "is", values[PlacesAt + 1 + self]);
        Blame(Data.Agents[self][AgentRequires], self, true);
        Blame(Data.Actions[action][ActionRequires], self, true);
        List<int> rows = Rows(action, self);
        bool reacts = rows.Count > 0 && rows.TrueForAll(row => Next(self, row) != None);
        for (int i = 0; reacts && i < rows.Count && hindrances.Count == 0; i++)
        {
            Attempt(step, rows[i]);
            Undo();
        }
        if (!reacts && hindrances.Count == 0)
        {
            int relation = values[RelationsAt + GroupOf(self)];
            int end = rows.Count == 0 ? Data.Agents[self][AgentRows] + Data.Next[self].Length : rows[rows.Count - 1] + 1;
            for (int row = CellAt(action, self, values[self], relation); row < end && Compare(Data.Rows[row], action, values[self], relation) == 0; row++)
                Blame(Data.Rows[row][RowIf], self, Next(self, row) != None);
        }
        if (hindrances.Count == 0)
            Hinder(self, "no reaction to", NameOf(step.Action), Plain(Label(self, values[self])));
    }

    // Notes the tests for which a condition does not come out as wanted.
    void Blame(int id, int self, bool wanted)
    {
        int[] condition = Data.Conditions[id];
        if (Holds(id, self) == wanted)
            return;
        if (condition[0] == OpIsSelf || (condition[0] == OpBetween && condition[2] == condition[3]))
            Hinder(Variable(condition[1], self), wanted ? "is" : "is not", condition[0] == OpIsSelf ? self : condition[2]);
        else if (condition[0] == OpBetween && condition[3] == int.MaxValue)
            Hinder(condition[1], wanted ? ">=" : "<=", wanted ? condition[2] : condition[2] - 1);
        else if (condition[0] == OpBetween)
            Hinder(condition[1], wanted ? "<=" : ">=", wanted ? condition[3] : condition[3] + 1);
        else
            for (int i = 1; i < condition.Length; i++)
                Blame(condition[i], self, wanted != (condition[0] == OpNot));
    }

    void BlamePrice(int at, int add)
    {
        if (hindrances != null && at >= CountersAt)
            Hinder(at, "costs", Label(at, -add), ((long)values[at] - TypeOf(at)[TypeMin]).ToString(CultureInfo.InvariantCulture));
        else
            Hinder(at, "is", Player);
    }

    void Hinder(int at, string test, int wanted)
    {
        if (hindrances != null)
            Hinder(at, test, Plain(Label(at, wanted)), Plain(Label(at, values[at])));
    }

    void Hinder(int at, string test, string wanted, string actual) =>
        hindrances.Add(new Hindrance { Kind = KindOf(at), Subject = SubjectOf(at), Test = test, Wanted = wanted, Actual = actual });
  '''
}
