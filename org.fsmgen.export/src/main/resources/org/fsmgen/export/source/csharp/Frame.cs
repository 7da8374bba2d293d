using System;
using System.Collections.Generic;

/// <summary>Tests guards and runs instructions on one array of values, and notes what they change.</summary>
abstract class Frame
{
    public const int None = -1;

    enum Guard { All, Any, Not, Within, IsSelf, Beside, Affords, Weighs }
    enum Instruction { Sequence, Require, Assign, AssignSelf, AssignPick, Add, Say, If, Release, Own, Miss, Reckon, Afford, Put, Count, Heed }
    enum Test { Is, IsNot, AtLeast, AtMost, Costs, Exceeds }

    const long Billion = 1000000000;
    // The field of a self at which its own variables begin.
    const int Variables = 3;

    public readonly int[] Values;

    protected readonly int[][] selves;
    protected readonly int firstHolder;
    // A variable with what it was and is, or under None a line.
    protected List<int[]> notes = new List<int[]>();
    // Null unless they are sought.
    protected List<long[]> hindrances;
    protected int pick;
    protected bool missed;

    readonly int[][] guards, sums, programs;
    readonly int firstOwn, holdersEnd, firstTest;
    readonly Dictionary<int, List<int>> everHeld = new Dictionary<int, List<int>>();
    // What has been worked out: an effect's amount, and an exchange's price and goods.
    readonly long[] amounts = new long[3];

    protected Frame(Dictionary<string, int[][]> data, int[] values)
    {
        Values = values;
        selves = data["selves"];
        guards = data["guards"];
        sums = data["sums"];
        programs = data["programs"];
        int[] layout = data["layout"][0];
        firstOwn = layout[0];
        firstHolder = layout[1];
        holdersEnd = layout[2];
        firstTest = layout[5];
        for (int at = firstHolder; at < holdersEnd; at++)
            Hold(at);
    }

    /// <summary>The variable that is meant, where it may be one of self's own.</summary>
    public int Variable(int id, int self) => id < firstOwn ? id : selves[self + 1][Variables + id - firstOwn];

    public long Sum(int id, int self)
    {
        int[] it = sums[id];
        long total = 0;
        for (int i = 0; i < it.Length; i += 4)
        {
            if (it[i + 3] == None || Holds(it[i + 3], self))
                total += Wide(it, i) * (it[i + 2] == None ? 1 : Values[it[i + 2]]);
        }
        return total;
    }

    static long Wide(int[] fields, int at) => fields[at] * Billion + fields[at + 1];

    protected static long Clamp(long value, long least, long most) => Math.Max(least, Math.Min(most, value));

    public bool Holds(int id, int self)
    {
        int[] it = guards[id];
        var kind = (Guard)it[0];
        if (kind == Guard.Weighs)
        {
            long above = Sum(it[1], self) - it[2];
            return above == 0 || Math.Sign(above) == it[3];
        }
        if (kind > Guard.Not)
        {
            int value = Values[Variable(it[1], self)];
            return kind == Guard.Within ? value >= it[2] && value <= it[3]
                : kind == Guard.IsSelf ? value == self
                : kind == Guard.Affords ? (long)value - it[3] >= it[2]
                : Values[Variable(it[2], self)] < 0 || Values[Variable(it[2], self)] == value;
        }
        if (kind == Guard.Not)
            return !Holds(it[1], self);
        for (int i = 1; i < it.Length; i++)
        {
            if (Holds(it[i], self) != (kind == Guard.All))
                return kind != Guard.All;
        }
        return kind == Guard.All;
    }

    // Notes the tests for which the guard does not come out as wanted.
    protected void Blame(int id, int self, bool wanted)
    {
        if (hindrances == null || Holds(id, self) == wanted)
            return;
        int[] it = guards[id];
        var kind = (Guard)it[0];
        Test same = wanted ? Test.Is : Test.IsNot;
        if (kind <= Guard.Not)
            for (int i = 1; i < it.Length; i++)
                Blame(it[i], self, wanted != (kind == Guard.Not));
        else if (kind == Guard.Affords)
            Hinder(Variable(it[1], self), Test.Costs, it[2], it[3]);
        else if (kind == Guard.Weighs)
            BlameTerms(sums[it[1]], self, it[2] - Sum(it[1], self) + (wanted ? 0 : it[3] > 0 ? -1 : 1));
        else if (kind == Guard.IsSelf)
            Hinder(Variable(it[1], self), same, self, 0);
        else if (kind == Guard.Beside)
            Hinder(Variable(Values[Variable(it[2], self)] < 0 ? it[2] : it[1], self), same, Values[Variable(it[2], self)], 0);
        else if (it[2] == it[3])
            Hinder(Variable(it[1], self), same, it[2], 0);
        else if (it[3] == int.MaxValue)
            Hinder(Variable(it[1], self), wanted ? Test.AtLeast : Test.AtMost, wanted ? it[2] : it[2] - 1, 0);
        else
            Hinder(Variable(it[1], self), wanted ? Test.AtMost : Test.AtLeast, wanted ? it[3] : it[3] + 1, 0);
    }

    // For each counter, what would make up the shortfall alone; and each guard that would help.
    void BlameTerms(int[] terms, int self, long shortfall)
    {
        for (int i = 0; i < terms.Length; i += 4)
        {
            int at = terms[i + 2], guard = terms[i + 3];
            long value = at == None ? 1 : Values[at];
            bool rises = (shortfall > 0) == (Wide(terms, i) > 0);
            if (at != None && (guard == None || value == 0 || Holds(guard, self)))
            {
                long steps = (Math.Abs(shortfall) - 1) / Math.Abs(Wide(terms, i)) + 1;
                Hinder(at, rises ? Test.AtLeast : Test.AtMost, Clamp(value + (rises ? steps : -steps), int.MinValue, int.MaxValue), 0);
            }
            if (guard != None)
                Blame(guard, self, value == 0 || rises == (value > 0));
        }
    }

    void Hinder(int at, Test test, long wanted, int floor) =>
        hindrances.Add(new long[] { at, firstTest + (int)test, wanted, (long)Values[at] - floor, None });

    // Says whether all that it requires holds. It stops at the first lack, unless it goes on.
    protected bool Run(int id, int self, bool goesOn)
    {
        int[] it = programs[id];
        switch ((Instruction)it[0])
        {
            case Instruction.Sequence:
                bool possible = true;
                for (int i = 1; i < it.Length && (possible || goesOn); i++)
                    possible &= Run(it[i], self, goesOn);
                return possible;
            case Instruction.Require:
                Blame(it[1], self, true);
                return Holds(it[1], self);
            case Instruction.If:
                return Run(Holds(it[1], self) ? it[2] : it[3], self, goesOn);
            case Instruction.Own:
                return Run(selves[self + 1][it[1]], self, goesOn);
            case Instruction.Release:
                foreach (int held in Holdings(self))
                    Set(held, it[1]);
                return true;
            case Instruction.Say:
                notes.Add(new[] { None, None, it[1] });
                return true;
            case Instruction.Miss:
                return missed = true;
            case Instruction.Add:
                return Set(Variable(it[1], self), (int)Clamp((long)Values[Variable(it[1], self)] + it[2], it[3], it[4]));
            case Instruction.Reckon:
                amounts[it[1]] = Clamp(Sum(it[2], self), Wide(it, 3), Wide(it, 5));
                return true;
            case Instruction.Afford:
                return Affords(it[2], amounts[it[1]], it[3]);
            case Instruction.Put:
                return Set(it[2], (int)amounts[it[1]]);
            case Instruction.Count:
                return Count(it, it[2] * amounts[it[1]]);
            case Instruction.Heed:
                return Heeds(it[1], it[2]);
            default:
                return Set(Variable(it[1], self), it[0] == (int)Instruction.Assign ? it[2] : it[0] == (int)Instruction.AssignSelf ? self : pick);
        }
    }

    bool Affords(int at, long price, int floor)
    {
        bool isEnough = (long)Values[at] - floor >= price;
        if (!isEnough && hindrances != null)
            Hinder(at, Test.Costs, price, floor);
        return isEnough;
    }

    // Adds to the first counter. One that wraps hands its turns upward on to the next.
    bool Count(int[] it, long carry)
    {
        for (int i = 3; i < it.Length; i += 4)
        {
            long size = (long)it[i + 2] - it[i + 1] + 1, total = carry + Values[it[i]] - it[i + 1];
            Set(it[i], (int)(it[i + 1] + (it[i + 3] == 1 ? (total % size + size) % size : Clamp(total, 0, size - 1))));
            carry = Math.Max(0, total) / size;
        }
        return true;
    }

    // Whether the excess is at most 0, or else no more than before the step.
    bool Heeds(int excess, int limit)
    {
        long now = Sum(excess, None);
        if (now <= 0)
            return true;
        Undo();
        long before = Sum(excess, None);
        foreach (int[] note in notes)
        {
            if (note[0] != None)
                Values[note[0]] = note[2];
        }
        if (now > before && hindrances != null)
            hindrances.Add(new long[] { None, firstTest + (int)Test.Exceeds, limit, now, None });
        return now <= before;
    }

    // Puts back what the notes have changed, and keeps them.
    protected void Undo()
    {
        for (int i = notes.Count - 1; i >= 0; i--)
        {
            if (notes[i][0] != None)
                Values[notes[i][0]] = notes[i][1];
        }
    }

    protected bool Set(int at, int value)
    {
        if (Values[at] != value)
        {
            notes.Add(new[] { at, Values[at], value });
            Values[at] = value;
            Hold(at);
        }
        return true;
    }

    void Hold(int at)
    {
        if (at < firstHolder || at >= holdersEnd || Values[at] < 0)
            return;
        List<int> held;
        if (!everHeld.TryGetValue(Values[at], out held))
            everHeld[Values[at]] = held = new List<int>();
        int place = held.BinarySearch(at);
        if (place < 0)
            held.Insert(~place, at);
    }

    protected List<int> Holdings(int self)
    {
        List<int> held;
        return everHeld.TryGetValue(self, out held) ? held.FindAll(at => Values[at] == self) : new List<int>();
    }
}
