package org.fsmgen.export.source.format1;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/**
 * A save of format 1 is a header and a row of numbers. It names nothing, so it loads only into the
 * game that wrote it: the header ends in a hash of the names, the rules and the table.
 */
public final class FormatOne {
  private static final int DIGITS = 16;

  private final Table table;
  private final Game game;
  private final Positions positions;
  private final Hasher hasher = Hashing.sha256().newHasher();

  private FormatOne(Table table) {
    this.table = table;
    this.game = table.game();
    this.positions = new Positions(game);
  }

  /** Empty for a game that says what the language of that time could not: it has no such saves. */
  public static String header(Table table) {
    if (declaresMore(table.game())) {
      return "";
    }
    FormatOne format = new FormatOne(table);
    Possibilities possible = new Possibilities(table.rows());
    Spelling spelling = new Spelling(table.game(), format.positions, possible);
    format.addNames();
    format.addRules(spelling, possible);
    return spelling.isWhole()
        ? "fsmgen-save 1 " + format.hasher.hash().toString().substring(0, DIGITS)
        : "";
  }

  private static boolean declaresMore(Game game) {
    return !Stream.of(game.limits(), game.mays(), game.outcomes()).allMatch(List::isEmpty)
        || game.counters().stream().anyMatch(it -> it.kind() != Counter.Kind.PLAIN)
        || game.whenevers().stream().anyMatch(it -> it.self() != Player.ID)
        || game.objectives().stream().anyMatch(Objective::isRepeatable)
        || game.everyRule()
            .flatMap(rule -> rule.decider().chance().stream())
            .anyMatch(chance -> chance.literal().isEmpty());
  }

  /**
   * The numbers of a save in runs, each with today's slot of its first, its length, and the least
   * and greatest value. The statuses of the quests are the slots after the variables.
   */
  public static List<List<Integer>> runs(Variables variables) {
    return new Positions(variables.game())
        .runs.stream()
            .map(run -> List.of(slotOf(run, variables), run.count(), run.min(), run.max()))
            .toList();
  }

  private static int slotOf(Positions.Run run, Variables variables) {
    return run.sort().map(sort -> variables.of(sort, run.subject())).orElse(variables.playCount());
  }

  private void addNames() {
    Stream.of(
            game.states(),
            game.actions(),
            game.agents(),
            game.groups().stream().filter(Group::declared).toList(),
            game.items(),
            game.facts(),
            game.counters())
        .forEach(things -> addNames(names(things)));
    addNames(game.exchanges().stream().map(each -> each.text(game)).toList());
    addNames(names(game.objectives()));
    addNames(List.of("friendly", "neutral", "hostile"));
    addNames(List.of("open", "won", "failed"));
    List<String> stages =
        game.objectives().stream()
            .flatMap(
                quest -> quest.stages().stream().map(stage -> quest.name() + "." + stage.name()))
            .toList();
    Stream.of(names(game.places()), names(game.builds()), stages)
        .filter(names -> !names.isEmpty())
        .forEach(this::addNames);
  }

  /**
   * Conditions and effects are numbered as they are met, so the order of the work is hashed too.
   */
  private void addRules(Spelling spelling, Possibilities possible) {
    addAgents(spelling, possible);
    add(
        game.actions(),
        it -> {
          List<Integer> numbers = new ArrayList<>(List.of(spelling.of(it.requires())));
          Stream.of(Yield.ITEMS, Yield.FACTS, Yield.EXCHANGE)
              .forEach(each -> numbers.add(it.yields().contains(each) ? 1 : 0));
          numbers.add(spelling.of(it.effects()));
          numbers.addAll(it.success());
          return numbers;
        });
    add(game.exchanges(), it -> List.of(it.item().orElse(-1), spelling.of(it.deal())));
    add(game.counters(), it -> List.of(it.min(), it.max()));
    add(game.objectives(), it -> List.of(spelling.of(it.condition()), spelling.of(it.unless())));
    List<List<Integer>> roads =
        game.places().stream().<List<Integer>>map(it -> new ArrayList<>()).toList();
    for (Road it : game.roads().stream().sorted(Comparator.comparingInt(Road::to)).toList()) {
      roads
          .get(it.from())
          .addAll(
              List.of(
                  it.to(),
                  spelling.begun(spelling.of(it.condition())),
                  spelling.after(Sort.PLACE, it.to(), it.effects())));
    }
    List<List<Integer>> builds =
        IntStream.range(0, game.builds().size())
            .mapToObj(
                id -> List.of(spelling.after(Sort.BUILD, id, game.builds().get(id).effects())))
            .toList();
    List<List<Integer>> events =
        game.whenevers().stream()
            .map(it -> List.of(spelling.of(it.condition()), spelling.of(it.effects())))
            .toList();
    add(spelling.conditions.keySet());
    add(spelling.effects.keySet());
    addStart();
    Stream.of(roads, builds, events).filter(records -> !records.isEmpty()).forEach(this::add);
  }

  private void addAgents(Spelling spelling, Possibilities possible) {
    List<List<Integer>> agents = new ArrayList<>();
    List<List<Integer>> rows = new ArrayList<>();
    IdentityHashMap<List<Row>, Integer> firstOfSame = new IdentityHashMap<>();
    Map<List<List<Integer>>, Integer> firstOfEqual = new HashMap<>();
    for (int id = 0; id < game.agents().size(); id++) {
      Agent agent = game.agents().get(id);
      Possibilities.Wares wares = possible.waresOf(id);
      List<Integer> numbers = new ArrayList<>(List.of(agent.group(), spelling.requires(id)));
      numbers.add(
          firstOfSame.computeIfAbsent(
              table.rows().ofAgent(id),
              own ->
                  firstOfEqual.computeIfAbsent(
                      own.stream().map(row -> spell(row, spelling)).toList(),
                      spelt -> {
                        rows.addAll(spelt);
                        return rows.size() - spelt.size();
                      })));
      numbers.add(spelling.loot(id, wares.items()));
      numbers.add(spelling.of(agent.knows().stream().map(Effect.Learns::new).toList()));
      numbers.addAll(wares.exchanges());
      agents.add(numbers);
    }
    add(agents);
    add(rows);
    add(
        IntStream.range(0, agents.size()).boxed().toList(),
        id ->
            IntStream.range(table.rows().first(id), table.rows().first(id + 1))
                .map(table::next)
                .boxed()
                .toList());
  }

  private void addStart() {
    World start = World.start(game);
    List<Integer> values = new ArrayList<>();
    List<List<Integer>> bounds = new ArrayList<>();
    for (Positions.Run run : positions.runs) {
      int slot = slotOf(run, start.variables());
      IntStream.range(0, run.count())
          .forEach(at -> values.add(run.sort().isEmpty() ? 0 : start.get(slot + at)));
      bounds.add(List.of(values.size(), run.min(), run.max()));
    }
    add(List.of(values));
    add(bounds);
  }

  private static List<Integer> spell(Row row, Spelling spelling) {
    Cell cell = row.cell();
    List<Integer> numbers =
        List.of(
            cell.action(),
            cell.state(),
            cell.relation().ordinal(),
            spelling.of(row.guard()),
            spelling.of(row.effects()),
            0);
    return numbers.subList(0, row.hasChance() ? 6 : 5);
  }

  private static List<String> names(List<? extends Declared> things) {
    return things.stream().map(Declared::name).toList();
  }

  private void addNames(List<String> names) {
    hasher.putString(String.join("\n", names), UTF_8).putInt(names.size());
  }

  private void add(Collection<List<Integer>> records) {
    add(records, Function.identity());
  }

  private <T> void add(Collection<T> things, Function<T, List<Integer>> spelt) {
    hasher.putInt(things.size());
    for (T thing : things) {
      List<Integer> numbers = spelt.apply(thing);
      hasher.putInt(numbers.size());
      numbers.forEach(hasher::putInt);
    }
  }
}
