package org.fsmgen.export.template

/** Saves, in C#. */
class CSharpSavesTemplate {
  def static CharSequence render(SourceView it) '''
    const string SaveHeader = "«saveHeader»";
    const string FormatOneHeader = "«formatOneHeader»";
    const string Damaged = "the save is cut off or damaged";

    readonly List<string> dropped = new List<string>();

    /// <summary>The world as one line of ASCII. Every export of this game loads it, and so does every later version.</summary>
    public string Save()
    {
        var text = new StringBuilder(SaveHeader);
        int count = 0;
        for (int at = 0; at < values.Length; at++)
        {
            if (TypeOf(at)[TypeIsSaved] == 0)
                continue;
            text.Append(' ').Append(Data.Words[at]).Append('=').Append(Label(at, values[at]));
            count++;
        }
        return text + " end=" + count;
    }

    /// <summary>The world that <see cref="Save"/> wrote, in this version of the game or another.</summary>
    /// <exception cref="FormatException">The save is refused. The message has the cause.</exception>
    public static «type» Load(string text)
    {
        string[] words = text.Split(" \t\r\n\ufeff".ToCharArray(), StringSplitOptions.RemoveEmptyEntries);
        string[] header = SaveHeader.Split(' ');
        Require(words.Length > 1 && words[0] == header[0], "this is not a save");
        var world = new «type»();
        Array.Clear(world.values, QuestsAt, Data.Quests.Length);
        bool isPatched = false;
        if (words[1] == "1")
            world.ReadFormatOne(words);
        else
        {
            Require(words[1] == header[1], "the save is in a newer format");
            Require(words.Length > 4 && words[words.Length - 1] == "end=" + (words.Length - 5), Damaged);
            isPatched = words[2] != header[2];
            world.Read(new List<string>(words).GetRange(4, words.Length - 5), isPatched && words[3] != header[3]);
        }
        for (int item = 0; item < Data.ItemNames.Numbers.Length; item++)
        {
            int holder = world.values[HoldersAt + item];
            world.hasStrays |= holder >= 0 && Array.BinarySearch(Data.Wares[holder], item) < 0;
        }
        world.Arm();
        foreach (int[] mend in Data.Mends)
        {
            if (isPatched && world.Holds(mend[MendIf], Player))
                world.Run(mend[MendThen], Player);
        }
        world.Settle();
        return world;
    }

    /// <summary>What the save had and the game has not, such as "item Rope".</summary>
    public List<string> Dropped() => new List<string>(dropped);

    void Read(List<string> entries, bool isRetitled)
    {
        var labels = new string[Data.Slots[0].Length];
        int known = 0;
        foreach (string entry in entries)
        {
            Require(Regex.IsMatch(entry, "^[A-Za-z0-9_:@%]+=[A-Za-z0-9_@%-]+$"), Damaged);
            string[] parts = entry.Split('=');
            int at;
            if (!Meanings.Of.TryGetValue(parts[0], out at))
            {
                if (parts[0].Split(':').Length == 2)
                    dropped.Add(Plain(parts[0]).Replace(':', ' '));
            }
            else if (labels[at] == null || parts[0] == Data.Words[at])
            {
                known += labels[at] == null ? 1 : 0;
                labels[at] = parts[1];
            }
        }
        Require(!isRetitled || 2 * known > entries.Count, "the save is of another game");
        for (int at = 0; at < labels.Length; at++)
        {
            if (labels[at] != null)
                Read(at, labels[at]);
        }
    }

    void Read(int at, string label)
    {
        int[] type = TypeOf(at);
        if (type[TypePrefix] == None)
        {
            values[at] = (int)Math.Max(type[TypeMin], Math.Min(type[TypeMax], Number(label)));
            return;
        }
        string word = Data.Words[type[TypePrefix]] + label;
        int value;
        if (!Meanings.Of.TryGetValue(word, out value) || value < type[TypeMin])
        {
            Require(type[TypeIfGone] != GoneDamaged, Damaged);
            string gone = Plain(word.Substring(1)).Replace(':', ' ');
            Require(type[TypeIfGone] == GoneStart || label[0] == '@',
                "the " + gone + " is gone; a line like 'renamed " + gone + " to ...' would let the save load");
        }
        else if (at < values.Length)
            values[at] = value;
    }

    void ReadFormatOne(string[] words)
    {
        Require(words.Length > 2 && words[2] == FormatOneHeader.Split(' ')[2], "the save is of format 1, and of another game or version");
        Require(words.Length == 3 + values.Length, Damaged);
        for (int at = 0, run = 0; at < values.Length; at++)
        {
            while (at >= Data.Bounds[run][BoundsEnd])
                run++;
            long value = Number(words[3 + at]);
            Require(value >= Data.Bounds[run][BoundsMin] && value <= Data.Bounds[run][BoundsMax], Damaged);
            values[at] = (int)value;
        }
    }

    static long Number(string word)
    {
        Require(Regex.IsMatch(word, "^-?[0-9]{1,10}$"), Damaged);
        return long.Parse(word, CultureInfo.InvariantCulture);
    }

    static void Require(bool condition, string problem)
    {
        if (!condition)
            throw new FormatException(problem);
    }

    static int[] TypeOf(int at) => Data.Types[Data.Slots[0][at]];

    static string KindOf(int at) => Data.Words[TypeOf(at)[TypeKind]];

    static string SubjectOf(int at) => Plain(Data.Words[at].Split(':')[1]);

    static string Label(int at, int value)
    {
        int[] type = TypeOf(at);
        return type[TypePrefix] == None ? value.ToString(CultureInfo.InvariantCulture)
            : Data.Words[type[TypeBase] + value].Substring(Data.Words[type[TypePrefix]].Length);
    }

    // A word of a save as the .game file spells it.
    static string Plain(string word) => Uri.UnescapeDataString(word).Replace("@", "");

    // Made when the first save is loaded.
    static class Meanings
    {
        public static readonly Dictionary<string, int> Of = new Dictionary<string, int>();

        static Meanings()
        {
            for (int i = 0; i < Data.Meanings[0].Length; i++)
                Of[Data.Words[i]] = Data.Meanings[0][i];
        }
    }
  '''
}
