using System;
using System.Collections.Generic;

// embed open
/// <summary>One play of the game: everything that can change in it. Use it from one thread at a time. It keeps to C# 6, without LINQ.</summary>
public sealed class GameWorld
{
    // embed names

    /// <summary>One change, in the .game file's names. For a line, the kind is "says" and the text comes after; for a goal that is done, "goal" and its condition.</summary>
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

    /// <summary>A quest that has a stage, or is won. The text is that of its stage.</summary>
    public struct Entry
    {
        public Quest Quest;
        public string Title, Text;
        public Status Status;
        public Stage? Stage;
    }

    const int None = Machine.None;

    readonly int[] values = (int[])Data.Tables["start"][0].Clone();
    readonly List<string> dropped = new List<string>();
    readonly Machine machine;
    readonly Characters characters;

    /// <summary>The world at the start of the game.</summary>
    public GameWorld() : this(null) {}

    GameWorld(string save)
    {
        var random = new Random(Guid.NewGuid().GetHashCode());
        Dice = () => random.Next(Machine.Sure);
        machine = new Machine(Data.Tables, save == null ? null : values, save == null ? new List<int[]>() : Data.Saves.Read(save, values, dropped));
        characters = new Characters(Data.Tables, machine);
        values = machine.Values;
    }

    /// <summary>Gives 0 to 99. A row decides on a number below its chance.</summary>
    public Func<int> Dice { get; set; }

    /// <summary>The number of the last step's outcome, or 0.</summary>
    public int Outcome => machine.Outcome;

    public Relation RelationOf(Agent agent) => (Relation)values[machine.Variable(OwnRelation, Id(agent))];

    public Relation RelationOf(Group group) => (Relation)values[RelationsAt + Id(group)];

    /// <summary>Whether the player has the item.</summary>
    public bool Has(Item item) => values[HoldersAt + Id(item)] == Player;

    /// <summary>The agent that holds the item, or null.</summary>
    public Agent? HolderOf(Item item) => AgentAt(values[HoldersAt + Id(item)]);

    /// <summary>Whether the player knows the fact.</summary>
    public bool Knows(Fact fact) => values[FactsAt + Id(fact)] == 1;

    public bool IsSet(Flag flag) => values[FlagsAt + Id(flag)] == 1;

    /// <summary>Whether the agent has the trait, or without one the player.</summary>
    public bool HasTrait(Trait trait, Agent? agent = null) => values[machine.Variable(OwnTraits + Id(trait), agent == null ? Player : Id(agent.Value))] == 1;

    public int ValueOf(Counter counter) => values[CountersAt + Id(counter)];

    public int LoadOf(Limit limit) => (int)machine.Sum(Data.Tables["limits"][Id(limit)][0], Player);

    public int CapacityOf(Limit limit) => (int)machine.Sum(Data.Tables["limits"][Id(limit)][1], Player);

    /// <summary>Null in a game without places.</summary>
    public Place? PlaceOfPlayer() => PlaceAt(Data.PlaceNames.Numbers.Length == 0 ? None : values[PlacesAt]);

    public Place? PlaceOf(Agent agent)
    {
        int at = PlacesAt + 1 + Id(agent);
        return PlaceOfPlayer() == null ? null : PlaceAt(values[at]) ?? PlaceOfPlayer();
    }

    /// <summary>Null until one is chosen.</summary>
    public Build? BuildOfPlayer() => BuildAt(Data.BuildNames.Numbers.Length == 0 ? None : values[BuildsAt]);

    /// <summary>Null while the quest is at none.</summary>
    public Stage? StageOf(Quest quest)
    {
        int first = Data.Tables["quests"][Id(quest)][2];
        int stage = first == None ? None : values[StagesAt + Id(quest)];
        return StageAt(stage == None ? None : first + stage);
    }

    /// <summary>A quest that is won or failed stays so. One that repeats is open until it fails.</summary>
    public Status StatusOf(Quest quest) => (Status)values[QuestsAt + Id(quest)];

    /// <summary>What the table says that the agent would do now, or null for nothing. Allocates nothing.</summary>
    public State? NextState(Action action, Agent agent) => StateAt(machine.PickIn(Id(agent), Id(action), values[Id(agent)], (int)RelationOf(agent)));

    /// <summary>The same for any cell of the agent's table. Each <c>if</c> is asked of this world.</summary>
    public State? NextState(Action action, Agent agent, State state, Relation relation) =>
        StateAt(machine.PickIn(Id(agent), Id(action), Id(state), Id(relation)));

    /// <summary>Every step that the player can take now.</summary>
    public List<Step> PossibleSteps()
    {
        var steps = new List<Step>();
        foreach (Agent agent in EveryAgent())
            steps.AddRange(PossibleSteps(agent));
        steps.AddRange(machine.Steps(Player).ConvertAll(ids => new Step(ids)));
        return steps;
    }

    /// <summary>The steps that the player can take on one agent now.</summary>
    public List<Step> PossibleSteps(Agent agent) => machine.Steps(Id(agent)).ConvertAll(ids => new Step(ids));

    /// <summary>Every move that the world and its people can make now. None happens until it is taken.</summary>
    public List<Step> PossibleMoves()
    {
        List<Step> moves = machine.Moves(None).ConvertAll(ids => new Step(ids));
        foreach (Agent agent in EveryAgent())
            moves.AddRange(PossibleMoves(agent));
        return moves;
    }

    /// <summary>The moves that one agent can make now.</summary>
    public List<Step> PossibleMoves(Agent agent) => machine.Moves(Id(agent)).ConvertAll(ids => new Step(ids));

    /// <summary>How a step that the engine plays out may end now; empty for any other.</summary>
    public List<NamedOutcome> OutcomesOf(Step step) => machine.NamesOf(step.Ids()).ConvertAll(id => OutcomeAt(id).Value);

    public bool CanTake(Step step) => OddsOf(step).Length > 0;

    /// <summary>How likely each outcome of the step is, from 0 to 1; none if it is not possible.</summary>
    public double[] OddsOf(Step step) => machine.Odds(step.Ids());

    /// <summary>Takes the step and returns true, or returns false and changes nothing. The dice pick its outcome, but never one that has a name.</summary>
    public bool Take(Step step) => Take(step, 0);

    /// <summary>The same with the outcome of that number, from 1; 0 leaves it to the dice.</summary>
    public bool Take(Step step, int outcome) => machine.Take(step.Ids(), outcome, false, Dice);

    /// <summary>The same for a step that the engine has played out, with one of <see cref="OutcomesOf"/>.</summary>
    public bool Take(Step step, NamedOutcome outcome)
    {
        int number = machine.NamesOf(step.Ids()).IndexOf(Id(outcome)) + 1;
        return number > 0 && machine.Take(step.Ids(), number, true, Dice);
    }

    public bool Take(Action action, Agent agent, Exchange? exchange = null) => Take(new Step(action, agent, exchange));

    /// <summary>The condition of the goal that the agent pursues now, or null.</summary>
    public string GoalOf(Agent agent)
    {
        int word = characters.Wanted(Id(agent));
        return word == None ? null : Data.Saves.Word(word);
    }

    /// <summary>The deed of the agent's next turn, or null: by its draw while that lasts, or else if it is willing to do anything. Changes nothing.</summary>
    public Deed? NextDeed(Agent agent) => DeedAt(characters.NextDeed(Id(agent)));

    /// <summary>
    /// Lets the agent do the next deed of its plan, and returns that, or null if it does nothing.
    /// The dice draw its willingness, and <see cref="Result"/> tells what came of it.
    /// </summary>
    public Deed? TakeTurn(Agent agent) => DeedAt(characters.TakeTurn(Id(agent), Dice));

    /// <summary>What the last step said, in order; in a new world, what the start did.</summary>
    public List<Line> Said() => machine.Last.FindAll(note => note[0] == None).ConvertAll(note => LineAt(note[2]).Value);

    public StepResult Result() => new StepResult
    {
        Outcome = Outcome,
        Succeeded = machine.Succeeded,
        State = StateAt(machine.Actor == None ? None : values[machine.Actor]),
        Changes = machine.Last.FindAll(note => note[0] == None || Data.Saves.IsTold(note[0])).ConvertAll(note => ChangeOf(note[0], note[1], note[2], Data.Saves)),
    };

    public List<Entry> Journal()
    {
        var entries = new List<Entry>();
        foreach (Quest quest in EveryQuest())
        {
            Stage? stage = StageOf(quest);
            if (stage != null || StatusOf(quest) == Status.Won)
                entries.Add(new Entry { Quest = quest, Title = TextOf(quest), Status = StatusOf(quest), Stage = stage, Text = stage == null ? "" : TextOf(stage.Value) });
        }
        return entries;
    }

    /// <summary>Empty for a step that is possible, unless it needs the name of an outcome.</summary>
    public List<Hindrance> WhyNot(Step step)
    {
        List<Hindrance> hindrances = machine.Hindrances(step.Ids()).ConvertAll(found => HindranceOf(found, step, Data.Saves));
        List<string> names = Data.OutcomeNames.Numbers.Length == 0 ? new List<string>() : OutcomesOf(step).ConvertAll(name => NameOf(name));
        if (names.Count > 0)
            hindrances.Add(new Hindrance { Kind = "outcome", Subject = NameOf(step.Agent), Test = "is one of", Wanted = string.Join(", ", names), Actual = "none" });
        else if (hindrances.Count == 0 && (step.Move != null || step.Deed != null) && !CanTake(step))
            hindrances.Add(new Hindrance { Kind = step.Move != null ? "move" : "deed", Subject = step.ToString(), Test = "cannot happen", Wanted = "", Actual = "" });
        return hindrances;
    }

    /// <summary>The world as one line of ASCII. Every export of this game loads it, and so does every later version.</summary>
    public string Save() => Data.Saves.Write(values);

    /// <summary>The world that <see cref="Save"/> wrote, in this version of the game or another.</summary>
    /// <exception cref="FormatException">The save is refused. The message has the cause.</exception>
    public static GameWorld Load(string text) => new GameWorld(text ?? "");

    /// <summary>What the save had and the game has not, such as "item Rope".</summary>
    public List<string> Dropped() => new List<string>(dropped);

    static Change ChangeOf(int at, int before, int after, Saves words) => at == None
        ? new Change { Kind = "says", Subject = Data.LineNames.Spellings[after], Before = "", After = Data.LineTexts[after] }
        : new Change { Kind = words.KindOf(at), Subject = words.SubjectOf(at), Before = words.FormerValueOf(at, before), After = words.ValueOf(at, after) };

    static Hindrance HindranceOf(long[] found, Step step, Saves words)
    {
        int at = (int)found[0];
        string test = words.Word(found[1]);
        if (at == None)
            return new Hindrance { Kind = "limit", Subject = Data.LimitNames.Spellings[found[2]], Test = test, Wanted = "0", Actual = found[3].ToString() };
        string wanted = found[4] == None ? words.ValueOf(at, found[2]) : Data.Parts[found[4]].Spellings[step.Ids()[found[4]]];
        return new Hindrance { Kind = words.KindOf(at), Subject = words.SubjectOf(at), Test = test, Wanted = wanted, Actual = words.ValueOf(at, found[3]) };
    }

    // The step as `fsmgen play` reads it.
    static string Text(int[] ids, params string[] leads)
    {
        string text = "";
        for (int i = 0; i < ids.Length; i++)
            text += ids[i] == None ? "" : leads[i] + Data.Parts[i].Spellings[ids[i]];
        return text;
    }

    // Each record comes after its length, since compilers store one flat array without code.
    static int[][] Records(int[] numbers)
    {
        var records = new List<int[]>();
        for (int at = 0; at < numbers.Length; at += 1 + numbers[at])
        {
            var fields = new int[numbers[at]];
            Array.Copy(numbers, at + 1, fields, 0, fields.Length);
            records.Add(fields);
        }
        return records.ToArray();
    }

    /// <summary>The things of one kind: an id, a number and a spelling for each name, the former ones last.</summary>
    sealed class Names
    {
        public readonly int[] Numbers;
        public readonly string[] Spellings;
        readonly string kind;
        readonly Dictionary<int, int> byNumber = new Dictionary<int, int>();
        readonly Dictionary<string, int> byName = new Dictionary<string, int>();

        public Names(string kind, int count, int[] pairs, string[] spellings)
        {
            this.kind = kind;
            Numbers = new int[count];
            Spellings = spellings;
            for (int i = spellings.Length - 1; i >= 0; i--)
            {
                Numbers[pairs[2 * i]] = pairs[2 * i + 1];
                byNumber[pairs[2 * i + 1]] = byName[spellings[i]] = pairs[2 * i];
            }
        }

        public int Id(int number)
        {
            int id;
            if (!byNumber.TryGetValue(number, out id))
                throw new ArgumentException("the game has no " + kind + " with the number " + number
                    + (number == 0 ? "; an enum field holds 0 until it is set" : "; it is of another kind, or was removed"));
            return id;
        }

        public int Find(string name)
        {
            int id;
            return byName.TryGetValue(name, out id) ? id : None;
        }
    }

    // embed Frame.cs

    // embed Machine.cs

    // embed Characters.cs

    // embed Saves.cs

    // embed data
}
// embed close
