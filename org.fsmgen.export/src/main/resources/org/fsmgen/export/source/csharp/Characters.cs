using System;
using System.Collections.Generic;

/// <summary>Plays the characters by their tables: the first row of a goal that fits has the next deed.</summary>
sealed class Characters
{
    const int None = -1;

    // The fields of a goal and of a row.
    const int Pursued = 0, Word = 1, Rows = 2, Number = 3, Draw = 4, Doubts = 5;
    const int Fits = 2, Willing = 3, Done = 4;

    readonly Machine machine;
    readonly int[] values, minds;
    readonly int[][] lists, goals, plans;

    public Characters(Dictionary<string, int[][]> data, Machine machine)
    {
        this.machine = machine;
        values = machine.Values;
        minds = data["minds"][0];
        lists = data["lists"];
        goals = data["goals"];
        plans = data["plans"];
    }

    /// <summary>The word for the goal that the agent pursues, or None.</summary>
    public int Wanted(int agent) => GoalOf(agent)?[Word] ?? None;

    /// <summary>By the draw that lasts, or else as if it were willing to do anything.</summary>
    public int NextDeed(int agent)
    {
        int[] goal = GoalOf(agent);
        int[] row = goal == null ? null : LastingRow(goal, agent) ?? RowFor(goal, agent, false);
        return row != null && machine.Allows(row, agent) ? row[Done] : None;
    }

    /// <summary>Gives the deed that was done, or None.</summary>
    public int TakeTurn(int agent, Func<int> dice)
    {
        int[] goal = GoalOf(agent);
        int[] row = goal == null ? null : LastingRow(goal, agent) ?? DrawAnew(goal, agent, dice);
        if (row == null || !machine.Allows(row, agent))
        {
            machine.Pass();
            return None;
        }
        machine.Perform(row, agent);
        return row[Done];
    }

    int[] GoalOf(int agent)
    {
        foreach (int id in lists[minds[agent]])
        {
            if (machine.Holds(goals[id][Pursued], agent))
                return goals[id];
        }
        return null;
    }

    int[] LastingRow(int[] goal, int agent)
    {
        int[] draw = lists[goal[Draw]];
        return draw.Length > 0 && values[draw[0]] == goal[Number] ? RowFor(goal, agent, true) : null;
    }

    int[] RowFor(int[] goal, int agent, bool heedsDraw)
    {
        foreach (int id in lists[goal[Rows]])
        {
            if ((!heedsDraw || machine.Holds(plans[id][Willing], agent)) && machine.Holds(plans[id][Fits], agent))
                return plans[id];
        }
        return null;
    }

    // A new draw is held only with a deed. Without a plan the old one is given up too.
    // In a world from another version's save, a row's deed may be impossible, and then all stays as it was.
    int[] DrawAnew(int[] goal, int agent, Func<int> dice)
    {
        int[] draw = lists[goal[Draw]];
        var old = new int[draw.Length];
        for (int i = 0; i < draw.Length; i++)
        {
            old[i] = values[draw[i]];
            values[draw[i]] = 0;
        }
        for (int i = Doubts; i < goal.Length; i += 2)
        {
            values[draw[0]] = goal[Number];
            values[goal[i]] = dice() < goal[i + 1] ? 0 : 1;
        }
        int[] row = RowFor(goal, agent, true);
        if (draw.Length > 0 && (row == null || !machine.Allows(row, agent)))
        {
            for (int i = 0; i < draw.Length; i++)
                values[draw[i]] = row == null && old[0] != 0 ? 0 : old[i];
        }
        return row;
    }
}
