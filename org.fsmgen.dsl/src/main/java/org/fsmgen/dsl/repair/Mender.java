package org.fsmgen.dsl.repair;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Undecided;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.io.json.Json;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;

/** Applies the best repair for one fault after another, until none is left that it can mend. */
public final class Mender {
  /** A trap or a stuck save in words. */
  public record Case(String objective, String fault, List<String> play, String reason) {
    public JsonObject json() {
      return Json.object("objective", objective, "play", play, "reason", reason);
    }
  }

  /** A fault, and what was done about it. */
  public record Mended(Case fault, String repair) {
    public JsonObject json() {
      return Json.with(fault.json(), "repair", repair);
    }
  }

  /**
   * How it ended.
   *
   * @param left the faults that the last revision is known to have, and each other objective that
   *     is not proved safe
   * @param early the limit that ended it, if one did
   */
  public record Result(
      Revision revision, List<Mended> mended, List<Case> left, Optional<LimitException> early) {}

  /** The share of the time that is kept for telling what is left. */
  private static final double FOR_THE_REST = 0.05;

  private final Limits whole;
  private final Limits limits;
  private final Consumer<Mended> listener;
  private final Set<List<?>> hopeless = new HashSet<>();

  /** The objective last worked on. Those before it had nothing left to mend, so they come last. */
  private int current;

  public Mender(Limits limits, Consumer<Mended> listener) {
    this.whole = limits;
    this.limits = limits.saving(FOR_THE_REST);
    this.listener = listener;
  }

  public Result run(Revision first) {
    Revision revision = first;
    List<Mended> mended = new ArrayList<>();
    for (Optional<Fault> next = next(revision);
        next.isPresent() && !limits.isOver();
        next = next(revision)) {
      Fault fault = next.get();
      current = fault.objective();
      Optional<Repair> repair = new Repairs(revision, fault, limits).best();
      if (repair.isPresent()) {
        Mended done = new Mended(fault.describe(revision, limits), repair.get().text());
        mended.add(done);
        listener.accept(done);
        revision = repair.get().result();
      } else {
        hopeless.add(fault.key());
      }
    }
    Optional<LimitException> early = limits.whyOver();
    return new Result(revision, mended, left(revision, whole.orAMoment(1)), early);
  }

  private static List<Case> left(Revision revision, Limits limits) {
    List<Case> left =
        new ArrayList<>(
            faults(revision, 0, limits).map(it -> it.describe(revision, limits)).toList());
    Set<String> named = left.stream().map(Case::objective).collect(Collectors.toSet());
    Report report = revision.report(limits);
    for (Unmet unmet : report.unmet()) {
      Demand.Kind kind = unmet.demand().kind();
      String name = unmet.demand().subject();
      if ((kind == Demand.Kind.WINNABLE || kind == Demand.Kind.SOFTLOCKS) && named.add(name)) {
        Game game = revision.game();
        Objective objective = game.objectives().get(revision.idOf(name));
        left.add(
            new Case(
                name,
                unmet.text(),
                unmet.play().stream().map(step -> step.text(game)).toList(),
                revision.trapAnalysis().why(objective, unmet.play(), limits).text()));
      }
    }
    for (Undecided open : report.unallowed()) {
      if (open.kind().isFault() && open.namesAnObjective() && named.add(open.subject())) {
        String reason = "It is unknown, because " + open.reason() + ".";
        left.add(
            new Case(open.subject(), open.subject() + " is not proved safe", List.of(), reason));
      }
    }
    return left;
  }

  private Optional<Fault> next(Revision revision) {
    return faults(revision, current, limits)
        .filter(each -> !hopeless.contains(each.key()))
        .findFirst();
  }

  /** Traps come first, since their repair may free saves too. A save that walks into one is its. */
  private static Stream<Fault> faults(Revision revision, int first, Limits limits) {
    Set<Integer> softlocked =
        revision
            .faulty(Demand.Kind.SOFTLOCKS, limits)
            .boxed()
            .collect(Collectors.toCollection(TreeSet::new));
    return Stream.concat(
        softlocked.stream()
            .sorted(Comparator.comparing(id -> id < first))
            .flatMap(
                id ->
                    revision.traps(id, limits).found().stream()
                        .map(trap -> new Fault.OfTrap(id, trap, revision))),
        revision
            .faulty(Demand.Kind.SAVES, limits)
            .boxed()
            .flatMap(
                id ->
                    revision.stuckSave(id, limits).stream()
                        .filter(stuck -> stuck.after().isEmpty() || !softlocked.contains(id))
                        .map(stuck -> new Fault.OfSave(id, stuck, revision))));
  }
}
