package org.fsmgen.dsl.repair;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.StuckSave;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Writers;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/** What a repair is for: a trap, or a stuck save. */
sealed interface Fault {
  int objective();

  Stream<Proposal> proposals(Revision revision, Limits limits);

  /** Whether it is proved that this very play, or save, is not stuck in a later revision. */
  boolean isMendedIn(Revision later, Limits limits);

  /** What is left of it there. */
  Optional<String> leftIn(Revision later, Limits limits);

  /** The same for faults of later revisions that are not worth another try. */
  List<?> key();

  Mender.Case describe(Revision revision, Limits limits);

  static String text(Game game, Trap trap) {
    return "'" + trap.step().text(game) + "' can softlock " + trap.objective().name();
  }

  /** A step into a softlock. */
  record OfTrap(int objective, Trap trap, Revision found) implements Fault {
    @Override
    public Stream<Proposal> proposals(Revision revision, Limits limits) {
      return new Proposals(revision, trap, limits).all();
    }

    @Override
    public boolean isMendedIn(Revision later, Limits limits) {
      Question question = later.question(objective);
      World world = later.interpreter().start();
      for (Step taken : trap.play()) {
        Step step = inPlaceOf(later.adopted(taken, found), world, later);
        if (!later.interpreter().take(world, step)) {
          // The numbers of outcomes may have shifted, but their names have not.
          return step.outcomeName().isPresent()
              || later.interpreter().outcomes(world, step).isEmpty();
        } else if (world.holds(question.ends())) {
          return true;
        }
      }
      Formula stuck = Formula.any(question.formulas()).negate();
      return later
              .plays()
              .unhurried()
              .reachFrom(world, question.goal(), question.ends(), limits)
              .isShown()
          || later.plays().reachFrom(world, stuck, question.ends(), limits).isRuledOut();
    }

    /** A turn may now take another draw, or spell its draw otherwise. */
    private static Step inPlaceOf(Step step, World world, Revision later) {
      if (!(step instanceof Step.Turn turn)
          || later.interpreter().turns().of(world, turn).isPresent()) {
        return step;
      }
      return later.interpreter().turns().possible(world, turn.actor()).stream()
          .<Step>map(Turns.Choice::step)
          .filter(it -> it.unrolled().equals(turn.unrolled()))
          .findFirst()
          .orElse(step);
    }

    @Override
    public Optional<String> leftIn(Revision later, Limits limits) {
      List<Trap> left = later.traps(objective, limits).found();
      Step step = later.adopted(trap.step(), found);
      if (left.stream()
          .map(Trap::step)
          .anyMatch(
              each ->
                  step instanceof Step.Turn
                      ? each.unrolled().equals(step.unrolled())
                      : each.equals(step))) {
        return Optional.of("the step is still a trap in other plays");
      }
      return left.isEmpty()
              && later.faulty(Demand.Kind.SOFTLOCKS, limits).anyMatch(id -> id == objective)
          ? Optional.of(trap.objective().name() + " can still be softlocked")
          : Optional.empty();
    }

    @Override
    public List<?> key() {
      return List.of(objective, trap.step().text(found.game()));
    }

    @Override
    public Mender.Case describe(Revision revision, Limits limits) {
      Game game = revision.game();
      return new Mender.Case(
          trap.objective().name(),
          text(game, trap),
          trap.play().stream().map(step -> step.text(game)).toList(),
          revision.trapAnalysis().why(trap, limits).text());
    }
  }

  /** A save of a shipped version that a revision refuses, or loads into a softlock. */
  record OfSave(int objective, StuckSave stuck, Revision found) implements Fault {
    @Override
    public Stream<Proposal> proposals(Revision revision, Limits limits) {
      return stuck.mend().isEmpty()
          ? Stream.empty()
          : Stream.of(
              new Proposal(
                  "Add '" + stuck.mend() + "'",
                  new Scribe(revision.sources())
                      .declare(
                          "So that saves can still win " + name() + ".", List.of(stuck.mend()))));
    }

    /** The line must not win or fail anything by itself. */
    @Override
    public boolean isMendedIn(Revision later, Limits limits) {
      Campaign was = stuck.loadInto(found.table());
      Campaign is = stuck.loadInto(later.table());
      return IntStream.range(0, later.game().objectives().size())
              .allMatch(id -> was.standing(id) == is.standing(id))
          && failsNothing(later)
          && later.winFrom(stuck, objective, limits).isShown()
          && later
              .stuckSave(objective, limits)
              .filter(left -> left.after().isEmpty() && left.save().equals(stuck.save()))
              .isEmpty();
    }

    @Override
    public Optional<String> leftIn(Revision later, Limits limits) {
      return later
          .stuckSave(objective, limits)
          .map(left -> "a save can still be stuck for " + name());
    }

    @Override
    public List<?> key() {
      return List.of(objective, stuck.save());
    }

    @Override
    public Mender.Case describe(Revision revision, Limits limits) {
      Game shipped = stuck.version().table().game();
      return new Mender.Case(
          name(),
          "A save of " + stuck.version().name() + " can be stuck for " + name(),
          stuck.before().stream().map(step -> step.text(shipped)).toList(),
          stuck.isRefused()
              ? "It is refused: " + stuck.refusal() + "."
              : stuck.after().isEmpty()
                  ? "No play wins from it."
                  : "A play leads from it into a softlock.");
    }

    /** Whatever the save, the new line brings about nothing that an {@code unless} asks for. */
    private boolean failsNothing(Revision later) {
      List<Mend> added = new ArrayList<>(later.game().patch().mends());
      added.removeAll(found.game().patch().mends());
      Writers writers =
          new Writers(
              Move.ofMends(added, later.interpreter().start().variables()).stream()
                  .flatMap(List::stream)
                  .toList());
      return IntStream.range(0, later.game().objectives().size())
          .mapToObj(id -> later.question(id).failure().tests())
          .flatMap(List::stream)
          .allMatch(test -> writers.providers(test, Values.ALL).findAny().isEmpty());
    }

    private String name() {
      return found.game().objectives().get(objective).name();
    }
  }
}
