// Follows a script through the public methods alone, and writes down what it sees.
namespace NAMESPACE
{
    using System;
    using System.IO;
    using System.Linq;
    using W = GameWorld;

    static class Driver
    {
        static W world;

        public static void Run(string folder)
        {
            var seen = File.ReadAllLines(folder + "/script.txt").Select(line => Obey(line.Split(' '), line) + "\n");
            File.WriteAllText(folder + "/actual.txt", W.Title + "\n" + string.Concat(seen));
        }

        static string Obey(string[] words, string line)
        {
            Func<int, int> id = at => int.Parse(words[at]);
            switch (words[0])
            {
                case "new":
                    world = new W();
                    return Describe();
                case "turn":
                    int last = id(2);
                    world.Dice = () => last = (last + 37) % 100;
                    return Text(world.TakeTurn(W.EveryAgent()[id(1)])) + " " + last + " " + Describe();
                case "take":
                    var step = id(4) >= 0 ? W.Step.Go(W.EveryPlace()[id(4)])
                        : id(5) >= 0 ? W.Step.Choose(W.EveryBuild()[id(5)])
                        : id(6) >= 0 ? W.Step.Happen(W.EveryMove()[id(6)])
                        : id(10) >= 0 ? W.Step.Perform(W.EveryDeed()[id(10)])
                        : new W.Step(W.EveryAction()[id(1)], W.EveryAgent()[id(2)], id(3) < 0 ? null : (W.Exchange?)W.EveryExchange()[id(3)]);
                    world.Dice = () => id(8);
                    return string.Concat(world.WhyNot(step).Select(it => Words(it.Kind, it.Subject, it.Test, it.Wanted, it.Actual)))
                        + (step.IsOnAgent ? Text(world.NextState(step.Action, step.Agent)) : "-")
                        + string.Concat(world.OddsOf(step).Select(share => " " + (int)(share * 997)))
                        + " " + Text(world.CanTake(step))
                        + " " + string.Concat(world.OutcomesOf(step).Select(it => Words(W.NameOf(it))))
                        + ((id(9) >= 0 ? world.Take(step, W.EveryOutcome()[id(9)]) : id(7) == 0 ? world.Take(step) : world.Take(step, id(7))) ? " true " + world.Outcome : " false")
                        + " " + Describe();
                case "cell":
                    return Text(world.NextState(W.EveryAction()[id(1)], W.EveryAgent()[id(2)], W.EveryState()[id(3)], (W.Relation)id(4)));
                case "weigh":
                    return Math.Min(Weigh(), Weigh()) + " bytes";
                default:
                    try
                    {
                        world = W.Load(line.Substring("load ".Length));
                        return Describe();
                    }
                    catch (FormatException refusal)
                    {
                        return refusal.Message;
                    }
            }
        }

        static long Weigh()
        {
            W.Action[] actions = All<W.Action>();
            W.Agent[] agents = All<W.Agent>();
            long before = GC.GetAllocatedBytesForCurrentThread();
            foreach (var action in actions)
                foreach (var agent in agents)
                    world.NextState(action, agent);
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        static string Describe() =>
            Each<W.Agent>(W.NameOf, it => Text(world.StateOf(it)) + "/" + W.NameOf(world.RelationOf(it)) + "/" + Text(world.PlaceOf(it)))
            + Each<W.Group>(W.NameOf, it => W.NameOf(world.RelationOf(it)))
            + Each<W.Item>(W.NameOf, it => Text(world.Has(it)) + "/" + Text(world.HolderOf(it)))
            + Each<W.Fact>(W.NameOf, it => Text(world.Knows(it)))
            + Each<W.Counter>(W.NameOf, it => world.ValueOf(it).ToString())
            + Each<W.Quest>(W.NameOf, it => W.NameOf(world.StatusOf(it)) + "/" + W.TextOf(it) + "/" + Text(world.StageOf(it)))
            + string.Concat(world.Said().Select(line => W.NameOf(line) + "=" + W.TextOf(line) + ", "))
            + Words(world.Result().Outcome, Text(world.Result().Succeeded), Text(world.Result().State))
            + string.Concat(world.Result().Changes.Select(it => Words(it.Kind, it.Subject, it.Before, it.After)))
            + string.Concat(world.Dropped().Select(it => Words(it)))
            + string.Concat(world.Journal().Select(it => Words(
                W.NameOf(W.QuestNamed(W.NameOf(it.Quest)).Value), it.Title + "/" + (it.Stage == null ? "-" : W.NameOf(it.Stage.Value)) + it.Text)))
            + Text(world.PlaceOfPlayer()) + " " + Text(world.BuildOfPlayer()) + " "
            + string.Concat(world.PossibleSteps().Select(step => step + "=, "))
            + Each<W.Limit>(W.NameOf, it => world.LoadOf(it) + "/" + world.CapacityOf(it))
            + string.Concat(world.PossibleMoves().Select(step => Words(step)))
            + Each<W.Agent>(W.NameOf, it => world.PossibleMoves(it).Count.ToString())
            + Each<W.Flag>(W.NameOf, it => Text(world.IsSet(it)))
            + string.Concat(W.EveryTrait().Select(it =>
                Words(W.NameOf(it), Text(world.HasTrait(it))) + string.Concat(W.EveryAgent().Select(agent => Words(Text(world.HasTrait(it, agent)))))))
            + string.Concat(W.EveryAgent().Select(it => Words(world.GoalOf(it) ?? "-", Text(world.NextDeed(it)))))
            + world.Save();

        static T[] All<T>() => (T[])typeof(W).GetMethod("Every" + typeof(T).Name).Invoke(null, null);

        static string Words(params object[] words) => string.Concat(words.Select(word => word + "|"));

        static string Each<T>(Func<T, string> name, Func<T, string> value) =>
            string.Concat(All<T>().Select(it => name(it) + "=" + value(it) + ", "));

        static string Text(bool truth) => truth ? "true" : "false";

        static string Text(W.State? state) => state == null ? "-" : W.NameOf(state.Value);

        static string Text(W.Place? place) => place == null ? "-" : W.NameOf(place.Value);

        static string Text(W.Build? build) => build == null ? "-" : W.NameOf(build.Value);

        static string Text(W.Stage? stage) => stage == null ? "-" : W.NameOf(stage.Value) + W.TextOf(stage.Value);

        static string Text(W.Deed? deed) => deed == null ? "-" : W.NameOf(deed.Value);

        static string Text(W.Agent? agent) => agent == null ? "-" : W.NameOf(agent.Value);
    }
}
