package org.fsmgen.dsl.repair;

import com.google.common.collect.Streams;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.patch.Cut;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.PlanTable;

/**
 * Proposes an {@code if} for the deed that springs a trap. A walk has no line to put one in, so the
 * deed that it is for gets it: without a plan, the character does not set out.
 */
final class DeedBars {
  /** Each is one more proof. */
  private static final int MOST_MARKS = 3;

  private final Revision revision;
  private final Game game;
  private final Variables variables;
  private final Trap trap;
  private final World before;
  private final int actor;

  DeedBars(Revision revision, Trap trap) {
    this.revision = revision;
    this.game = revision.game();
    this.variables = revision.variables();
    this.trap = trap;
    this.before = revision.interpreter().replay(trap.approach()).orElseThrow();
    this.actor = trap.step().get(Step.Part.ACTOR).orElse(Player.ID);
  }

  static boolean isDeed(Step step) {
    return step instanceof Step.Turn || step instanceof Step.Do;
  }

  /** It is sure if no win takes the step while the harm holds. */
  Stream<Proposal> of(Formula harm, boolean isSure) {
    return culprit().stream().boxed().flatMap(deed -> of(deed, harm, isSure));
  }

  private Stream<Proposal> of(int id, Formula harm, boolean isSure) {
    Deed deed = deed(id);
    Step step = stepOf(actor, id);
    // A plan reads the `if` where the walk ends, and not where the trap's step is taken.
    Formula there =
        step.equals(trap.step().unrolled())
            ? harm
            : harm.replace(
                test -> test.variable() == variables.place(actor) ? Formula.constant(true) : test);
    Terms terms =
        new Terms(
            revision,
            trap.objective(),
            List.of(there),
            before.holds(deed.condition(), actor) ? List.of(deed.condition()) : List.of(),
            actor);
    List<Integer> others = doersOf(deed).filter(who -> who != actor).boxed().toList();
    // A character that loses a deed plans anew, so more changes than this one step.
    boolean onlyLoses =
        isSure
            && actor == Player.ID
            && others.isEmpty()
            && !game.hasClocks()
            && !trap.objective().isRepeatable()
            && revision.plays().outcomesOf(step).size() == 1
            && Move.ofDeed(id, revision.interpreter().turns().wills().deeds(), actor).size() == 1;
    Bar bar = new Bar(id, step, terms, others.size(), onlyLoses);
    Stream<Proposal> forAll = bar.on(Optional.empty()).stream();
    Stream<Proposal> forSome = marks(others).flatMap(mark -> bar.on(Optional.of(mark)).stream());
    // Like characters are likely to spring the trap alike, but the player and a character are not.
    return actor == Player.ID || others.contains(Player.ID)
        ? Stream.concat(forSome, forAll)
        : Stream.concat(forAll, forSome);
  }

  /** The guard for one deed. */
  private final class Bar {
    private final int id;
    private final Step step;
    private final Terms terms;
    private final int sharers;
    private final boolean onlyLoses;

    Bar(int id, Step step, Terms terms, int sharers, boolean onlyLoses) {
      this.id = id;
      this.step = step;
      this.terms = terms;
      this.sharers = sharers;
      this.onlyLoses = onlyLoses;
    }

    /** With a mark, it holds only for a doer of whom that is true. */
    Optional<Proposal> on(Optional<Condition> mark) {
      String text = terms.text(test -> false).orElse(null);
      if (text == null) {
        return Optional.empty();
      }
      Formula marked =
          mark.map(it -> Formulas.of(it, variables, actor)).orElse(Formula.constant(true));
      String denial =
          mark.map(it -> "not (" + new Wording(game).of(it) + " and " + text + ")")
              .orElseGet(() -> terms.denial(test -> false).orElseThrow());
      String title =
          "Bar '"
              + step.text(game)
              + "'"
              + besides(mark.isPresent())
              + " while "
              + (marked.isTrue() ? "" : new Phrases(variables).conjunct(marked) + " and ")
              + text;
      Scribe scribe = new Scribe(revision.sources());
      Formula when = Formula.all(List.of(marked, terms.when()));
      return Optional.of(
          new Proposal(
              title,
              lines().flatMap(line -> scribe.guard(line, denial).stream()).toList(),
              List.of(new Cut(trap.objective(), when, Optional.of(step), onlyLoses)),
              Optional.empty()));
    }

    /** A turn does not say which deed of that name it is, so another must not take its place. */
    private Stream<Deed> lines() {
      return actor == Player.ID
          ? Stream.of(deed(id))
          : game.story().written().stream().filter(deed(id)::isNamesakeOf);
    }

    private String besides(boolean isMarked) {
      String purpose =
          step.equals(trap.step().unrolled())
              ? ""
              : ", which '" + trap.step().unrolled().text(game) + "' is for";
      String shared =
          isMarked ? ", and that deed of anybody alike," : Proposals.andOthers(sharers, "step");
      return purpose + (shared.isEmpty() && !purpose.isEmpty() ? "," : shared);
    }
  }

  /** The trap's deed, or the first of its plan that is no walk. */
  private OptionalInt culprit() {
    if (!(trap.step() instanceof Step.Turn turn)) {
      return trap.step().get(Step.Part.DEED);
    }
    Turns turns = revision.interpreter().turns();
    Turns.Choice choice = turns.of(before, turn).orElseThrow();
    List<PlanTable.Row> rows =
        turns.wills().of(actor).orElseThrow().tables().get(choice.goal()).rows();
    return choice.row().stream()
        .flatMap(
            first ->
                Stream.iterate(
                    first,
                    Objects::nonNull,
                    row -> row.next() == PlanTable.NO_ROW ? null : rows.get(row.next())))
        .mapToInt(PlanTable.Row::deed)
        .filter(id -> !deed(id).isWalk())
        .findFirst();
  }

  private IntStream doersOf(Deed deed) {
    return IntStream.concat(IntStream.of(Player.ID), game.characters())
        .filter(
            who ->
                game.personaOf(who)
                    .knownAbilities()
                    .map(known -> known.contains(deed.ability()))
                    .orElse(true));
  }

  /**
   * No condition asks who {@code self} is. These are true of the actor, and false of other doers:
   * the more of them the better.
   */
  private Stream<Condition> marks(List<Integer> others) {
    // No title could name a trait of the player's.
    Stream<Condition> traits =
        IntStream.range(0, actor == Player.ID ? 0 : game.story().traits().size())
            .mapToObj(trait -> new Condition.TraitSet(Who.SELF, trait));
    List<Integer> agents =
        Stream.concat(Stream.of(actor), others.stream()).filter(who -> who != Player.ID).toList();
    Stream<Condition> relations =
        agents.stream()
            .map(who -> before.get(variables.relation(game.agents().get(who).group())))
            .map(value -> new Condition.Related(Who.SELF, Relation.values()[value]));
    Stream<Condition> states =
        agents.stream()
            .map(before::stateOf)
            .filter(state -> state != Agent.NO_STATE)
            .map(state -> new Condition.InState(Who.SELF, state));
    ToLongFunction<Condition> spared =
        mark -> others.stream().filter(who -> !before.holds(mark, who)).count();
    return Streams.concat(traits, relations, states)
        .distinct()
        .map(mark -> before.holds(mark, actor) ? mark : new Condition.Not(mark))
        .filter(mark -> spared.applyAsLong(mark) > 0)
        .sorted(Comparator.comparingLong(spared).reversed())
        .limit(MOST_MARKS);
  }

  private Step stepOf(int who, int id) {
    return who == Player.ID
        ? new Step.Do(id)
        : new Step.Turn(who, revision.interpreter().turns().wills().deeds().namesakeOf(id));
  }

  private Deed deed(int id) {
    return game.story().deeds().get(id);
  }
}
