using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

/// <summary>The words for a game's values, and the saves that are made of them.</summary>
sealed class Saves
{
    const int None = -1;
    const string Damaged = "the save is cut off or damaged";

    // The fields of a type, and what becomes of a label that it does not know.
    const int Kind = 0, Prefix = 1, Base = 2, Min = 3, Max = 4, IfGone = 5, IsSaved = 6, Texts = 7;
    const int GoneDamaged = 0, GoneStart = 1, GoneCounted = 3;
    // In place of texts: a change of it is not told.
    const int Secret = -2;

    readonly Dictionary<string, int[][]> data;
    readonly int[][] types;
    readonly int[] slots;
    readonly string[] words, header, formatOne;
    readonly Dictionary<string, int> meanings = new Dictionary<string, int>();

    public Saves(Dictionary<string, int[][]> data, string[] words, string header, string formatOneHeader)
    {
        this.data = data;
        this.words = words;
        this.header = header.Split(' ');
        formatOne = formatOneHeader.Split(' ');
        types = data["types"];
        slots = data["slots"][0];
    }

    public string KindOf(int at) => words[types[slots[at]][Kind]];

    public string SubjectOf(int at)
    {
        string[] key = words[at].Split(':');
        return Plain(key.Length == 4 ? key[1] + "." + key[3] : key[1]);
    }

    public bool IsTold(int at) => types[slots[at]][Texts] != Secret;

    /// <summary>A goal that is done has no before.</summary>
    public string FormerValueOf(int at, long value) => types[slots[at]][Texts] == None ? ValueOf(at, value) : "";

    public string ValueOf(int at, long value) => types[slots[at]][Texts] == None ? Plain(Label(at, value)) : Word(types[slots[at]][Texts] + value - 1);

    public string Word(long index) => Plain(words[index]);

    public string Write(int[] values)
    {
        var text = new StringBuilder(string.Join(" ", header));
        int count = 0;
        for (int at = 0; at < values.Length; at++)
        {
            if (types[slots[at]][IsSaved] == 0)
                continue;
            text.Append(' ').Append(words[at]).Append('=').Append(Label(at, values[at]));
            count++;
        }
        return text + " end=" + count;
    }

    /// <summary>Reads over the values of the start, and gives the mends that its version lacked.</summary>
    public List<int[]> Read(string text, int[] values, List<string> dropped)
    {
        string[] save = text.Split(" \t\r\n\ufeff".ToCharArray(), StringSplitOptions.RemoveEmptyEntries);
        Require(save.Length > 1 && save[0] == header[0], "this is not a save");
        if (save[1] == "1")
        {
            ReadFormatOne(save, values);
            return new List<int[]>();
        }
        Require(save[1] == header[1], "the save is in a newer format");
        int count = save.Length - 5;
        Require(count >= 0 && save[count + 4] == "end=" + count, Damaged);
        LearnMeanings();
        var labels = new string[slots.Length];
        for (int i = 4; i < count + 4; i++)
        {
            Require(Regex.IsMatch(save[i], "^[A-Za-z0-9_:@%]+=[A-Za-z0-9_@%-]+$"), Damaged);
            string[] parts = save[i].Split('=');
            int at;
            if (!meanings.TryGetValue(parts[0], out at))
            {
                if (parts[0].Split(':').Length == 2)
                    dropped.Add(Plain(parts[0]).Replace(':', ' '));
            }
            else if (labels[at] == null || parts[0] == words[at])
                labels[at] = parts[1];
        }
        Require(meanings.ContainsKey("=title:" + save[3]), "the save is of another game");
        for (int at = 0; at < labels.Length; at++)
        {
            if (labels[at] != null)
                ReadLabel(at, labels[at], values);
        }
        return MendsFor(save[2].Split('.'));
    }

    List<int[]> MendsFor(string[] marks)
    {
        var due = new List<int[]>();
        int[][] mends = data["mends"];
        for (int id = 0; id < mends.Length; id++)
        {
            if (!IsAmong("=mend:" + id, marks))
                due.Add(mends[id]);
        }
        return due;
    }

    // Whether one of the marks is that of this mend or goal.
    bool IsAmong(string thing, string[] marks) => Array.Exists(marks, mark => meanings.ContainsKey(thing + ":" + mark));

    void ReadLabel(int at, string label, int[] values)
    {
        int[] type = types[slots[at]];
        if (type[Prefix] == None)
        {
            values[at] = (int)Math.Max(type[Min], Math.Min(type[Max], Number(label)));
            return;
        }
        if (type[IfGone] == GoneCounted)
        {
            values[at] = 0;
            while (IsAmong(words[type[Prefix]] + values[at], label.Split('-')))
                values[at]++;
            return;
        }
        string word = words[type[Prefix]] + label;
        int value;
        bool isKnown = meanings.TryGetValue(word, out value);
        if (!isKnown || value < type[Min])
        {
            Require(type[IfGone] != GoneDamaged, Damaged);
            string gone = Plain(word.Substring(1)).Replace(':', ' ');
            Require(type[IfGone] == GoneStart || isKnown,
                "the " + gone + " is gone; a line like 'renamed " + gone + " to ...' would let the save load");
        }
        else if (at < values.Length)
            values[at] = value;
    }

    void ReadFormatOne(string[] save, int[] values)
    {
        Require(save.Length > 2 && formatOne.Length > 2 && save[2] == formatOne[2], "the save is of format 1, and of another game or version");
        int next = 3;
        foreach (int[] run in data["runs"])
        {
            for (int at = run[0]; at < run[0] + run[1]; at++)
            {
                long value = Number(next < save.Length ? save[next++] : "");
                Require(value >= run[2] && value <= run[3], Damaged);
                values[at] = (int)value;
            }
        }
        Require(next == save.Length, Damaged);
    }

    // Only a game that loads a save needs them.
    void LearnMeanings()
    {
        int[] known = data["meanings"][0];
        lock (meanings)
        {
            for (int i = meanings.Count; i < known.Length; i++)
                meanings[words[i]] = known[i];
        }
    }

    string Label(int at, long value)
    {
        int[] type = types[slots[at]];
        return type[Prefix] == None ? value.ToString(CultureInfo.InvariantCulture) : words[type[Base] + value].Substring(words[type[Prefix]].Length);
    }

    static long Number(string word)
    {
        Require(Regex.IsMatch(word, "^-?[0-9]{1,10}$"), Damaged);
        return long.Parse(word, CultureInfo.InvariantCulture);
    }

    // A word of a save as the .game file spells it.
    static string Plain(string word) => Uri.UnescapeDataString(word).Replace("@", "");

    static void Require(bool condition, string problem)
    {
        if (!condition)
            throw new FormatException(problem);
    }
}
