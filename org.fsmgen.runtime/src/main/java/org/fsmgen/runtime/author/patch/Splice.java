package org.fsmgen.runtime.author.patch;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.Request;
import org.fsmgen.runtime.author.analysis.Scheduler;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.author.patch.Seams.Origin;
import org.fsmgen.runtime.author.patch.Seams.Role;
import org.fsmgen.runtime.author.patch.Seams.Shape;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Writers;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.CarriedOver;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variable;
import org.fsmgen.runtime.variable.Variables;

/**
 * Several versions as one game, in which the player plays one, loads the save into a later one, and
 * so on into the newest. A stuck save is then a softlock, for any engine to find or rule out. A
 * variable tells the phase, which only grows. Moves that versions share are kept once.
 */
final class Splice {

  /** What is played in one version. */
  record Stretch(Version version, List<Step> steps) {}

  private static final Label FREE_WIN = new Label.Assumption(0);

  private final Chains chains;
  private final Numbering numbering;
  private final Phases phases;
  private final Formula patched;

  /** Whether the play has met a cut. The flags of the statuses and the seams come after it. */
  private final int passed;

  private final Statuses statuses;
  private final Seams seams;
  private final List<Move> moves;
  private final World start;
  private final Mechanics mechanics;

  Splice(Chains chains, Numbering numbering) {
    this.chains = chains;
    this.numbering = numbering;
    Variables own = chains.newest().variables();
    this.phases = new Phases(own.count() + numbering.borrowed().size(), chains, numbering);
    this.patched = phases.playing(chains.newest().version());
    this.passed = phases.variable() + 1;
    this.statuses = new Statuses(chains, numbering, passed + 1);
    this.seams = new Seams(chains, numbering, phases, statuses, passed + 1 + statuses.flagCount());
    this.moves = seams.moves();
    List<Variable> borrowed = new ArrayList<>(numbering.borrowed());
    borrowed.addAll(
        Collections.nCopies(seams.variableCount() - phases.variable(), phases.asVariable()));
    this.start =
        World.of(new Variables(own.game(), CarriedOver.NONE, borrowed), numbering::resting);
    // A world counts the newest version's tallies, but these values are not of that version.
    own.all(Sort.TALLY).forEach(id -> start.set(id, numbering.resting(id)));
    if (!phases.hasAChoiceOfStart()) {
      statuses.forEachUpdate(
          chains.releases().get(0),
          (when, change) -> start.set(change.variable(), start.holds(when) ? change.min() : 0));
    }
    this.mechanics = new Mechanics(moves, start);
  }

  Chains chains() {
    return chains;
  }

  Mechanics mechanics() {
    return mechanics;
  }

  /**
   * The same with a way to win before the patch, since engines look for softlocks only in what can
   * be won.
   */
  Mechanics withAFreeWin() {
    Move free =
        new Move(FREE_WIN, Rows.NO_ROW, phases.at(0), List.of(phases.enter(phases.beyond())));
    return new Mechanics(Stream.concat(Stream.of(free), moves.stream()).toList(), start);
  }

  /** In order, so that those which are possible take a fresh save into the newest version. */
  Stream<Label> loadings() {
    return moves.stream()
        .filter(move -> !move.isEvent() && originOf(move).role() == Role.LOADING)
        .map(Move::label);
  }

  /** Where a version is played, and a formula of its own holds. */
  Formula in(Version version, Formula formula) {
    return Formula.all(List.of(phases.playing(version), numbering.of(version).of(formula)));
  }

  /**
   * Only the worlds of the newest version count, and only saves in which the objective is still
   * open.
   */
  Question question(Asked asked) {
    Version newest = chains.newest().version();
    List<Formula> failures = new ArrayList<>(List.of(in(newest, asked.question().failure())));
    failures.add(Formula.all(List.of(patched, statuses.staysWon(asked.objective()))));
    for (Release old : chains.shipped()) {
      Formula isOver = statuses.isOver(old, asked.objective());
      failures.add(Formula.all(List.of(phases.playing(old.version()), isOver)));
    }
    return asked
        .question()
        .about(
            Formula.any(List.of(in(newest, asked.question().goal()), phases.at(phases.beyond()))),
            Formula.any(failures),
            Formula.any(List.of(patched.negate(), asked.question().tolerated())));
  }

  /** The objective of a shipped version whose status the one that is asked about takes over. */
  Optional<Objective> earlier(Version version, Asked asked) {
    return statuses.earlier(version, asked.objective());
  }

  /** Whether a play that the cut would take away wins after the patch. */
  Verdict winThrough(Cut cut, Asked asked, Limits limits) {
    Move wait = new Move(FREE_WIN, Rows.NO_ROW, Formula.constant(true), List.of());
    return winBy(
        cut.step().isEmpty() ? List.of(wait) : moves.stream().filter(cut::bars).toList(),
        move -> Formula.all(List.of(patched, cut.when())),
        question(asked),
        limits);
  }

  /** Whether a save can win, if only unhurried, that meets a formula as it is loaded at last. */
  Verdict winFrom(Formula arriving, Asked asked, Limits limits) {
    return winBy(
        seams.arrivals(), move -> move.before(arriving), question(asked).unhurried(), limits);
  }

  private Verdict winBy(
      List<Move> some, Function<Move, Formula> when, Question question, Limits limits) {
    List<Move> all = new ArrayList<>(moves);
    for (Move move : some) {
      all.add(
          new Move(
              new Label.Assumption(1 + all.size()),
              move.row(),
              Formula.all(List.of(move.guard(), when.apply(move))),
              Stream.concat(move.changes().stream(), Stream.of(Change.set(passed, 1))).toList(),
              move.parts()));
    }
    Formula goal = Formula.all(List.of(question.goal(), Formula.is(passed, 1)));
    Question through = question.about(goal, question.ends(), Formula.constant(false));
    return heeding(
        new Scheduler(new Mechanics(all, start), limits)
            .run(Request.win(through, Request.Need.NONE))
            .win());
  }

  /**
   * Whether, as far as bears on the question, a new player could get to every save by the same
   * steps. The newest version's own verdict then holds for the saves too.
   */
  boolean isReplayable(Asked asked) {
    Release newest = chains.newest();
    Slice slice = mechanics.slice(question(asked).map(mechanics::simplify).formulas());
    List<Move> cone = slice.rules();
    Predicate<Move> isHarmless =
        move ->
            switch (originOf(move).role()) {
              case STEP -> originOf(move).labels().containsKey(newest.rank());
              case EVENT -> true;
              case LOADING ->
                  move.changes().stream()
                      .allMatch(change -> change.variable() == phases.variable());
              case MENDING -> false;
            };
    return numbering.beginning(newest.version()).isEmpty()
        && cone.stream().allMatch(move -> move.unfollowed().isEmpty() && isHarmless.test(move))
        && chains.shipped().stream()
            .allMatch(
                old ->
                    endsAlike(old, asked, cone)
                        && events(slice, old, old).equals(events(slice, newest, old)));
  }

  /**
   * The verdict, unless its play rests on a bound on somebody's deeds, so that perhaps nobody can
   * make it.
   */
  Verdict heeding(Verdict verdict) {
    Release played = chains.releases().get(0);
    for (Move move :
        verdict instanceof Verdict.Shown shown ? ownMoves(shown.moves()) : List.<Move>of()) {
      played = entered(move).orElse(played);
      if (originOf(move).labels().get(played.rank()) instanceof Label.Doing deed) {
        return played.doubtAbout(deed.self());
      }
    }
    return verdict;
  }

  /** A play of the splice, version by version. */
  List<Stretch> stretches(List<Move> play) {
    List<Stretch> stretches = new ArrayList<>();
    if (!phases.hasAChoiceOfStart()) {
      stretches.add(new Stretch(chains.releases().get(0).version(), new ArrayList<>()));
    }
    for (Move move : ownMoves(play)) {
      Origin origin = originOf(move);
      entered(move)
          .ifPresent(each -> stretches.add(new Stretch(each.version(), new ArrayList<>())));
      if (origin.role() == Role.STEP && !(move.label() instanceof Label.Aside)) {
        Stretch last = stretches.get(stretches.size() - 1);
        last.steps().add((Step) Objects.requireNonNull(origin.labels().get(last.version().rank())));
      }
    }
    return stretches;
  }

  private static List<Move> ownMoves(List<Move> play) {
    return play.stream().filter(move -> move.row() != Rows.NO_ROW).toList();
  }

  private Optional<Release> entered(Move move) {
    Origin origin = originOf(move);
    return chains.releases().stream()
        .filter(each -> origin.role() == Role.LOADING && origin.labels().containsKey(each.rank()))
        .findFirst();
  }

  /** No save may lie beyond a world in which a new player's quest would have ended. */
  private boolean endsAlike(Release old, Asked asked, List<Move> cone) {
    Writers before =
        new Writers(
            cone.stream()
                .filter(move -> originOf(move).role() != Role.LOADING)
                .filter(
                    move ->
                        originOf(move).labels().keySet().stream()
                            .anyMatch(rank -> rank < chains.newest().rank()))
                .toList());
    List<Formula> oldEnds = statuses.isOver(old, asked.objective()).disjuncts();
    // A never ends no play.
    return asked.isNever()
        || numbering.during(old.version(), asked.question().ends()).disjuncts().stream()
            .filter(part -> !oldEnds.contains(part))
            .flatMap(part -> part.tests().stream())
            .allMatch(
                test ->
                    before
                        .providers(
                            new Formula.Test(test.variable(), test.values().complement()),
                            mechanics.valuesOf(test.variable()))
                        .findAny()
                        .isEmpty());
  }

  /** Those of one version that could change the slice, as they would be while another is played. */
  private List<Shape> events(Slice slice, Release owner, Release during) {
    IntObjectHashMap<Slice.Variable> inCone = slice.byId();
    return seams.realEventsOf(owner).stream()
        .filter(
            shape ->
                shape.changes().stream()
                    .anyMatch(it -> inCone.containsKey(it.variable()) && alters(it, shape)))
        .map(shape -> seams.during(during, shape))
        .filter(shape -> !mechanics.simplify(shape.guard()).isFalse())
        .toList();
  }

  private boolean alters(Change change, Shape shape) {
    int variable = change.variable();
    return change.alters(shape.guard().narrow(variable, mechanics.valuesOf(variable)));
  }

  private Origin originOf(Move move) {
    return seams.originOf(move);
  }
}
