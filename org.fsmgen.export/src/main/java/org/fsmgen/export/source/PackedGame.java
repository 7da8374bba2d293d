package org.fsmgen.export.source;

import com.google.common.collect.Comparators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.export.source.format1.FormatOne;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Rulebook;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Obstacle;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Outcome;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.rule.compile.Conditions;
import org.fsmgen.runtime.rule.compile.Rules;
import org.fsmgen.runtime.save.NotOnOffer;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Wills;

/** A game's rules and its table as the records that the exported machines read. */
final class PackedGame {
  static final int NONE = -1;

  /** A self has its steps, first outcome and picks, and then its own variables. */
  private static final int FIRST_OWN = 3;

  private final Table table;
  private final Game game;
  private final Variables variables;
  private final Rulebook book;
  private final PackedPrograms programs;
  private final Conditions conditions;
  private final Records lists = new Records("lists", "Lists of rules, of picks and of events.");
  private final Records outcomes =
      new Records(
          "outcomes",
          "Rows and roads: a cell of three numbers, a guard, the sum of a chance, effects and the name of an outcome. Alike agents share a run of them.");
  private final IdentityHashMap<List<Outcome>, Integer> firstOfSame = new IdentityHashMap<>();
  private final Map<List<List<Integer>>, Integer> firstOfEqual = new HashMap<>();
  private final Map<List<Integer>, Integer> ruleIds = new HashMap<>();

  /** Those that {@code self} stands for: its state, relation, place and traits. */
  private final List<Integer> ownVariables;

  PackedGame(Table table) {
    this.table = table;
    this.game = table.game();
    this.variables = new Variables(game);
    this.book = new Rulebook(table.rows(), variables);
    this.ownVariables =
        IntStream.range(
                variables.ownState(), variables.trait(Variables.SELF, game.story().traits().size()))
            .boxed()
            .toList();
    this.programs = new PackedPrograms(FIRST_OWN + ownVariables.size(), game.limits());
    this.conditions = new Conditions(variables);
  }

  Wills wills() {
    return book.wills();
  }

  /** Adds the words that hindrances and goals need. */
  List<Records> records(PackedNames words) {
    List<Records> all = new ArrayList<>(recordsOfSteps(words));
    all.addAll(new PackedCharacters(book, programs, lists).records(words));
    all.addAll(List.of(lists, programs.guards, programs.sums, programs.programs));
    return all;
  }

  private List<Records> recordsOfSteps(PackedNames words) {
    Records rules = rules();
    Records selves = selves();
    Machine machine = new Machine(book.events(), book.reviews());
    List<Rule> events = Stream.concat(book.events().stream(), book.reviews().stream()).toList();
    World start = World.declared(game);
    List<Instruction> opening = linesOf(machine.open(start));
    List<Integer> tests =
        Arrays.stream(Obstacle.Test.values()).map(test -> words.add(test.text())).toList();
    return List.of(
        rules,
        selves,
        outcomes,
        moves(),
        one(
            "opened",
            "For each item: the rules that are on offer with whoever holds it.",
            variables.all(Sort.HOLDER).map(id -> listOf(book.stepsOpenedBy(id, 0)))),
        each(
            "events",
            "What happens by itself when its guard becomes true: a guard and a body. The reviews of goals come last.",
            events,
            this::pack),
        one(
            "readers",
            "In a game with events, for a line and then each variable: those that read it.",
            IntStream.range(NONE, events.isEmpty() ? NONE : variables.playCount())
                .map(id -> lists.share(machine.readersOf(id)))),
        each(
            "mends",
            "What is done to a save from a version that lacked it: a guard and a body.",
            new Rules(variables).mends(game.patch().mends()),
            this::pack),
        quests(),
        repeats(),
        limits(),
        one(
            "start",
            "The variables at the start, and then each quest's status.",
            IntStream.range(0, variables.playCount() + game.objectives().size())
                .map(id -> id < variables.playCount() ? start.get(id) : 0)),
        one("opening", "What is said before the first step.", IntStream.of(programs.idOf(opening))),
        each(
            "absences",
            "For a step that is not on offer: the part that it wants, a variable, and the word of the test.",
            NotOnOffer.of(variables),
            it -> List.of(StepForms.ORDER.indexOf(it.part()), it.variable(), words.add(it.test()))),
        layout(tests.get(0)),
        each(
            "runs",
            "The values of a save of format 1, in runs: the first variable, how many, the least and the greatest.",
            FormatOne.runs(variables),
            run -> run));
  }

  private static List<Instruction> linesOf(Trace trace) {
    return trace.entries().stream()
        .<Instruction>flatMap(
            entry ->
                entry instanceof Trace.Said said
                    ? Stream.of(new Instruction.Say(said.line()))
                    : Stream.empty())
        .toList();
  }

  private Records layout(int firstTest) {
    return one(
        "layout",
        "The first of self's own variables, the first and the end of the holders, the first status, self's part, the word of the first test, and the first review.",
        IntStream.of(
            variables.ownState(),
            variables.holder(0),
            variables.holder(game.items().size()),
            variables.playCount(),
            StepForms.ORDER.indexOf(Step.Part.AGENT),
            firstTest,
            book.events().size()));
  }

  private Records moves() {
    Map<Integer, List<Integer>> byOwner =
        IntStream.range(0, game.mays().size())
            .boxed()
            .collect(Collectors.groupingBy(id -> game.mays().get(id).self()));
    return one(
        "moves",
        "For the world and each agent: the rules of its moves.",
        IntStream.range(Player.ID, game.agents().size())
            .map(id -> listOf(byOwner.getOrDefault(id, List.of()).stream().map(Step.Happen::new))));
  }

  private Records limits() {
    return each(
        "limits",
        "For each limit: the sums of its load and its capacity.",
        game.limits(),
        it ->
            List.of(
                programs.idOf(conditions.of(it.load())),
                programs.idOf(conditions.of(it.capacity()))));
  }

  private Records repeats() {
    Records repeats =
        new Records("repeats", "For each quest that repeats: its status, and where it is won.");
    for (int id = 0; id < game.objectives().size(); id++) {
      Objective quest = game.objectives().get(id);
      if (quest.isRepeatable()) {
        repeats.add(
            List.of(variables.playCount() + id, programs.idOf(conditions.of(quest.condition()))),
            quest.name());
      }
    }
    return repeats;
  }

  /** Those of steps, sorted by their parts so that a machine can look one up. */
  private Records rules() {
    Map<List<Integer>, Step> steps =
        new TreeMap<>(Comparators.lexicographical(Comparator.<Integer>naturalOrder()));
    Stream.concat(
            IntStream.range(Player.ID, game.agents().size()).boxed().flatMap(this::stepsOf),
            variables.all(Sort.HOLDER).boxed().flatMap(id -> book.stepsOpenedBy(id, 0)))
        .forEach(step -> steps.putIfAbsent(partsOf(step), step));
    Records rules =
        new Records(
            "rules",
            "For each step: a guard, a body, a topic and two selectors, whether only some offer it, and its parts.");
    steps.forEach(
        (parts, step) -> {
          Rule rule = book.ruleOf(step).orElseThrow();
          List<Integer> numbers = new ArrayList<>(pack(rule));
          numbers.add(rule.choice().map(Rule.Choice::topic).orElse(NONE));
          numbers.addAll(pair(rule.choice().map(Rule.Choice::selectors).orElse(List.of(NONE))));
          numbers.add(book.isReserved(step) ? 1 : 0);
          numbers.addAll(parts);
          ruleIds.put(parts, rules.add(numbers, ""));
        });
    return rules;
  }

  private Stream<Step> stepsOf(int self) {
    return Stream.concat(book.stepsOf(self), self == Player.ID ? book.deeds() : Stream.empty());
  }

  private Records selves() {
    Records selves =
        new Records(
            "selves",
            "For the player and each agent: its rules, its first outcome, its picks, its own variables and its routines.");
    for (int id = Player.ID; id < game.agents().size(); id++) {
      Self self = book.self(id);
      List<Integer> numbers =
          new ArrayList<>(
              List.of(
                  listOf(stepsOf(id).filter(step -> !step.isOfTheWorld())),
                  firstOfSame.computeIfAbsent(self.outcomes(), this::firstOutcome),
                  lists.share(picksOf(self))));
      for (int own : ownVariables) {
        numbers.add(variables.has(own, id) ? variables.bound(own, id) : NONE);
      }
      self.routines().forEach(routine -> numbers.add(programs.idOf(routine)));
      selves.add(numbers, id == Player.ID ? "player" : game.agents().get(id).name());
    }
    return selves;
  }

  /** An outcome that refuses has none; a road has one that nothing reads. */
  private List<Integer> picksOf(Self self) {
    return IntStream.range(0, self.outcomes().size())
        .mapToObj(
            place -> self.id() == Player.ID ? 0 : table.next(table.rows().first(self.id()) + place))
        .toList();
  }

  private int firstOutcome(List<Outcome> own) {
    return firstOfEqual.computeIfAbsent(
        own.stream().map(this::pack).toList(),
        packed -> {
          for (int at = 0; at < packed.size(); at++) {
            outcomes.add(
                packed.get(at),
                own.get(at).origin() instanceof Origin.OfRow it ? it.row().text(game) : "");
          }
          return outcomes.entries().size() - packed.size();
        });
  }

  private Records quests() {
    Records quests =
        new Records(
            "quests",
            "For each quest: where it is won for good, where it is failed, and its first stage.");
    int stages = 0;
    for (Objective quest : game.objectives()) {
      Guard won = conditions.of(quest.condition());
      Guard failed = conditions.of(quest.unless());
      if (quest.isRepeatable()) {
        failed = new Guard.All(List.of(failed, new Guard.Not(won)));
        won = Guard.constant(false);
      }
      quests.add(
          List.of(
              programs.idOf(won), programs.idOf(failed), quest.stages().isEmpty() ? NONE : stages),
          quest.name());
      stages += quest.stages().size();
    }
    return quests;
  }

  private List<Integer> pack(Rule rule) {
    return List.of(programs.idOf(rule.guard()), programs.idOf(rule.body()));
  }

  private List<Integer> pack(Outcome outcome) {
    List<Integer> values = pair(outcome.cell().subList(1, outcome.cell().size()));
    return List.of(
        outcome.cell().get(0),
        values.get(0),
        values.get(1),
        programs.idOf(outcome.guard()),
        outcome.chance().map(programs::idOf).orElse(NONE),
        programs.idOf(outcome.effects()),
        outcome.name().orElse(NONE));
  }

  private int listOf(Stream<Step> steps) {
    return lists.share(
        steps.map(step -> Objects.requireNonNull(ruleIds.get(partsOf(step)))).sorted().toList());
  }

  /** Any agent is 0, since all share the rule. */
  private static List<Integer> partsOf(Step step) {
    return StepForms.ORDER.stream()
        .map(
            part ->
                part == Step.Part.AGENT ? Math.min(step.self(), 0) : step.get(part).orElse(NONE))
        .toList();
  }

  /** The machines always read two selectors, so a single one stands twice. */
  private static List<Integer> pair(List<Integer> selectors) {
    return List.of(selectors.get(0), selectors.get(selectors.size() - 1));
  }

  private static Records one(String name, String about, IntStream numbers) {
    return each(name, about, List.of(numbers), all -> all.boxed().toList());
  }

  private static <T> Records each(
      String name, String about, List<T> things, Function<T, List<Integer>> pack) {
    Records records = new Records(name, about);
    things.forEach(thing -> records.add(pack.apply(thing), ""));
    return records;
  }
}
