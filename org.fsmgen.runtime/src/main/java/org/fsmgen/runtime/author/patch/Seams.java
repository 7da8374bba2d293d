package org.fsmgen.runtime.author.patch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.rule.Origin.OfCharacter;
import org.fsmgen.runtime.rule.Origin.Quoted;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * Makes the moves of a {@link Splice}: each version's steps and events, and the loading between
 * them.
 */
final class Seams {
  enum Role {
    STEP,
    EVENT,
    LOADING,
    /** A mend, or other upkeep that no new player needs. */
    MENDING
  }

  /**
   * Where a move came from. Its place here stands in for its row.
   *
   * @param labels by rank: for a step or an event, the versions that have it; for loading, the one
   *     that it enters
   * @param shape what it needs and does, whatever the phase
   */
  record Origin(Role role, Map<Integer, Label> labels, Shape shape) {}

  /**
   * Of a move's parts it keeps those that searches heed: that it is unfollowed, or raises a flag.
   */
  record Shape(Formula guard, Set<Change> changes, List<Folded.Part> marks) {
    Shape(Formula guard, Set<Change> changes) {
      this(guard, changes, List.of());
    }
  }

  private final Chains chains;
  private final Numbering numbering;
  private final Phases phases;
  private final List<Move> moves = new ArrayList<>();
  private final List<Origin> origins = new ArrayList<>();
  private final List<Move> arrivals = new ArrayList<>();
  private final Map<Integer, List<Shape>> realEvents = new HashMap<>();
  private int nextFlag;

  Seams(Chains chains, Numbering numbering, Phases phases, Statuses statuses, int firstFlag) {
    this.chains = chains;
    this.numbering = numbering;
    this.phases = phases;
    this.nextFlag = firstFlag;
    addSteps();
    for (Release release : chains.releases()) {
      addTransfers(release);
      addMends(release);
    }
    chains.releases().forEach(this::addEvents);
    for (Release old : chains.shipped()) {
      statuses.forEachUpdate(
          old,
          (when, change) ->
              addUpkeep(
                  Formula.all(List.of(phases.playing(old.version()), when)), change, List.of()));
    }
  }

  List<Move> moves() {
    return moves;
  }

  /** With the flags of the mends and of the tallies that are counted anew, which come last. */
  int variableCount() {
    return nextFlag;
  }

  /** The last step of each loading into the newest version. */
  List<Move> arrivals() {
    return arrivals;
  }

  Origin originOf(Move move) {
    return origins.get(move.row());
  }

  List<Shape> realEventsOf(Release release) {
    return realEvents.computeIfAbsent(
        release.rank(),
        key -> release.realEvents().stream().map(it -> shape(release, it)).toList());
  }

  Shape during(Release release, Shape shape) {
    return new Shape(
        numbering.during(release.version(), shape.guard()), shape.changes(), shape.marks());
  }

  /**
   * From the newest version back, so that a step is spelt as the latest version that has it does.
   */
  private void addSteps() {
    Release newest = chains.newest();
    List<Origin> steps = new ArrayList<>();
    newest.moves().stream()
        .filter(move -> !move.isEvent())
        .forEach(
            move ->
                steps.add(
                    new Origin(
                        Role.STEP,
                        new HashMap<>(Map.of(newest.rank(), move.label())),
                        shape(newest, move))));
    for (int at = chains.shipped().size() - 1; at >= 0; at--) {
      Release release = chains.shipped().get(at);
      Map<Shape, List<Origin>> later =
          steps.stream().collect(Collectors.groupingBy(step -> during(release, step.shape())));
      for (Move move : release.moves().stream().filter(each -> !each.isEvent()).toList()) {
        later
            .computeIfAbsent(
                shape(release, move),
                shape -> {
                  steps.add(new Origin(Role.STEP, new HashMap<>(), shape));
                  return List.of(steps.get(steps.size() - 1));
                })
            .forEach(step -> step.labels().putIfAbsent(release.rank(), move.label()));
      }
    }
    for (Origin step : steps) {
      add(
          step,
          step.labels().getOrDefault(newest.rank(), assumption()),
          Formula.all(List.of(phases.playingOneOf(step.labels().keySet()), step.shape().guard())),
          List.copyOf(step.shape().changes()));
    }
  }

  private void addTransfers(Release release) {
    Version version = release.version();
    boolean isNewest = release.rank() == chains.newest().rank();
    Map<Integer, Label> entering = Map.of(release.rank(), assumption());
    if (phases.hasAChoiceOfStart() && !isNewest) {
      addLoading(
          entering, assumption(), phases.at(0), numbering.beginning(version), phases.of(version));
    }
    Map<Integer, List<Change>> recounts = new HashMap<>();
    Map<Transfer, List<Integer>> stale = new HashMap<>();
    chains.into(release).forEach(each -> stale.put(each, numbering.stale(each, release)));
    stale.values().stream()
        .flatMap(List::stream)
        .distinct()
        .sorted()
        .forEach(tally -> recounts.put(tally, addRecount(release, tally)));
    for (Transfer transfer : chains.into(release)) {
      Version old = transfer.from().version();
      // That the newest refuses none is proved beforehand.
      Formula loads =
          isNewest ? Formula.constant(true) : numbering.of(old).of(transfer.refused().negate());
      Formula guard = Formula.all(List.of(phases.playing(old), loads));
      List<Phases.Round> rounds = phases.roundsOf(transfer);
      for (int at = 0; at < rounds.size(); at++) {
        List<Change> changes = new ArrayList<>(rounds.get(at).changes());
        if (at == rounds.size() - 1) {
          requireNonNull(stale.get(transfer))
              .forEach(tally -> changes.addAll(requireNonNull(recounts.get(tally))));
        }
        addLoading(
            at == 0 ? entering : Map.of(), assumption(), guard, changes, rounds.get(at).next());
        guard = phases.at(rounds.get(at).next());
      }
      if (isNewest && transfer.mends().isEmpty()) {
        arrivals.add(moves.get(moves.size() - 1));
      }
    }
  }

  /**
   * Adds the events that count a tally anew, and gives the changes that set them off. They are done
   * before a mend or an event of the game is armed, and bear only on what reads the tally.
   */
  private List<Change> addRecount(Release release, int tally) {
    Spelt spelt = numbering.of(release.version());
    Total total = Total.of(tally, release.variables(), spelt);
    int flag = nextFlag++;
    Formula isDue = Formula.is(flag, 1);
    LongFunction<Change> adding =
        share ->
            new Change(
                spelt.id(tally), Values.ALL, share, total.range().min(), total.range().max());
    if (total.canBeCounted()) {
      total.forEachShare(
          (when, share) ->
              addUpkeep(Formula.all(List.of(isDue, when)), adding.apply(share), List.of()));
    } else {
      String sum = "'" + release.variables().get(tally).name() + "' as a save loads";
      addUpkeep(isDue, adding.apply(1), List.of(new Folded.Unfollowed(new Quoted(sum))));
    }
    addUpkeep(isDue, Change.set(flag, 0), List.of());
    return List.of(Change.set(flag, 1), Change.set(spelt.id(tally), total.range().min()));
  }

  /**
   * Mends are events, which come before the game's own. Each has a flag, which the case that runs
   * lowers, or else an event after them, before the next mend is looked at; so it bears only on the
   * objectives that its effects do.
   */
  private void addMends(Release release) {
    Version version = release.version();
    List<List<Mend>> due =
        chains.into(release).stream()
            .map(Transfer::mends)
            .filter(some -> !some.isEmpty())
            .distinct()
            .toList();
    if (due.isEmpty()) {
      return;
    }
    List<Mend> mends =
        version.game().patch().mends().stream()
            .filter(mend -> due.stream().anyMatch(some -> some.contains(mend)))
            .toList();
    Formula running = phases.at(phases.running(version));
    int firstFlag = nextFlag;
    for (List<Move> cases : Move.ofMends(mends, release.variables())) {
      Formula isDue = Formula.all(List.of(running, Formula.is(nextFlag, 1)));
      Change done = Change.set(nextFlag++, 0);
      for (Move each : cases) {
        Shape shape = shape(release, each);
        add(
            new Origin(Role.MENDING, Map.of(), shape),
            event(),
            Formula.all(List.of(isDue, shape.guard())),
            Stream.concat(shape.changes().stream(), Stream.of(done).filter(it -> cases.size() > 1))
                .toList());
      }
      addUpkeep(isDue, done, List.of());
    }
    addLoading(Map.of(), event(), running, List.of(), phases.of(version));
    for (List<Mend> some : due) {
      addLoading(
          Map.of(),
          assumption(),
          phases.at(phases.mending(version, some)),
          IntStream.range(0, mends.size())
              .mapToObj(id -> Change.set(firstFlag + id, some.contains(mends.get(id)) ? 1 : 0))
              .toList(),
          phases.running(version));
      if (release.rank() == chains.newest().rank()) {
        arrivals.add(moves.get(moves.size() - 1));
      }
    }
  }

  private void addLoading(
      Map<Integer, Label> entering, Label label, Formula guard, List<Change> changes, int next) {
    add(
        new Origin(Role.LOADING, entering, new Shape(guard, Set.of())),
        label,
        guard,
        Stream.concat(changes.stream(), Stream.of(phases.enter(next))).toList());
  }

  /** An event that no version has. */
  private void addUpkeep(Formula guard, Change change, List<Folded.Part> marks) {
    Shape shape = new Shape(guard, Set.of(change), marks);
    add(new Origin(Role.MENDING, Map.of(), shape), event(), guard, List.of(change));
  }

  private void addEvents(Release release) {
    for (Move move : release.moves().stream().filter(Move::isEvent).toList()) {
      Shape shape = shape(release, move);
      add(
          new Origin(Role.EVENT, Map.of(release.rank(), move.label()), shape),
          event(),
          // A review is armed as a save loads.
          move.label() instanceof Label.Review
              ? Formula.all(List.of(phases.playing(release.version()), shape.guard()))
              : phases.ofAnEvent(release.version(), shape.guard()),
          List.copyOf(shape.changes()));
    }
  }

  private Shape shape(Release release, Move move) {
    Spelt spelt = numbering.of(release.version());
    Formula guard = spelt.of(move.guard());
    if (move.unfollowed().isEmpty()) {
      return new Shape(
          guard,
          new LinkedHashSet<>(spelt.of(move.changes())),
          move.raisedFlag().isPresent() ? move.parts() : List.of());
    }
    // Its origin is in the ids of its own version, so a shipped one's goes on as words.
    Folded.Unfollowed what = new Folded.Unfollowed(move.unfollowed().get());
    return new Shape(
        guard,
        new LinkedHashSet<>(move.changes().stream().map(spelt::range).toList()),
        List.of(
            what.origin() instanceof OfCharacter
                ? what
                : new Folded.Unfollowed(
                    new Quoted(
                        what.text(release.version().game())
                            + (release.rank() == chains.newest().rank()
                                ? ""
                                : " in a shipped version")))));
  }

  private Label assumption() {
    return new Label.Assumption(1 + moves.size());
  }

  private Label event() {
    return new Label.Event(moves.size());
  }

  private void add(Origin origin, Label label, Formula guard, List<Change> changes) {
    moves.add(new Move(label, origins.size(), guard, changes, origin.shape().marks()));
    origins.add(origin);
  }
}
