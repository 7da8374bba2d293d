using System;
using System.Collections.Generic;

/// <summary>
/// Runs a game's rules on one array of values. It knows numbers alone: a step is a number for each of its parts,
/// and self is an agent's id or None for the player.
/// </summary>
sealed class Machine : Frame
{
    public const int Sure = 100;

    // The fields of a rule, of a self and of an outcome.
    const int Admission = 0, Body = 1, Topic = 2, Selectors = 3, IsReserved = 5, Parts = 6;
    const int Offered = 0, FirstOutcome = 1, Picks = 2;
    const int When = 3, Chance = 4, Effects = 5, Name = 6;

    /// <summary>What came of the last step: a variable with what it was and is, or under None a line.</summary>
    public List<int[]> Last;
    public int Outcome, Actor = None;
    public bool Succeeded = true;

    readonly Dictionary<string, int[][]> data;
    readonly int[][] rules, lists, outcomes, events, repeats;
    readonly int firstStatus, selfPart;
    readonly bool[] disarmed;
    // For each quest that repeats, whether its condition held before the step.
    readonly bool[] met;

    /// <summary>At the start of the game without values; else with those of a save, and the mends that are due.</summary>
    public Machine(Dictionary<string, int[][]> data, int[] saved, List<int[]> mends) : base(data, saved ?? (int[])data["start"][0].Clone())
    {
        this.data = data;
        rules = data["rules"];
        lists = data["lists"];
        outcomes = data["outcomes"];
        events = data["events"];
        repeats = data["repeats"];
        firstStatus = data["layout"][0][3];
        selfPart = data["layout"][0][4];
        int firstReview = data["layout"][0][6];
        disarmed = new bool[events.Length];
        for (int id = 0; id < firstReview; id++)
            disarmed[id] = Admits(events[id], None);
        met = Array.ConvertAll(repeats, quest => Holds(quest[1], None));
        // One may have been won in a version in which it did not repeat.
        foreach (int[] quest in repeats)
            Values[quest[0]] = Values[quest[0]] == 1 ? 0 : Values[quest[0]];
        if (saved == null)
            Run(data["opening"][0][0], None, false);
        foreach (int[] mend in mends)
        {
            if (Admits(mend, None))
                Run(mend[Body], None, false);
        }
        // The world may come from elsewhere, so every goal is reviewed.
        Settle(firstReview);
    }

    /// <summary>The pick of the cell's first outcome whose guard holds, or None. Allocates nothing.</summary>
    public int PickIn(int self, int topic, int first, int second)
    {
        for (int at = CellAt(self, topic, first, second); Compare(self, at, topic, first, second) == 0; at++)
        {
            if (Holds(OutcomeAt(self, at)[When], self))
                return PicksOf(self)[at];
        }
        return None;
    }

    /// <summary>The steps that are possible with this self.</summary>
    public List<int[]> Steps(int self)
    {
        var offered = new List<int>(lists[selves[self + 1][Offered]]);
        foreach (int at in Holdings(self))
            offered.AddRange(lists[data["opened"][0][at - firstHolder]]);
        offered.Sort();
        return Possible(offered, self);
    }

    /// <summary>The moves that an agent can make, or for None the world itself.</summary>
    public List<int[]> Moves(int owner) => Possible(new List<int>(lists[data["moves"][0][owner + 1]]), None);

    /// <summary>The names that the engine may give the step's outcome; none if it has no say.</summary>
    public List<int> NamesOf(int[] step) =>
        Outcomes(RuleOf(step), step[selfPart]).ConvertAll(place => NameAt(step[selfPart], place)).FindAll(name => name != None);

    List<int[]> Possible(List<int> offered, int self)
    {
        var steps = new List<int[]>();
        for (int i = 0; i < offered.Count; i++)
        {
            if ((i > 0 && offered[i] == offered[i - 1]) || Outcomes(offered[i], self).Count == 0)
                continue;
            var step = new int[rules[offered[i]].Length - Parts];
            Array.Copy(rules[offered[i]], Parts, step, 0, step.Length);
            step[selfPart] = self;
            steps.Add(step);
        }
        return steps;
    }

    /// <summary>How likely each outcome of the step is, from 0 to 1; none if it is not possible.</summary>
    public double[] Odds(int[] step)
    {
        List<int> places = Outcomes(RuleOf(step), step[selfPart]);
        var odds = new double[places.Count];
        double left = 1;
        for (int i = 0; i < odds.Length; i++)
        {
            bool isNamed = NameAt(step[selfPart], places[i]) != None;
            odds[i] = isNamed || i + 1 == odds.Length ? left : left * ChanceAt(step[selfPart], places[i]) / Sure;
            left -= isNamed ? 0 : odds[i];
        }
        return odds;
    }

    /// <summary>Takes the outcome of that number, from 1, or for 0 the one that the dice give. The caller must have chosen it by its name if it has one.</summary>
    public bool Take(int[] step, int number, bool isNamed, Func<int> dice)
    {
        int self = step[selfPart], rule = RuleOf(step);
        List<int> places = Outcomes(rule, self);
        if (places.Count == 0 || number < 0 || number > places.Count || isNamed != (NameAt(self, places[0]) != None))
            return false;
        Outcome = Math.Max(1, number);
        while (number == 0 && Outcome < places.Count && dice() >= ChanceAt(self, places[Outcome - 1]))
            Outcome++;
        Attempt(rules[rule], self, places[Outcome - 1]);
        Actor = self;
        Succeeded = !missed;
        Settle(events.Length);
        return true;
    }

    /// <summary>Whether this self could do the deed, which starts with a guard and a body.</summary>
    public bool Allows(int[] deed, int self) => Admits(deed, self) && WouldSucceed(deed, self, None);

    /// <summary>Does a deed that is allowed.</summary>
    public void Perform(int[] deed, int self)
    {
        Succeeded = Attempt(deed, self, None);
        Outcome = 1;
        Actor = None;
        Settle(events.Length);
    }

    /// <summary>Leaves the result of a turn in which nothing was done.</summary>
    public void Pass()
    {
        Succeeded = false;
        Outcome = 0;
        Actor = None;
        Last = new List<int[]>();
    }

    /// <summary>
    /// What is in the way of a step: a variable, the word of a test, and the wanted and the actual value.
    /// Where the step is not on offer, the part that it wants comes last. A limit has no variable, and its id as the wanted value.
    /// </summary>
    public List<long[]> Hindrances(int[] step)
    {
        var found = hindrances = new List<long[]>();
        bool isUnexplained = Outcomes(RuleOf(step), step[selfPart]).Count == 0 && found.Count == 0;
        hindrances = null;
        foreach (int[] absence in data["absences"])
        {
            if (!isUnexplained || step[absence[0]] == None)
                continue;
            int at = Variable(absence[1], step[selfPart]);
            found.Add(new long[] { at, absence[2], None, Values[at], absence[0] });
        }
        return found;
    }

    // The rules are sorted by their parts, in which any agent is 0.
    int RuleOf(int[] step)
    {
        for (int low = 0, high = rules.Length; low < high;)
        {
            int middle = (low + high) / 2, order = 0;
            for (int i = 0; order == 0 && i < step.Length; i++)
                order = rules[middle][Parts + i] - (i == selfPart ? Math.Min(step[i], 0) : step[i]);
            if (order == 0)
                return rules[middle][IsReserved] == 0 || Array.BinarySearch(lists[selves[step[selfPart] + 1][Offered]], middle) >= 0 ? middle : None;
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle;
        }
        return None;
    }

    // The places of the outcomes that the rule could have now; none unless each is possible.
    List<int> Outcomes(int id, int self)
    {
        List<int> places = id != None && Admits(rules[id], self) ? Choose(rules[id], self) : new List<int>();
        foreach (int place in places)
        {
            if (!WouldSucceed(rules[id], self, place))
                return new List<int>();
        }
        return places;
    }

    bool WouldSucceed(int[] rule, int self, int place)
    {
        bool possible = Attempt(rule, self, place);
        Undo();
        notes.Clear();
        return possible;
    }

    // Those of the cell whose guard holds, down to the first that is sure, without those that a named one hides; none if one has no pick.
    List<int> Choose(int[] rule, int self)
    {
        if (rule[Topic] == None)
            return new List<int> { None };
        int first = Values[Variable(rule[Selectors], self)], second = Values[Variable(rule[Selectors + 1], self)];
        int start = CellAt(self, rule[Topic], first, second), end = start;
        var places = new List<int>();
        bool ended = false, decided = false, refused = false;
        for (; !ended && Compare(self, end, rule[Topic], first, second) == 0; end++)
        {
            int[] it = OutcomeAt(self, end);
            if (!Holds(it[When], self))
                continue;
            ended = IsSure(it);
            if (IsHidden(self, end, places))
                continue;
            places.Add(end);
            refused |= PicksOf(self)[end] == None;
            decided |= it[Chance] == None;
        }
        if (decided && !refused)
            return places;
        bool hasNames = places.Count > 0 && NameAt(self, places[0]) != None;
        for (int at = start; hindrances != null && at < end; at++)
        {
            int[] it = OutcomeAt(self, at);
            bool refuses = PicksOf(self)[at] == None;
            if ((refuses || IsSure(it) || (it[Name] != None && !hasNames)) && !IsHidden(self, at, places))
                Blame(it[When], self, !refuses);
        }
        places.Clear();
        return places;
    }

    // A named outcome hides those below it that are sure, or have its name.
    bool IsHidden(int self, int place, List<int> chosen)
    {
        for (int i = 0; i < chosen.Count && chosen[i] < place; i++)
        {
            int name = NameAt(self, chosen[i]);
            if (name != None && (name == NameAt(self, place) || IsSure(OutcomeAt(self, place))))
                return true;
        }
        return false;
    }

    static bool IsSure(int[] outcome) => outcome[Chance] == None && outcome[Name] == None;

    int NameAt(int self, int place) => place == None ? None : OutcomeAt(self, place)[Name];

    long ChanceAt(int self, int place) => Clamp(Sum(OutcomeAt(self, place)[Chance], self), 1, Sure - 1);

    int CellAt(int self, int topic, int first, int second)
    {
        int low = 0;
        for (int high = PicksOf(self).Length; low < high;)
        {
            int middle = (low + high) / 2;
            if (Compare(self, middle, topic, first, second) < 0)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }

    int Compare(int self, int place, int topic, int first, int second)
    {
        if (place == PicksOf(self).Length)
            return 1;
        int[] cell = OutcomeAt(self, place);
        return cell[0] != topic ? cell[0] - topic : cell[1] != first ? cell[1] - first : cell[2] - second;
    }

    int[] OutcomeAt(int self, int place) => outcomes[selves[self + 1][FirstOutcome] + place];

    int[] PicksOf(int self) => lists[selves[self + 1][Picks]];

    // While hindrances are sought, it goes on to find all.
    bool Admits(int[] rule, int self) => Run(rule[Admission], self, hindrances != null);

    bool Attempt(int[] rule, int self, int place)
    {
        pick = place == None ? None : PicksOf(self)[place];
        missed = false;
        return Run(rule[Body], self, false) && (place == None || Run(OutcomeAt(self, place)[Effects], self, false));
    }

    // Ends a step: fires the first armed event that holds until none is left, asking only those that read a change
    // and all from the first pending one on, and then judges the quests. An event whose guard held before is not armed.
    void Settle(int firstPending)
    {
        var pending = new SortedSet<int>();
        for (int due = firstPending; due < events.Length; due++)
            pending.Add(due);
        var asked = new List<int>();
        for (int read = 0; events.Length > 0 && (read < notes.Count || pending.Count > 0);)
        {
            if (read < notes.Count)
            {
                foreach (int reader in lists[data["readers"][0][notes[read++][0] + 1]])
                    pending.Add(reader);
                continue;
            }
            int id = pending.Min;
            pending.Remove(id);
            asked.Add(id);
            if (!disarmed[id] && Admits(events[id], None))
            {
                disarmed[id] = true;
                Run(events[id][Body], None, false);
            }
        }
        foreach (int id in asked)
            disarmed[id] = Admits(events[id], None);
        Judge();
        Last = notes;
        notes = new List<int[]>();
    }

    // A win of a quest that repeats is noted, and changes no status.
    void Judge()
    {
        for (int id = 0; id < repeats.Length; id++)
        {
            bool wasMet = met[id];
            met[id] = Holds(repeats[id][1], None);
            if (met[id] && !wasMet && Values[repeats[id][0]] == 0)
                notes.Add(new[] { repeats[id][0], 0, 1 });
        }
        int at = firstStatus;
        foreach (int[] quest in data["quests"])
        {
            if (Values[at] == 0)
                Set(at, Holds(quest[0], None) ? 1 : Holds(quest[1], None) ? 2 : 0);
            at++;
        }
    }
}
