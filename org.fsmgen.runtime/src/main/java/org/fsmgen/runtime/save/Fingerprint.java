package org.fsmgen.runtime.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.model.State;
import org.fsmgen.runtime.model.Whenever;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Table;

/**
 * Tells the versions of a game apart, so that a shipped one can speak for its saves. Saves hold it,
 * so what goes into it is a stored format. Texts, lines, the numbers of chances and what is
 * demanded of a table do not. A construct that a game does not use adds nothing, and neither do
 * characters that touch only their own flags, traits and counters.
 */
final class Fingerprint {
  private static final int DIGITS = 16;

  private final Game game;
  private final Wording wording;
  private final MessageDigest digest = sha256();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<String> defined = new HashSet<>();
  private final IdentityHashMap<List<Row>, byte[]> digests = new IdentityHashMap<>();

  private final BitSet mentioned = new BitSet();
  private boolean mentionsAFlag;

  private Fingerprint(Game game) {
    this.game = game;
    this.wording = new Wording(game);
  }

  static String of(Table table, SaveLayout layout) {
    Fingerprint print = new Fingerprint(table.game());
    print.addValues(layout, false);
    print.addAgents(table);
    print.addTheRest();
    print.addWhatMoves();
    if (print.isTiedToCharacters()) {
      print.addCharacters(layout);
      print.addBreeding(table);
    }
    return print.digits();
  }

  /** That of the flags, traits, deeds and goals, whether or not anything else feels them. */
  static String ofCharacters(Game game, SaveLayout layout) {
    Fingerprint print = new Fingerprint(game);
    print.addCharacters(layout);
    return print.digits();
  }

  private String digits() {
    return HexFormat.of().formatHex(digest.digest()).substring(0, DIGITS);
  }

  private void addValues(SaveLayout layout, boolean ofCharacters) {
    World declared = World.declared(game);
    int firstFlag = declared.variables().flag(0);
    int end = ofCharacters ? declared.variables().playCount() : firstFlag;
    for (int at = ofCharacters ? firstFlag : 0; at < end; at++) {
      SaveLayout.Slot slot = layout.slots().get(at);
      add(slot.key(), slot.min(), slot.max(), slot.domain().label(declared.get(at)));
    }
  }

  /** Asked when all else has been added, so that its mentions are known. */
  private boolean isTiedToCharacters() {
    Fingerprint demands = new Fingerprint(game);
    game.nevers().forEach(never -> demands.define(never.condition()));
    game.objectives().forEach(objective -> demands.define(objective.tolerating()));
    mentioned.or(demands.mentioned);
    game.counters().forEach(counter -> counter.into().ifPresent(mentioned::set));
    return mentionsAFlag
        || demands.mentionsAFlag
        || game.story().deeds().stream()
            .flatMap(deed -> deed.effects().stream())
            .anyMatch(this::isFelt);
  }

  private boolean isFelt(Effect effect) {
    if (effect.counterChanged().isPresent()) {
      int counter = effect.counterChanged().getAsInt();
      return mentioned.get(counter) || game.counters().get(counter).kind() != Counter.Kind.PLAIN;
    }
    return effect.changesTheWorld() && !effect.isOnFlag();
  }

  private void addCharacters(SaveLayout layout) {
    addValues(layout, true);
    game.story()
        .abilities()
        .forEach(it -> add("ability", it.name(), Keywords.of(it.orientation())));
    game.story()
        .deeds()
        .forEach(
            it -> add("to", it.text(game), it.cost(), text(it.condition()), text(it.effects())));
    for (int who = Player.ID; who < game.agents().size(); who++) {
      Persona persona = game.personaOf(who);
      if (who == Player.ID || !persona.goals().isEmpty()) {
        add("can", who, listedOf(persona), persona.reluctance(), persona.roams());
        persona.goals().forEach(it -> add(it.keyword(), text(it.condition())));
      }
    }
    add("final", game.states().stream().map(State::isFinal).toList());
  }

  private static String listedOf(Persona persona) {
    return persona.abilities() instanceof Abilities.Listed it ? it.ids().toString() : "bred";
  }

  /** Only the table's picks count, since each export breeds the other characters for itself. */
  private void addBreeding(Table table) {
    if (IntStream.range(Player.ID, game.agents().size())
        .anyMatch(who -> game.personaOf(who).bred().isPresent())) {
      for (int who : new Moves(table.rows()).bearers()) {
        game.personaOf(who).bred().ifPresent(abilities -> add("bred", who, abilities));
      }
    }
  }

  private void addAgents(Table table) {
    for (int id = 0; id < game.agents().size(); id++) {
      Agent agent = game.agents().get(id);
      Group group = game.groups().get(agent.group());
      add(
          group.name(),
          text(agent.requires()),
          text(group.requires()),
          agent.knows(),
          agent.exchanges(),
          text(agent.purse()));
      List<Row> rows = table.rows().ofAgent(id);
      digest.update(digests.computeIfAbsent(rows, this::digestOf));
      int first = table.rows().first(id);
      add(IntStream.range(first, first + rows.size()).map(table::next).boxed().toList());
    }
  }

  private byte[] digestOf(List<Row> rows) {
    MessageDigest own = sha256();
    for (Row row : rows) {
      Cell cell = row.cell();
      OptionalInt name = row.decider().outcome();
      own.update(
          line(
              cell.action(),
              cell.state(),
              cell.relation().keyword(),
              text(row.guard()),
              name.isPresent()
                  ? "outcome " + game.outcomes().get(name.getAsInt()).name()
                  : row.hasChance(),
              text(row.effects())));
    }
    return own.digest();
  }

  private void addTheRest() {
    Stream.of(game.states(), game.places(), game.builds())
        .flatMap(List::stream)
        .forEach(each -> add(each.name()));
    game.actions()
        .forEach(
            it ->
                add(
                    it.name(),
                    it.success(),
                    it.yields().stream().map(Keywords::of).sorted().toList(),
                    text(it.requires()),
                    text(it.effects())));
    game.exchanges().forEach(it -> add(it.text(game), it.isOpen()));
    game.exchanges().forEach(it -> it.deal().forEach(this::define));
    game.roads()
        .forEach(it -> add("road", it.from(), it.to(), text(it.condition()), text(it.effects())));
    game.builds().forEach(it -> add("build", text(it.effects())));
    game.whenevers().forEach(it -> add(kindOf(it), text(it.condition()), text(it.effects())));
    game.patch().mends().forEach(it -> add("mend", text(it.condition()), text(it.effects())));
    game.objectives()
        .forEach(
            it ->
                add(
                    it.name(),
                    text(it.condition()),
                    text(it.unless()),
                    it.stages().stream().map(Stage::name).toList()));
  }

  private void addWhatMoves() {
    for (Counter counter : game.counters()) {
      if (counter.kind() != Counter.Kind.PLAIN) {
        add(Keywords.of(counter.kind()), counter.name(), counter.into().orElse(-1));
      }
    }
    game.limits().forEach(it -> add("limit", it.name(), text(it.load()), text(it.capacity())));
    game.mays().forEach(it -> add("may", it.text(game), text(it.condition()), text(it.effects())));
    game.objectives().stream()
        .filter(Objective::isRepeatable)
        .forEach(it -> add("repeatable", it.name()));
    // Elsewhere the rows show all that a final state means.
    if (game.mays().stream().anyMatch(it -> it.self() != Player.ID)
        || game.whenevers().stream().anyMatch(Whenever::isRoutine)) {
      add("final", game.states().stream().map(State::isFinal).toList());
    }
  }

  private static String kindOf(Whenever event) {
    return (event.isRoutine() ? "routine" : "whenever")
        + (event.self() == Player.ID ? "" : " of " + event.self());
  }

  private String text(Amount amount) {
    define(amount);
    return wording.of(amount);
  }

  private String text(List<? extends Effect> effects) {
    effects.forEach(this::define);
    return effects.stream()
        .filter(Effect::changesTheWorld)
        .map(wording::of)
        .collect(Collectors.joining(", "));
  }

  private String text(Condition condition) {
    define(condition);
    return wording.of(condition);
  }

  /** Adds what each named condition and number in it stands for, once. */
  private void define(Condition condition) {
    if (condition instanceof Condition.Named named && defined.add(named.name())) {
      add(named.name(), text(named.body()));
    } else if (condition instanceof Condition.Not not) {
      define(not.part());
    } else if (condition instanceof Condition.And and && seen.add(and)) {
      and.parts().forEach(this::define);
    } else if (condition instanceof Condition.Or or && seen.add(or)) {
      or.parts().forEach(this::define);
    } else if (condition instanceof Condition.CompareAmounts compared) {
      define(compared.left());
      define(compared.right());
    } else if (condition instanceof Condition.Compare compare) {
      mentioned.set(compare.counter());
    }
    mentionsAFlag |=
        condition instanceof Condition.FlagSet || condition instanceof Condition.TraitSet;
  }

  private void define(Effect effect) {
    effect.amounts().forEach(this::define);
    mentionsAFlag |= effect.isOnFlag();
    effect.counterChanged().ifPresent(mentioned::set);
  }

  private void define(Amount amount) {
    if (amount instanceof Amount.Named named && defined.add("number " + named.name())) {
      add("number", named.name(), text(named.body()));
    } else if (amount instanceof Amount.Sum sum) {
      sum.terms().forEach(term -> define(term.amount()));
    } else if (amount instanceof Amount.When when) {
      define(when.amount());
      define(when.condition());
    } else if (amount instanceof Amount.OfCounter it) {
      mentioned.set(it.counter());
    }
  }

  private void add(Object... parts) {
    digest.update(line(parts));
  }

  private static byte[] line(Object... parts) {
    return (Arrays.toString(parts) + "\n").getBytes(UTF_8);
  }

  static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
