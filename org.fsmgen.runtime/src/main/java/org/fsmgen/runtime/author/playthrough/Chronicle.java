package org.fsmgen.runtime.author.playthrough;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.playthrough.Playthrough.Status;
import org.fsmgen.runtime.author.trap.Reason;
import org.fsmgen.runtime.author.trap.TrapAnalysis;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.variable.Formula;

/**
 * Says when and why the objectives of a play-through came to stand as they do. What is out of reach
 * stays so, which lets it find the step by halving, and keep an answer until that step is undone.
 */
public final class Chronicle {
  /** To be won by a real play, for {@code OPEN}; or with the clocks standing still, for LATE. */
  private record Chance(int objective, Status kept) {}

  /**
   * A chance is there after {@code open} steps, or -1 if that is known of none, and is gone after
   * {@code gone}.
   */
  private record Span(int open, int gone, boolean isHard) {
    boolean isExact() {
      return gone == open + 1;
    }

    Span given(int steps, Verdict win) {
      return new Span(
          win.isShown() ? steps : open, win.isRuledOut() ? steps : gone, win.isUnknown());
    }
  }

  private record Explained(int steps, Reason reason) {}

  private final Playthrough play;
  private final TrapAnalysis trapAnalysis;
  private final Map<Chance, Span> spans = new HashMap<>();
  private final Map<Integer, Explained> reasons = new HashMap<>();
  private List<Step> steps = List.of();

  public Chronicle(Playthrough play) {
    this.play = play;
    this.trapAnalysis =
        play.isFromASave()
            ? new TrapAnalysis(play.interpreter(), play.worldAfter(0))
            : new TrapAnalysis(play.interpreter());
  }

  /** In the order of the play, for the statuses as they were last found. */
  public List<Milestone> milestones(Limits limits) {
    catchUp();
    int count = play.game().objectives().size();
    for (int id = 0; id < count; id++) {
      open(new Chance(id, Status.OPEN));
      if (play.game().hasClocks()) {
        open(new Chance(id, Status.LATE));
      }
    }
    // The last step is the likeliest, so it is asked about first.
    boolean isNarrowing = narrow(span -> span.gone() - 1, limits);
    while (isNarrowing) {
      isNarrowing = narrow(span -> (span.open() + span.gone()) / 2, limits);
    }
    List<Milestone> all = new ArrayList<>();
    List<Turn> turns = play.turns();
    for (int at = 0; at < turns.size(); at++) {
      for (Objective quest : turns.get(at).wins()) {
        all.add(new Milestone(at + 1, play.game().objectives().indexOf(quest), Status.WON, true));
      }
    }
    IntStream.range(0, count).forEach(id -> all.addAll(milestonesOf(id)));
    all.sort(Comparator.comparingInt(Milestone::steps));
    return all;
  }

  /** Why an objective is lost, which it must be. */
  public Reason why(int objective, Limits limits) {
    Optional<Reason> known = knownReason(objective);
    if (known.isPresent()) {
      return known.get();
    }
    Objective quest = play.game().objectives().get(objective);
    Span span = spans.get(lastChance(objective));
    int upTo = span == null ? steps.size() : span.gone();
    Reason reason = trapAnalysis.why(quest, steps.subList(0, upTo), limits);
    if (reason.sentences().isEmpty() && !limits.isCancelled()) {
      // No earlier win was found to compare with, but what it lacks there can still be told.
      reason =
          new TrapAnalysis(play.interpreter(), play.worldAfter(upTo)).why(quest, List.of(), limits);
    }
    if (!limits.isCancelled()) {
      reasons.put(objective, new Explained(upTo, reason));
    }
    return reason;
  }

  /**
   * What fails an objective, unless nothing does any more, as a save of another version may find.
   */
  public Optional<String> failureOf(int objective) {
    Condition unless = play.game().objectives().get(objective).unless();
    return play.question(objective, Status.OPEN).failure().isFalse()
        ? Optional.empty()
        : Optional.of("It fails once '" + new Wording(play.game()).of(unless) + "' holds.");
  }

  /** The reason of a lost objective, if that takes no search. */
  public Optional<Reason> knownReason(int objective) {
    catchUp();
    return Optional.ofNullable(reasons.get(objective)).map(Explained::reason);
  }

  /**
   * The stage to show, in the play's present world. A quest that has ended shows only one that
   * tells of its end: an order from before then is not to be done any more.
   */
  public int stageOf(int objective, World world) {
    int stage = world.stageOf(objective);
    if (stage == Stage.NONE) {
      return stage;
    }
    catchUp();
    int end = endOf(objective);
    if (end > steps.size()) {
      return stage;
    }
    int variable = world.variables().stage(objective);
    Question question = play.question(objective, Status.OPEN);
    boolean isWon = play.prospectAfter(end, objective).status() == Status.WON;
    Formula ending = isWon ? question.goal() : question.failure();
    boolean endsIt =
        ending.holds(test -> test.variable() == variable && test.values().contains(stage));
    boolean cameSince =
        play.turns().stream()
            .skip(Math.max(0, end - 1))
            .flatMap(turn -> turn.consequences().stream())
            .anyMatch(change -> change.variable() == variable);
    return endsIt || cameSince ? stage : Stage.NONE;
  }

  /** After how many steps it was won or failed; more than there are if it is neither. */
  private int endOf(int objective) {
    int end = steps.size() + 1;
    while (end > 0 && play.prospectAfter(end - 1, objective).status().hasEnded()) {
      end--;
    }
    return end;
  }

  /** Forgets what rests on steps that have been undone. */
  private void catchUp() {
    List<Step> now = play.steps();
    int differs = Arrays.mismatch(steps.toArray(), now.toArray());
    if (differs >= 0) {
      spans.values().removeIf(span -> span.gone() > differs);
      reasons.values().removeIf(known -> known.steps() > differs);
    }
    steps = now;
  }

  private Chance lastChance(int objective) {
    return new Chance(objective, play.game().hasClocks() ? Status.LATE : Status.OPEN);
  }

  /** Begins with what the play-through found out on its way. */
  private void open(Chance chance) {
    Status now = play.prospectAfter(steps.size(), chance.objective()).status();
    if (spans.containsKey(chance) || now == Status.OPEN || now == Status.WON) {
      return;
    }
    int open = -1;
    for (int at = 0; at <= steps.size(); at++) {
      Prospect then = play.prospectAfter(at, chance.objective());
      if (then.status() != Status.OPEN && then.status() != chance.kept()) {
        spans.put(chance, new Span(open, at, false));
        return;
      }
      open = then.isWinnable() ? at : open;
    }
  }

  /** Asks once about each span that is still wide, and says whether there was one. */
  private boolean narrow(ToIntFunction<Span> probe, Limits limits) {
    Map<Integer, Map<Chance, Span>> byStep = new TreeMap<>();
    spans.forEach(
        (chance, span) -> {
          if (!span.isExact() && !span.isHard()) {
            byStep
                .computeIfAbsent(probe.applyAsInt(span), at -> new LinkedHashMap<>())
                .put(chance, span);
          }
        });
    byStep.forEach(
        (at, asked) -> {
          List<Question> questions =
              asked.keySet().stream().map(it -> play.question(it.objective(), it.kept())).toList();
          Iterator<Verdict> wins = play.winsAfter(at, questions, limits).iterator();
          asked.forEach((chance, span) -> spans.put(chance, span.given(at, wins.next())));
        });
    return !byStep.isEmpty();
  }

  private List<Milestone> milestonesOf(int id) {
    List<Milestone> found = new ArrayList<>();
    Prospect now = play.prospectAfter(steps.size(), id);
    int end = endOf(id);
    Span late = spans.get(new Chance(id, Status.OPEN));
    Span lost = spans.get(lastChance(id));
    if (late != null && (lost == null ? now.isWinnable() : lost.open() >= late.gone())) {
      found.add(new Milestone(late.gone(), id, Status.LATE, late.isExact()));
    }
    if (lost != null && lost.gone() < end) {
      found.add(new Milestone(lost.gone(), id, Status.LOST, lost.isExact()));
    }
    if (now.status().hasEnded()) {
      found.add(new Milestone(end, id, now.status(), true));
    }
    return found;
  }
}
