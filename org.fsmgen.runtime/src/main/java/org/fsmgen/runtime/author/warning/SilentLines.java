package org.fsmgen.runtime.author.warning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.author.warning.PlayWarning.NeverSaid;
import org.fsmgen.runtime.author.warning.Sayings.Sayers;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;

/**
 * Proves that no play says a line. A line may be meant for old saves, so {@code mend} lines count
 * as steps here, and what they say themselves counts as said.
 */
final class SilentLines {
  private static final int MOST_TESTS_TOLD = 5;

  private final RealPlays plays;
  private final Sayings sayings;
  private final Mechanics mechanics;
  private final BitSet said = new BitSet();
  private final List<PlayWarning> found = new ArrayList<>();

  SilentLines(RealPlays plays) {
    this.plays = plays;
    this.sayings = new Sayings(plays.interpreter.table(), plays.variables, plays.moves);
    List<Mend> mends = plays.game.patch().mends();
    mends.forEach(mend -> sayings.linesIn(mend.effects()).forEach(said::set));
    Stream<Move> mending = Move.ofMends(mends, plays.variables).stream().flatMap(List::stream);
    this.mechanics =
        mends.isEmpty()
            ? plays.mechanics
            : new Mechanics(Stream.concat(plays.moves.stream(), mending).toList(), plays.start());
  }

  List<PlayWarning> find(Limits limits) {
    hear(plays.interpreter.opening());
    List<Lead> leads = new ArrayList<>();
    for (int line : IntStream.range(0, plays.game.lines().size()).toArray()) {
      Sayers sayers = sayings.of(line);
      if (said.get(line)) {
        continue;
      }
      Formula byAStep = mechanics.simplify(Formula.any(List.copyOf(sayers.steps())));
      List<Move> events =
          sayers.events().stream()
              .map(event -> event.with(mechanics.simplify(event.guard()), List.of()))
              .filter(event -> !event.guard().isFalse())
              .toList();
      if (byAStep.isFalse() && events.isEmpty()) {
        warn(line, byAStep);
      } else {
        leads.add(effort -> said.get(line) || follow(line, byAStep, events, effort));
      }
    }
    Lead.followAll(leads, limits);
    return found;
  }

  private boolean follow(int line, Formula byAStep, List<Move> events, Lead.Effort effort) {
    Slice cone =
        mechanics.slice(
            Stream.concat(Stream.of(byAStep), events.stream().map(Move::guard)).toList());
    int mark = plays.variables.count();
    Verdict verdict =
        events.isEmpty()
            ? effort.reaches(byAStep, cone, mechanics)
            : effort.reaches(
                Formula.any(List.of(byAStep, Formula.is(mark, 1))),
                marking(cone, events, mark),
                mechanics);
    if (verdict.isRuledOut()) {
      warn(line, byAStep);
    } else if (verdict instanceof Verdict.Shown shown) {
      listenTo(shown.labels());
    }
    return !verdict.isUnknown();
  }

  /**
   * A twin that stands right before an event, and has its guard, fires exactly when that does. The
   * reviews of goals stay last.
   */
  private static Slice marking(Slice cone, List<Move> events, int mark) {
    List<Slice.Variable> variables = new ArrayList<>(cone.variables());
    variables.add(new Slice.Variable(mark, 0, Values.range(0, 1), false));
    Stream<Move> twins =
        events.stream()
            .map(it -> new Move(it.label(), it.row(), it.guard(), List.of(Change.set(mark, 1))));
    Stream<Move> inOrder =
        Stream.concat(twins, cone.events().all().stream())
            .sorted(
                Comparator.comparingInt(
                    it ->
                        it.label() instanceof Label.Event event
                            ? event.whenever()
                            : Integer.MAX_VALUE));
    return Slice.of(variables, Stream.concat(cone.moves().stream(), inOrder).toList());
  }

  /** The lines on the way to one need no search of their own. */
  private void listenTo(List<Label> play) {
    World world = plays.start();
    play.stream()
        .takeWhile(Step.class::isInstance)
        .forEach(step -> hear(plays.replay(world, (Step) step)));
  }

  private void hear(Trace trace) {
    for (Trace.Entry entry : trace.entries()) {
      if (entry instanceof Trace.Said it) {
        said.set(it.line());
      }
    }
  }

  private void warn(int line, Formula byAStep) {
    Sayers sayers = sayings.of(line);
    Optional<String> unreached =
        Optional.of(byAStep.isFalse() ? plainlyOutOfReach(sayers) : byAStep)
            .filter(need -> sayers.events().isEmpty() && isShortAndPlain(need))
            .map(new Phrases(plays.variables)::of);
    found.add(new NeverSaid(plays.game.lines().get(line), List.copyOf(sayers.sites()), unreached));
  }

  /** For each step, one of its needs that nothing provides. */
  private Formula plainlyOutOfReach(Sayers sayers) {
    return Formula.any(
        sayers.steps().stream()
            .map(
                needs ->
                    needs.conjuncts().stream()
                        .filter(need -> mechanics.simplify(need).isFalse())
                        .findFirst()
                        .orElse(needs))
            .distinct()
            .toList());
  }

  /** The words for the place of an agent that may follow would say something else. */
  private boolean isShortAndPlain(Formula need) {
    List<Formula.Test> tests = need.tests();
    return !tests.isEmpty()
        && tests.size() <= MOST_TESTS_TOLD
        && tests.stream()
            .allMatch(
                test ->
                    plays.variables.canBeAsked(test.variable())
                        && test.values().overlaps(plays.variables.get(test.variable()).values())
                        && !(plays.variables.isOf(Sort.PLACE, test.variable())
                            && plays
                                .variables
                                .get(test.variable())
                                .values()
                                .contains(Place.WITH_PLAYER)));
  }
}
